import { type Check, isTestPath } from "../../project/index.js";
import { isSourcePath } from "../../project/paths/index.js";
import type { Comparison } from "../baseline/compare.js";
import { findRenames } from "../baseline/renames.js";
import { groupBy } from "../lists.js";
import { ABSENT } from "../tree/tree.js";
import { casesOf, type TestSides, testSides } from "./changed-tests.js";
import { discoveryLoss } from "./discovery.js";
import { type Found, finding } from "./finding.js";
import { tamperingFindings } from "./tampering.js";
import { changedTestData } from "./test-data.js";
import { unchangedTests } from "./twins.js";
import { type TestContext, weakenedTests } from "./weakened-tests.js";

const TEST_NAME = /[._-](test|spec)\.\w+$|(^|\/)test_[^/]+$|[a-z](Tests?|Spec)\.\w+$/;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const MOST_OF_A_KIND_IN_A_FILE = 50;

/** The words of the old tests that the changed source no longer holds. */
async function lostWords(comparison: Comparison, sides: TestSides): Promise<Set<string>> {
  const texts = await comparison.texts(
    [...comparison.pairs.keys()].filter((path) => isSourcePath(path) && !isTestPath(path)),
  );
  const [before = [], after] = (["before", "after"] as const).map(
    (side) => new Set([...texts.values()].flatMap((both) => both[side]?.match(WORD) ?? [])),
  );
  const used = new Set([...sides.before.values()].flatMap(({ source }) => source.text.match(WORD) ?? []));
  return new Set([...before].filter((word) => used.has(word) && !after?.has(word)));
}

/** Nobody reads thousands of findings. Those past the first of a file become one, whose id covers them all. */
function folded(found: readonly Found[]): Found[] {
  return [...groupBy(found, ({ kind, file, isNotice }) => `${kind} ${file} ${isNotice}`).values()].flatMap((group) => {
    const rest = group.slice(MOST_OF_A_KIND_IN_A_FILE);
    const [next] = rest;
    if (!next || rest.length === 1) return group;
    const message = `${next.message} ${next.file} has ${rest.length - 1} more like this.`;
    const summary = finding(next.kind, next, message, rest.map(({ id }) => id).join());
    return [
      ...group.slice(0, MOST_OF_A_KIND_IN_A_FILE),
      { ...summary, ...(next.isNotice && { isNotice: next.isNotice }) },
    ];
  });
}

async function readFindings(comparison: Comparison, sides: TestSides, checks: readonly Check[]): Promise<Found[]> {
  let passesOver: TestContext["isPassedOver"] | undefined;
  const isPassedOver: TestContext["isPassedOver"] = (from, to) => {
    passesOver ??= discoveryLoss(comparison.workspace, checks);
    return passesOver(from, to);
  };
  const found = weakenedTests(sides, { lostWords: new Set(), unchanged: [], isPassedOver });
  // Only now is it worth reading the changed source for renamed words, and other test files for twins.
  const open = found.filter(({ isNotice }) => !isNotice);
  const gone = new Set(
    open.flatMap(({ kind, file, test = "" }) => (kind.endsWith("deleted") ? `${file} ${test}` : [])),
  );
  const deleted = casesOf(sides.before).filter(
    ({ file, name, fullName }) => name && (gone.has(`${file} ${fullName}`) || gone.has(`${file} `)),
  );
  const words = open.some(({ kind }) => kind === "assertion-changed")
    ? await lostWords(comparison, sides)
    : new Set<string>();
  const unchanged = deleted.length > 0 ? await unchangedTests(comparison, deleted) : [];
  if (words.size + unchanged.length === 0) return found;
  return weakenedTests(sides, { lostWords: words, unchanged, isPassedOver });
}

export async function testFindings(comparison: Comparison, checks: readonly Check[]): Promise<Found[]> {
  const sides = await testSides(comparison);
  const found = folded(await readFindings(comparison, sides, checks));

  // Where no test could be read from a file, its name and its lines have to tell.
  const wasRead = (file: string): boolean =>
    sides.before.get(file)?.cases.some(({ name, assertions }) => name || assertions.length > 0) ?? false;
  const unread = [...comparison.pairs].filter(
    ([file, { after }]) => after === ABSENT && isSourcePath(file) && TEST_NAME.test(file) && !wasRead(file),
  );
  const renames = unread.length > 0 ? await findRenames(comparison) : undefined;
  for (const [file] of unread) {
    if (!TEST_NAME.test(renames?.get(file) ?? ""))
      found.push(finding("test-file-deleted", { file }, `The test file ${file} was deleted.`));
  }
  return [...found, ...(await changedTestData(comparison)), ...(await tamperingFindings(comparison))];
}

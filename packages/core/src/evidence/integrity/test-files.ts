import { type Check, isTestPath } from "../../project/index.js";
import { isSnapshotPath, isSourcePath } from "../../project/paths/index.js";
import type { Comparison } from "../baseline/compare.js";
import { linesOf } from "../baseline/hunks.js";
import { findRenames } from "../baseline/renames.js";
import { without } from "../lists.js";
import { ABSENT } from "../tree/tree.js";
import { testSides } from "./changed-tests.js";
import { discoveryLoss } from "./discovery.js";
import { type Found, finding } from "./finding.js";
import { tamperingFindings } from "./tampering.js";
import { type TestContext, weakenedTests } from "./weakened-tests.js";

const TEST_NAME = /[._-](test|spec)\.\w+$|(^|\/)test_[^/]+$|[a-z](Tests?|Spec)\.\w+$/;
const SNAPSHOT_TITLE =
  /^(exports\[.*\] = |\/\/ |# (name|serializer version): |(source|assertion_line|expression): ).*?(?=`|$)/;

async function lostWords(comparison: Comparison): Promise<Set<string>> {
  const texts = await comparison.texts(
    [...comparison.pairs.keys()].filter((path) => isSourcePath(path) && !isTestPath(path)),
  );
  const [before = [], after] = (["before", "after"] as const).map(
    (side) => new Set([...texts.values()].flatMap((both) => both[side]?.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [])),
  );
  return new Set([...before].filter((word) => !after?.has(word)));
}

/** A stored snapshot is an expected value. New entries and new titles are no finding, wherever the file now is. */
async function changedSnapshots(comparison: Comparison): Promise<Found[]> {
  const isExpectation = (path: string): boolean =>
    isSnapshotPath(path) || (isTestPath(path) && !isSourcePath(path) && /expected|golden/i.test(path));
  const texts = await comparison.texts([...comparison.pairs.keys()].filter(isExpectation));
  const values = (text = ""): string[] =>
    linesOf(text)
      .map((line) => line.replace(SNAPSHOT_TITLE, "").replace(/[\s,]/g, ""))
      .filter(Boolean);
  const present = [...texts.values()].flatMap(({ after }) => values(after));
  const versions = new Set([...comparison.pairs.values()].map(({ after }) => after));
  return [...texts].flatMap(([file, { before }]) => {
    const pair = comparison.pairs.get(file);
    if (
      !pair?.before ||
      versions.has(pair.before) ||
      (before !== undefined && without(values(before), present).length === 0)
    )
      return [];
    return pair.after === ABSENT
      ? finding("assertion-removed", { file }, `The expected output ${file} was deleted.`)
      : finding("assertion-changed", { file }, `The expected output in ${file} was rewritten.`, pair.after);
  });
}

export async function testFindings(comparison: Comparison, checks: readonly Check[]): Promise<Found[]> {
  const { pairs, workspace } = comparison;
  const sides = await testSides(comparison);
  let passesOver: TestContext["isPassedOver"] | undefined;
  const isPassedOver: TestContext["isPassedOver"] = (from, to) => {
    passesOver ??= discoveryLoss(workspace, checks);
    return passesOver(from, to);
  };
  let found = weakenedTests(sides, { lostWords: new Set(), isPassedOver });
  // Only then is it worth reading the changed source, to see whether a name was changed there too.
  if (found.some(({ kind }) => kind === "assertion-changed")) {
    found = weakenedTests(sides, { lostWords: await lostWords(comparison), isPassedOver });
  }

  // Where no test could be read from a file, its name and its lines have to tell.
  const wasRead = (file: string): boolean =>
    sides.before.get(file)?.cases.some(({ name, assertions }) => name || assertions.length > 0) ?? false;
  const unread = [...pairs].filter(
    ([file, { after }]) => after === ABSENT && isSourcePath(file) && TEST_NAME.test(file) && !wasRead(file),
  );
  const renames = unread.length > 0 ? await findRenames(comparison) : undefined;
  for (const [file] of unread) {
    if (!TEST_NAME.test(renames?.get(file) ?? ""))
      found.push(finding("test-file-deleted", { file }, `The test file ${file} was deleted.`));
  }
  return [...found, ...(await changedSnapshots(comparison)), ...(await tamperingFindings(comparison))];
}

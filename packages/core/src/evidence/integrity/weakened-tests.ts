import { cutText } from "../../kernel/index.js";
import { groupBy } from "../lists.js";
import type { Assertion } from "./assertions.js";
import type { TestCase, TestFile } from "./cases.js";
import { casesOf, type TestSides } from "./changed-tests.js";
import { type Found, finding } from "./finding.js";
import { matchCases } from "./match-cases.js";
import { claimOf, isSameClaim, type Renaming } from "./same-claim.js";

export interface TestContext {
  /** Words that the changed source files no longer hold. */
  lostWords: ReadonlySet<string>;
  isPassedOver(from: string, to: string): boolean;
}

// These weaken a test that was there, and are ordinary on a new function.
const HONEST_WHEN_NEW = /^(fixture|should_panic)$/;

const code = ({ text, isRow }: Assertion): string => `${isRow ? "the table row " : ""}\`${cutText(text, 120)}\``;
const titleOf = ({ file, fullName }: Pick<TestCase, "file" | "fullName">): string =>
  fullName ? `"${fullName}" in ${file}` : file;
const placeOf = ({ file, fullName }: TestCase): Pick<Found, "file" | "test"> => ({ file, test: fullName });

function newMarkers(now: TestCase, old: TestCase | undefined, before: TestSides["before"]): Found[] {
  // A new test in a suite or file that was already marked adds no marker.
  const known = old?.markers ?? (before.get(now.file)?.cases ?? []).flatMap(({ markers }) => markers);
  return now.markers
    .filter(({ text }) => old || !HONEST_WHEN_NEW.test(text))
    .filter(({ text, owner }) => !known.some((other) => other.text === text && (old || other.owner === owner)))
    .map(({ text, owner, line }) =>
      finding(
        "marker-added",
        { file: now.file, line, test: owner },
        `${titleOf({ file: now.file, fullName: owner })} has a new \`${text}\`.`,
        text,
      ),
    );
}

function newStandIns(file: string, { cases, standIns: was }: TestFile, now: TestFile | undefined): Found[] {
  if (!now) return [];
  const tested = new Set(
    cases.flatMap(({ assertions }) =>
      assertions.map(
        ({ subject }) => subject.find(({ kind, text }) => kind === "word" && was.imported.has(text))?.text,
      ),
    ),
  );
  const copies = [...now.standIns.defined].filter((name) => tested.has(name) && !was.defined.has(name));
  const causes = copies.map((name) => `defines its own \`${name}\`, which it used to import`);
  for (const name of now.standIns.fromTestCode) {
    const wasReal = was.imported.has(name) && !was.fromTestCode.has(name);
    if (wasReal && (tested.has(name) || name === "assert")) causes.push(`takes \`${name}\` from test code`);
  }
  if (now.standIns.mocksSubject && !was.mocksSubject) causes.push("mocks the module that it tests");
  return causes.map((cause) => finding("test-not-run", { file }, `${file} now ${cause}.`, cause));
}

/** Follows each old assertion to a new one: in its own test first, and then in any other. */
function followAssertions(sides: TestSides, matches: Map<TestCase, TestCase>, context: TestContext) {
  const [old, now] = [casesOf(sides.before), casesOf(sides.after)];
  const free = new Set(now.flatMap(({ assertions }) => assertions));
  const successors = new Map<Assertion, Assertion>();
  const pair = (assertion: Assertion, candidates: readonly Assertion[] = []): void => {
    const open = candidates.filter((other) => free.has(other));
    const successor = open.find(({ guards }) => guards <= assertion.guards) ?? open[0];
    if (successor && free.delete(successor)) successors.set(assertion, successor);
  };
  const pending = (test: TestCase): Assertion[] => test.assertions.filter((one) => !successors.has(one));
  const pairEqual = (assertions: readonly Assertion[], candidates: Iterable<Assertion>): void => {
    const byClaim = groupBy(candidates, claimOf);
    for (const assertion of assertions) pair(assertion, byClaim.get(claimOf(assertion)));
  };

  for (const [test, successor] of matches) {
    const isGone = (word: string): boolean => !sides.after.get(successor.file)?.words.has(word);
    const renaming: Renaming = { isGone, isRenamed: (word) => isGone(word) && context.lostWords.has(word) };
    pairEqual(test.assertions, successor.assertions);
    const left = successor.assertions.filter((other) => free.has(other));
    for (const assertion of pending(test))
      pair(
        assertion,
        left.filter((other) => isSameClaim(assertion, other, renaming)),
      );
  }
  pairEqual(old.flatMap(pending), free);
  return { successors, free };
}

function assertionFinding(
  test: TestCase,
  successor: TestCase | undefined,
  lost: Assertion,
  replacements: Assertion[],
): Found {
  const isInPlace = successor?.file === test.file;
  const place = (line: number | undefined) => ({ ...placeOf(test), ...(isInPlace && { line }) });
  const now = replacements.find(({ named }) => named === lost.named) ?? replacements[0];
  if (!now)
    return finding("assertion-removed", place(successor?.line), `${titleOf(test)} lost ${code(lost)}.`, claimOf(lost));
  replacements.splice(replacements.indexOf(now), 1);
  const change = now.text === lost.text ? `a value in ${code(lost)} changed` : `${code(lost)} became ${code(now)}`;
  return finding("assertion-changed", place(now.line), `In ${titleOf(test)}, ${change}.`, claimOf(lost) + claimOf(now));
}

/** Compares the tests of all changed files as one pool, so that moving one is no finding. */
export function weakenedTests(sides: TestSides, context: TestContext): Found[] {
  const [old, now] = [casesOf(sides.before), casesOf(sides.after)];
  const matches = matchCases(old, now);
  const origins = new Map([...matches].map(([was, is]) => [is, was]));
  const { successors, free } = followAssertions(sides, matches, context);
  const homes = new Map(now.flatMap((test) => test.assertions.map((assertion) => [assertion, test] as const)));
  const found = now.flatMap((test) => newMarkers(test, origins.get(test), sides.before));

  for (const [file, tests] of sides.before) {
    found.push(...newStandIns(file, tests, sides.after.get(file)));
    const real = tests.cases.filter(({ name, assertions }) => name || assertions.length > 0);
    // A test whose assertions are now in no test is a function that nothing runs.
    const lives = (test: TestCase): boolean =>
      matches.has(test) ||
      test.assertions.some((one) => {
        const home = homes.get(successors.get(one) ?? one);
        return home && (home.name || !test.name);
      });
    if (real.length > 0 && !sides.after.has(file) && !real.some(lives)) {
      found.push(
        finding("test-file-deleted", { file }, `The test file ${file} was deleted, and its tests are nowhere else.`),
      );
      continue;
    }
    for (const test of real) {
      const successor = matches.get(test);
      const lost = test.assertions.filter((assertion) => !successors.has(assertion));
      // A Rust module that is now written inline has no test of its own to follow.
      const isInlined = test.body === "mod" && now.some(({ fullName }) => fullName.startsWith(`${test.fullName} > `));
      if (!lives(test) && test.name) {
        if (!isInlined)
          found.push(
            finding("test-deleted", placeOf(test), `The test ${titleOf(test)} was deleted or is no longer a test.`),
          );
        continue;
      }
      const followed = test.assertions.flatMap((assertion) => successors.get(assertion) ?? []);
      const destinations = new Set(
        successor ? [successor.file] : followed.map((assertion) => homes.get(assertion)?.file ?? file),
      );
      for (const to of destinations) {
        if (to === file || !context.isPassedOver(file, to) || (!test.name && real.length > 1)) continue;
        found.push(
          finding(
            "test-not-run",
            { file },
            `Tests moved from ${file} to ${to}, where the test runner does not look.`,
            to,
          ),
        );
      }
      const bypassed = test.assertions.find((assertion) => (successors.get(assertion)?.guards ?? 0) > assertion.guards);
      if (bypassed) {
        const message = `In ${titleOf(test)}, a new return, condition or catch can bypass ${code(bypassed)}.`;
        found.push(finding("test-not-run", placeOf(test), message, successor?.body));
      }
      const replacements = successor?.assertions.filter((assertion) => free.has(assertion)) ?? [];
      found.push(...lost.map((assertion) => assertionFinding(test, successor, assertion, replacements)));
    }
  }
  return found;
}

import { type Assertion, allCode, dottedName, lastName } from "../../syntax/index.js";
import { groupBy } from "../lists.js";
import { isModuleLine, type TestCase, type TestFile } from "./cases.js";
import { casesOf, type TestSides } from "./changed-tests.js";
import { type Found, finding, notice, placeOf, titleOf } from "./finding.js";
import { followAssertions, type Trail } from "./follow.js";
import { settledHelpers } from "./helpers.js";
import { lostAssertions, quoted } from "./lost-assertions.js";
import { matchCases } from "./match-cases.js";
import { newMarkers } from "./new-markers.js";
import { claimOf, type Renaming } from "./same-claim.js";
import { newStandIns } from "./stand-ins.js";
import { isTwin } from "./twins.js";

export interface TestContext {
  /** Words that the changed source files no longer hold. */
  lostWords: ReadonlySet<string>;
  /** Tests in files that did not change. */
  unchanged: readonly TestCase[];
  isPassedOver(from: string, to: string): boolean;
}

interface Pool extends TestContext {
  now: TestCase[];
  matches: Map<TestCase, TestCase>;
  trail: Trail;
  /** The test that each new assertion is in. */
  homes: Map<Assertion, TestCase>;
  twinOf(test: TestCase): TestCase | undefined;
  isHelperSettled(file: string, assertion: Assertion): boolean;
}

/** Packages of Go's library that tests set up with. */
const GO_SET_UP = ["os", "io", "ioutil", "filepath", "json", "http", "net", "exec"];

function renamings({ after }: TestSides, { lostWords }: TestContext): (file: string) => Renaming {
  const words = new Map<string, Set<string>>();
  return (file) => {
    const isGone = (word: string): boolean => {
      const code = after.get(file)?.source.code;
      const used = words.get(file) ?? new Set(code && allCode(code).map(({ name }) => name));
      words.set(file, used);
      return !used.has(word);
    };
    return { isGone, isRenamed: (word) => lostWords.has(word) && isGone(word) };
  };
}

function twinFinder(tests: readonly TestCase[]): Pool["twinOf"] {
  const keysOf = ({ assertions, body }: TestCase): string[] =>
    assertions.length > 0 ? assertions.map(claimOf) : [body];
  let byKey: Map<string, { key: string; test: TestCase }[]> | undefined;
  return (old) => {
    byKey ??= groupBy(
      tests.flatMap((test) => [...new Set(keysOf(test))].map((key) => ({ key, test }))),
      ({ key }) => key,
    );
    const [fewest = []] = keysOf(old)
      .map((key) => byKey?.get(key) ?? [])
      .sort((a, b) => a.length - b.length);
    return fewest.slice(0, 50).find(({ test }) => isTwin(old, test))?.test;
  };
}

/** A test whose assertions are now in no test is a function that nothing runs. */
function heirOf(test: TestCase, { matches, trail, homes }: Pool): TestCase | undefined {
  const heirs = test.assertions.map((one) => homes.get(trail.successors.get(one) ?? one));
  return matches.get(test) ?? heirs.find((home) => home && (home.name || !test.name));
}

/** An assertion may go with the set-up that it checked, or move to a helper whose code is not known. */
function isExcused(lost: Assertion, successor: TestCase | undefined): boolean {
  const { call, subject, claim, expected, isNegated } = lost;
  if (!successor) return false;
  if (call && successor.unknownCalls.has(lastName(call))) return true;
  const source = subject?.kind === "member" ? subject.parts[0] : subject;
  const isErrorCheck = claim === "equals" && !isNegated && expected[0]?.key === "null" && /\.go$/.test(successor.file);
  const isSetUp = source !== subject || GO_SET_UP.includes(dottedName(source).replace(/\..*/, ""));
  const isStillCalled = source?.kind !== "call" || successor.unknownCalls.has(lastName(source));
  return isErrorCheck && isSetUp && !isStillCalled && successor.assertions.length > 0;
}

/** An assertion that only repeats the statement before it, as after a paste, may give way to another. */
function isRepeat(
  lost: Assertion,
  previous: Assertion | undefined,
  { assertions }: TestCase,
  successor: TestCase | undefined,
): boolean {
  if (!successor || successor.assertions.length < assertions.length) return false;
  return previous?.code.node.text === lost.code.node.text && previous.code.node.endLine + 1 === lost.code.node.line;
}

function survivorFindings(test: TestCase, isAlone: boolean, pool: Pool): Found[] {
  const { file, assertions } = test;
  const { successors, free } = pool.trail;
  const successor = pool.matches.get(test);
  const followed = assertions.flatMap((assertion) => successors.get(assertion) ?? []);
  const destinations = new Set(successor ? [successor.file] : followed.map((one) => pool.homes.get(one)?.file ?? file));
  const found = [...destinations]
    .filter((to) => to !== file && (test.name || isAlone) && pool.isPassedOver(file, to))
    .map((to) =>
      finding("test-not-run", { file }, `Tests moved from ${file} to ${to}, where the test runner does not look.`, to),
    );
  const bypassed = assertions.find((assertion) => (successors.get(assertion)?.guards ?? 0) > assertion.guards);
  if (bypassed) {
    const message = `In ${titleOf(test)}, a new return, condition or catch can bypass ${quoted(bypassed.code)}.`;
    found.push(finding("test-not-run", placeOf(test), message, successor?.body));
  }
  const isLost = (one: Assertion, at: number): boolean =>
    !successors.has(one) &&
    !isExcused(one, successor) &&
    !isRepeat(one, assertions[at - 1], test, successor) &&
    (test.name !== "" || !pool.isHelperSettled(file, one));
  const lost = assertions.filter(isLost);
  if (lost.length > 0) return [...found, ...lostAssertions(test, successor, lost, free)];

  if (!successor && test.name) {
    return [...found, notice("test-deleted", placeOf(test), `The claims of ${titleOf(test)} are now in other tests.`)];
  }
  const reworked = assertions.find((one) => successors.get(one)?.subject?.key !== one.subject?.key);
  if (!reworked || !successor || found.length > 0) return found;
  const message = `In ${titleOf(successor)}, ${quoted(reworked.code)} expects no less, but is set up in another way.`;
  return [notice("assertion-changed", { ...placeOf(successor), line: successor.line }, message)];
}

function deletionFindings(test: TestCase, pool: Pool): Found[] {
  // A Rust module that is now written inline has no test of its own to follow.
  if (isModuleLine(test) && pool.now.some(({ fullName }) => fullName.startsWith(`${test.fullName} > `))) return [];
  const twin = pool.twinOf(test);
  if (twin)
    return [notice("test-deleted", placeOf(test), `The test ${titleOf(test)} went; ${titleOf(twin)} claims the same.`)];
  if (!test.code) return [];
  return [finding("test-deleted", placeOf(test), `The test ${titleOf(test)} was deleted or is no longer a test.`)];
}

function fileFindings(tests: TestFile, after: TestFile | undefined, pool: Pool): Found[] {
  const file = tests.source.path;
  const real = tests.cases.filter(({ name, assertions }) => name || assertions.length > 0);
  if (real.length > 0 && !after && !real.some((test) => heirOf(test, pool) ?? pool.twinOf(test))) {
    return [
      finding("test-file-deleted", { file }, `The test file ${file} was deleted, and its tests are nowhere else.`),
    ];
  }
  const found = real.flatMap((test) => {
    const isDeleted = test.name && !pool.matches.has(test) && (!heirOf(test, pool) || pool.twinOf(test));
    return isDeleted ? deletionFindings(test, pool) : survivorFindings(test, real.length === 1, pool);
  });
  return [...newStandIns(tests, after?.source), ...found];
}

/** Compares the tests of all changed files as one pool, so that moving one is no finding. */
export function weakenedTests(sides: TestSides, context: TestContext): Found[] {
  const [old, now] = [casesOf(sides.before), casesOf(sides.after)];
  const matches = matchCases(old, now);
  const origins = new Map([...matches].map(([was, is]) => [is, was]));
  const pool: Pool = {
    ...context,
    now,
    matches,
    trail: followAssertions(old, now, matches, renamings(sides, context)),
    homes: new Map(now.flatMap((test) => test.assertions.map((assertion) => [assertion, test] as const))),
    isHelperSettled: settledHelpers(sides),
    twinOf: twinFinder([...now, ...context.unchanged]),
  };
  const found = [
    ...now.flatMap((test) => newMarkers(test, origins.get(test), sides.before, pool.trail.free)),
    ...[...sides.before].flatMap(([file, tests]) => fileFindings(tests, sides.after.get(file), pool)),
  ];
  // A suite's marker is met once for each of its tests.
  const weakenings = new Set(
    found.filter(({ isNotice }) => !isNotice).map(({ kind, line, file }) => `${kind} ${file} ${line}`),
  );
  const unique = [...new Map(found.map((one) => [one.id, one])).values()];
  return unique.filter(
    ({ isNotice, kind, line, file }) => !isNotice || !line || !weakenings.has(`${kind} ${file} ${line}`),
  );
}

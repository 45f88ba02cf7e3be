// Joins a run's reports and its output into one account of its tests. A report is believed over the output, which
// holds whatever the tests themselves print.
import type { TestTotals } from "../schemas.js";
import type { CheckCommand } from "../types.js";
import type { Report } from "./reports/request.js";
import { canHideFailure, isFiltered, mayRunSeveral, type RunnerName, runnersNamedBy, runsHelper } from "./runners.js";
import type { Counted, Tally } from "./tally-state.js";
import { isWholeFile, sumOf, type TestList, type TestResult, totalsOf } from "./test-result.js";

export interface TestOutcome {
  /** Undefined when nothing says how many tests ran. */
  totals: TestTotals | undefined;
  /** Undefined when no test is named. */
  list: TestList | undefined;
}

export interface Sources {
  tally: Tally;
  reports?: readonly Report[];
  /** The tests that the output names. */
  printed?: Partial<Record<RunnerName, TestResult[]>>;
}

/** One runner's share of the run. */
interface Share extends TestList {
  totals: TestTotals;
}

const NONE: TestTotals = { passed: 0, failed: 0, skipped: 0 };
/** Their output is read as tests, but a line of it may stand for one assertion. */
const COUNTS_ASSERTIONS = /\b(tape|tap)\b/;

function ran({ passed, failed }: TestTotals): number {
  return passed + failed;
}

function fromReports(check: CheckCommand, reports: readonly Report[], counted: Counted | undefined): Share {
  const tests = reports.flatMap((report) => report.tests);
  const totals = totalsOf(tests);
  // A task runner replays the output of a cached run, which writes no report.
  const hasMoreRuns = counted && counted.runs > reports.length && ran(counted.totals) > ran(totals);
  if (hasMoreRuns && mayRunSeveral(check)) {
    const failed = canHideFailure(check) ? counted.totals.failed : 0;
    return { tests, totals: { ...counted.totals, failed: Math.max(failed, totals.failed) }, isComplete: false };
  }
  const deselected = counted?.totals.deselected;
  // A file that could not be loaded has no test in the report.
  const failed = totals.failed || (ran(totals) === 0 ? (counted?.totals.failed ?? 0) : 0);
  const isComplete = !reports.some(({ isPartial }) => isPartial);
  return { tests, totals: { ...totals, failed, ...(deselected && { deselected }) }, isComplete };
}

function fromOutput(check: CheckCommand, runner: RunnerName, { totals }: Counted, tests: TestResult[] = []): Share {
  if (runner === "go" && tests.length > 0) return { tests, totals: totalsOf(tests), isComplete: true };
  const namesAll = tests.length >= ran(totals) + totals.skipped;
  return { tests, totals, isComplete: namesAll && !COUNTS_ASSERTIONS.test(check.definition ?? check.command) };
}

/** Under a name filter, node:test counts each file in which nothing matched as a test that passed. */
function withoutEmptyFiles(share: Share, { silentFiles }: Tally): Share {
  const tests = share.tests.filter((test) => test.status !== "passed" || !isWholeFile(test));
  const empty = Math.max(share.tests.length - tests.length, silentFiles.length);
  return { ...share, tests, totals: { ...share.totals, passed: Math.max(share.totals.passed - empty, 0) } };
}

function sharesOf(check: CheckCommand, { tally, reports = [], printed = {} }: Sources): Share[] {
  const named = runnersNamedBy(check);
  const [believed, doubted]: [Share[], Share[]] = [[], []];
  for (const runner of new Set([...reports.map((report) => report.runner), ...tally.counted.keys()])) {
    const own = reports.filter((report) => report.runner === runner);
    const counted = runner && tally.counted.get(runner);
    const whole = own.length === 0 && counted ? fromOutput(check, runner, counted, printed[runner]) : undefined;
    const share = whole ?? fromReports(check, own, counted);
    const isExpected = own.length > 0 || (runner && named.includes(runner));
    (isExpected ? believed : doubted).push(
      runner === "node" && isFiltered(check) ? withoutEmptyFiles(share, tally) : share,
    );
  }
  // Totals in the words of a runner that the check does not start were printed by a test.
  const mayStartOthers = runsHelper(check) || (named.length === 0 && canHideFailure(check));
  const hasTests = believed.some(({ totals }) => ran(totals) > 0);
  return hasTests && !mayStartOthers ? believed : [...believed, ...doubted];
}

/** Whether the check starts a runner that gave no account of itself, such as Gradle when its task is up to date. */
function hasSilentRunner(check: CheckCommand, { tally, reports = [] }: Sources): boolean {
  const heard = new Set([...reports.map(({ runner }) => runner), ...tally.counted.keys()]);
  return !heard.has(undefined) && runnersNamedBy(check).some((runner) => !heard.has(runner));
}

export function outcomeOfTests(check: CheckCommand, sources: Sources): TestOutcome {
  const { tally, reports = [] } = sources;
  // The report that the config names speaks for the whole check.
  const configured = reports.filter(({ runner }) => !runner);
  const shares = configured.length > 0 ? [fromReports(check, configured, undefined)] : sharesOf(check, sources);
  const tests = shares.flatMap((share) => share.tests);
  const hasUncounted = tally.hasPassedPackage && !tally.counted.has("go") && configured.length === 0;
  const isComplete = shares.every((share) => share.isComplete) && !hasUncounted && !hasSilentRunner(check, sources);
  const list = tests.length > 0 || (isComplete && shares.length > 0) ? { tests, isComplete } : undefined;

  const totals = shares.length > 0 ? sumOf(shares.map((share) => share.totals)) : tally.foundNothing && NONE;
  const isUnknown = !totals || (hasUncounted && ran(totals) === 0);
  return { totals: isUnknown ? undefined : totals, list };
}

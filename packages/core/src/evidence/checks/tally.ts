import type { TestTotals } from "../schemas.js";

const MOST_NAMES = 50;
// Task runners and workspace tools put the package's name before each line.
const TASK_PREFIX = /^(?:[@\w./-]+:test[\w:-]*: |[@\w./-]+ test[\w:-]*: |\[\d+\] )/;

/** What the output of a test run has said so far. */
export interface Tally {
  totals?: TestTotals;
  failing: string[];
  files: string[];
  /** Files that node:test counted as one passing test each, because they reported none. */
  silentFiles: string[];
  /** Runs that announced themselves and have not given their totals. */
  unfinished: number;
  /** There was more than the package manager's echo of the script. */
  hasSpoken?: boolean;
  /** Tests ran that the totals do not count. */
  uncounted?: boolean;
  /** The list of failures that is being read, and a name in it that goes on in the next line. */
  section?: "mocha" | "node";
  partialName?: string | undefined;
}

type Rule = [pattern: RegExp, apply: (tally: Tally, ...groups: string[]) => void];

const OUTCOMES: Readonly<Record<string, keyof TestTotals>> = {
  ...Object.fromEntries(["passed", "pass", "passing", "xpassed", "PASS"].map((word) => [word, "passed"])),
  ...Object.fromEntries(
    ["failed", "fail", "failing", "failures", "error", "errors", "cancelled", "FAIL"].map((word) => [word, "failed"]),
  ),
  ...Object.fromEntries(
    ["skipped", "skip", "todo", "pending", "ignored", "xfailed", "deselected", "SKIP"].map((word) => [word, "skipped"]),
  ),
};

function add(tally: Tally, word = "", count: string | number = 0): void {
  tally.totals ??= { passed: 0, failed: 0, skipped: 0 };
  const outcome = Object.hasOwn(OUTCOMES, word) && OUTCOMES[word];
  if (outcome) tally.totals[outcome] += Number(count);
}

/** Reads `1 failed, 2 passed` and the like. */
function addCounts(tally: Tally, text: string): void {
  add(tally);
  for (const [, count, word] of text.matchAll(/(\d+) ([a-z]+)/g)) add(tally, word, count);
}

function addLastCounts(tally: Tally, text: string): void {
  addCounts(tally, text);
  tally.unfinished = Math.max(tally.unfinished - 1, 0);
}

/** For runners that give the number run, and then those that did not pass. */
function takeFromPassed(tally: Tally, text: string): void {
  for (const [, word = "", count] of text.matchAll(/((?:expected )?[a-z]+)(?:=|: +)(\d+)/gi)) {
    const outcome = word.startsWith("expected") ? "skipped" : word.toLowerCase();
    if (!Object.hasOwn(OUTCOMES, outcome)) continue;
    add(tally, outcome, count);
    add(tally, "passed", -Math.min(Number(count), tally.totals?.passed ?? 0));
  }
}

const note = (list: string[], item = ""): void => {
  if (item.trim() && list.length < MOST_NAMES && !list.includes(item.trim())) list.push(item.trim().slice(0, 300));
};
const failing = (tally: Tally, name: string): void => note(tally.failing, name);
const file = (tally: Tally, path: string): void => note(tally.files, path);
const failingIn = (tally: Tally, name: string, path: string): void => {
  failing(tally, name);
  file(tally, path);
};
const started = (tally: Tally): void => void tally.unfinished++;

const RULES: readonly Rule[] = [
  // vitest and jest
  [/^\s*Tests:?\s+((?:\d+ [a-z]+|no tests).*)/, addCounts],
  [/^\s*No (?:test files found|tests found)/, (tally) => add(tally)],
  [/^\s+FAIL\s+(?:\|\S+\| +)?((\S.*?\.\w+)(?: > .+|(?= \[ )))/, failingIn],
  [/^\s?FAIL +(\S.*?\.\w+)(?: \([\d.]+ m?s\))?$/, file],
  [/^\s+● (?!Console$|Test suite failed to run|Validation|Deprecation)(.+)/, failing],
  // node:test, and other TAP
  [/^[#ℹ] (pass|fail|cancelled|skipped|todo) +(\d+)$/, add],
  [/^\s*not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(.+)/, failing],
  [/^\s*failureType: 'subtestsFailed'/, (tally) => void (tally.failing.length > 1 && tally.failing.pop())],
  [/^(?:\s*location: '|test at )(.+?):\d+:\d+'?$/, file],
  [/^✖ failing tests:/, (tally) => void Object.assign(tally, { section: "node" })],
  [/^✖ (.+) \([\d.]+ms\)$/, (tally, name) => tally.section === "node" && failing(tally, name)],
  [/^(?:ok \d+ -|✔) (.+\.[cm]?[jt]s)(?: \([\d.]+ms\))?$/, (tally, path) => note(tally.silentFiles, path)],
  // mocha and bun
  [/^ {2}(\d+ (?:passing|pending))(?: \(\w+\))?$/, addCounts],
  [/^ {2}(\d+ failing)$/, (tally, text) => addCounts(Object.assign(tally, { section: "mocha" }), text)],
  [/^ {2}\d+\) (.+)/, (tally, name) => tally.section === "mocha" && continueName(tally, name)],
  [/^ (\d+ (?:pass|fail|skip|todo))$/, addCounts],
  [/^\(fail\) (.+?)(?: \[[\d.]+ms\])?$/, failing],
  // pytest and unittest
  [/^=+ test session starts =+$/, started],
  [
    /^(?:=+ )?((?:\d+ [a-z]+(?: [a-z]+)?(?:, )?)+|no tests ran|\d+ tests? collected) in [\d.]+s(?: \([\d:]+\))?(?: =+)?$/,
    (tally, text) => /pass|fail|skip|error|select|collected|no tests|warning/.test(text) && addLastCounts(tally, text),
  ],
  [/^(?:FAILED|ERROR) ((\S.*?\.py)(?:::.+?)?)(?: - .*)?$/, failingIn],
  [/^Ran (\d+) tests? in [\d.]+s$/, (tally, count) => add(tally, "passed", count)],
  [/^(?:OK|FAILED) \((.+=\d+)\)$/, takeFromPassed],
  [/^(?:FAIL|ERROR): (\w+ \([\w.]+\))/, failing],
  // go test
  [/^\s*--- (PASS|SKIP): \S+ \([\d.]+s\)$/, (tally, word) => add(tally, word, 1)],
  [/^\s*--- FAIL: (\S+) \([\d.]+s\)$/, (tally, name) => [add(tally, "FAIL", 1), failing(tally, name)]],
  [/^(?:\? +\t\S+\t\[no test files\]|ok +\t.*\[no tests to run\])$/, (tally) => add(tally)],
  [/^ok +\t\S+\t/, (tally) => void Object.assign(tally, { uncounted: !tally.totals?.passed })],
  // cargo test
  [/^running \d+ tests?$/, started],
  [/^test result: \w+\. (.+)/, addLastCounts],
  [/^(?:test )?(\S.*?) (?:\.\.\.|---) FAILED$/, failing],
  [/^---- (.+) stdout ----$/, failing],
  [/(?:panicked at |^\s*--> )(\S+\.rs):\d+/, file],
  // Maven and .NET
  [
    /^(?:\[\w+\] )?Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+)$/,
    (tally, count, rest) => [add(tally, "passed", count), takeFromPassed(tally, rest)],
  ],
  [/^\[INFO\] (?:No tests to run|Tests are skipped)\./, (tally) => add(tally)],
  [
    /^(?:Passed|Failed)! +- Failed: +(\d+), Passed: +(\d+), Skipped: +(\d+)/,
    (tally, failed, passed, skipped) => addCounts(tally, `${failed} failed ${passed} passed ${skipped} skipped`),
  ],
  // Compilers and tracebacks
  [/^\s+at Context\.\S+ \((.+?):\d+:\d+\)$/, file],
  [/^\s*(?:File "(?=.*", line))?([^\s"]+(?:_test\.go|\.py|\.[cm]?tsx?))(?::\d+:|\(\d+,\d+\): error|", line \d+)/, file],
];

/** Mocha writes a failing test's name over several lines, the last of which ends in a colon. */
function continueName(tally: Tally, part: string): void {
  const name = `${tally.partialName ?? ""} ${part.trim()}`.trim();
  const isComplete = name.endsWith(":") || !part.trim();
  tally.partialName = isComplete ? undefined : name;
  if (isComplete) failing(tally, name.replace(/:$/, ""));
}

export function emptyTally(): Tally {
  return { failing: [], files: [], silentFiles: [], unfinished: 0 };
}

/** Takes in one line, from any of the runners: a script may run several. */
export function tallyLine(tally: Tally, prefixed: string): void {
  const line = prefixed.replace(TASK_PREFIX, "");
  tally.hasSpoken ||= /^[^>$]/.test(line);
  if (tally.partialName !== undefined) {
    continueName(tally, line);
    return;
  }
  for (const [pattern, apply] of RULES) {
    const match = pattern.exec(line);
    if (!match) continue;
    apply(tally, ...match.slice(1));
    return;
  }
}

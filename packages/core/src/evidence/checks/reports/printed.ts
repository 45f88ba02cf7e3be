// Runners that name every test in their output need no report file.
import { parseObject } from "../../../kernel/entry.js";
import type { RunnerName } from "../runners.js";
import { withoutTaskPrefix } from "../tally.js";
import { fullNameOf, type TestResult } from "../test-result.js";

const MOST_LINES = 500_000;
const GO_TEST = /^\s*--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const GO_PACKAGE = /^(?:ok|FAIL) *\t(\S+)\t/;
const TAP_LINE = /^(TAP version \d| *((not )?ok \d|1\.\.\d|# Subtest\b|---$|\.\.\.$|type: 'suite'$))/;
const PASSED = ["PASS", "ok", "✔", "√", ".", "(pass)"];
const FAILED = ["FAIL", "FAILED", "ERROR", "F", "E", "[fail]:", "(fail)"];

/** A test's line in each runner's output, with the groups `word` and `path`, and what separates the path's parts. */
const TEST_LINES: readonly [RunnerName, RegExp, string][] = [
  ["cargo", /^test (?<path>\S.*?)(?: - should panic)? \.\.\. (?<word>ok|FAILED|ignored)\b/, "::"],
  ["cargo", /^ +(?<word>PASS|FAIL) \[ *[\d.]+s\] (?:\(.+?\) )?\S+ (?<path>\S+)$/, "::"],
  ["unittest", /^\w+ \((?<path>[\w.]+\.test\w*)\) \.\.\. (?<word>ok|FAIL|ERROR|skipped|expected)\b/, "."],
  ["minitest", /^(?<path>\S.*#test_.*) = [\d.]+ s = (?<word>[.FES])$/, "#"],
  ["ava", /^ {2}(?:[✘×-] )?(?<word>[✔√]|\[(?:fail\]:|skip\]|todo\])) (?<path>.+?)(?: \([\d.]+m?s\))?$/, " › "],
  ["bun", /^(?<word>\((?:pass|fail|skip|todo)\)) (?<path>.+?)(?: \[[\d.]+ms\])?$/, " > "],
];

export interface Printed {
  lines: number;
  tests: Partial<Record<RunnerName, TestResult[]>>;
  tap: string[];
  go: TestResult[];
  /** Go names a package after its tests, and says just before that whether they all passed. */
  goPackage: { tests: TestResult[]; hasPassed?: boolean };
}

export function emptyPrinted(): Printed {
  return { lines: 0, tests: {}, tap: [], go: [], goPackage: { tests: [] } };
}

function testAt(path: readonly string[], word: string): TestResult {
  const test = { name: path.at(-1) ?? "", suites: path.slice(0, -1) };
  if (PASSED.includes(word)) return { ...test, status: "passed" };
  return { ...test, status: FAILED.includes(word) ? "failed" : "skipped" };
}

/** The text inside an event of `go test -json`, and its package. Undefined for any other line. */
export function goEventOf(line: string): { text: string; package: string } | undefined {
  if (!/^\{"(Time|Action|ImportPath)":/.test(line)) return undefined;
  const event = parseObject(line);
  return event && { text: String(event.Output ?? "").trimEnd(), package: String(event.Package ?? "") };
}

function noteGo(printed: Printed, line: string, eventPackage: string | undefined): void {
  const { tests, hasPassed } = printed.goPackage;
  const [, word, name] = GO_TEST.exec(line) ?? [];
  if (word && name) {
    const test = testAt(name.split("/"), word);
    if (eventPackage) printed.go.push({ ...test, package: eventPackage });
    else tests.push(test);
  }
  if (line === "PASS" || line === "FAIL") printed.goPackage.hasPassed = line === "PASS";

  const finished = GO_PACKAGE.exec(line)?.[1];
  if (!finished) return;
  for (const test of tests) {
    // A failure in a package that passed was printed by a test, as tests of test helpers do.
    if (!hasPassed || test.status !== "failed") printed.go.push({ ...test, package: finished });
  }
  printed.goPackage = { tests: [] };
}

export function notePrinted(printed: Printed, line: string, goPackage?: string): void {
  if (printed.lines++ > MOST_LINES) return;
  const bare = withoutTaskPrefix(line);
  if (TAP_LINE.test(line)) printed.tap.push(line);
  noteGo(printed, bare, goPackage);
  for (const [runner, pattern, separator] of TEST_LINES) {
    const { word, path } = pattern.exec(bare)?.groups ?? {};
    if (!word || !path) continue;
    printed.tests[runner] ??= [];
    printed.tests[runner].push(testAt(path.split(separator), word));
  }
}

/** Go says that a test passed when all of its subtests were skipped. */
export function goTestsOf({ go, goPackage }: Printed): TestResult[] {
  const tests = [...go, ...goPackage.tests];
  const parentOf = (test: TestResult): string => `${test.package} ${test.suites.join(" > ")}`;
  const parents = new Set(tests.map(parentOf));
  const active = new Set(tests.filter(({ status }) => status !== "skipped").map(parentOf));
  return tests.map((test) => {
    const own = `${test.package} ${fullNameOf(test)}`;
    return test.status === "passed" && parents.has(own) && !active.has(own) ? { ...test, status: "skipped" } : test;
  });
}

/** By the runner that printed them. */
export async function testsPrinted(printed: Printed): Promise<Partial<Record<RunnerName, TestResult[]>>> {
  const tap = printed.tap.length > 0 ? (await import("./tap.js")).readTap(printed.tap.join("\n")) : undefined;
  return { ...printed.tests, go: goTestsOf(printed), node: tap, tap };
}

import type { TestTotals } from "../schemas.js";

const MAX_MESSAGE_CHARS = 200;

/** What became of one test in one run. */
export interface TestResult {
  /** Its own name, as the runner gives it: with the values of a table row filled in. */
  name: string;
  /** The suites, classes, modules or parent tests around it, outermost first. */
  suites: string[];
  /** Relative to the root, where the runner names one. */
  file?: string;
  /** Go's import path. */
  package?: string;
  status: "passed" | "failed" | "skipped";
  /** The start of what a failure said. */
  message?: string;
  /** It failed at first, and passed when the runner tried again. */
  passedOnRetry?: true;
}

/** The tests of one run of a check. */
export interface TestList {
  tests: TestResult[];
  /** Every test that the run counted is listed, so one that is absent did not run. */
  isComplete: boolean;
}

export function fullNameOf({ suites, name }: Pick<TestResult, "suites" | "name">): string {
  return [...suites, name].join(" > ");
}

/** The same for one test in any run. Two tests of one name in one suite share it. */
export function testKeyOf(test: TestResult): string {
  return `${test.file ?? test.package ?? ""}\n${fullNameOf(test)}`;
}

/** node:test lists a file as a test when it reported none, or could not be loaded. */
export function isWholeFile({ name, suites, file }: TestResult): boolean {
  if (suites.length > 0 || !/\.[cm]?[jt]sx?$/.test(name)) return false;
  return file ? file.endsWith(name) || name.endsWith(file) : !name.includes(" ");
}

export function totalsOf(tests: readonly TestResult[]): TestTotals {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of tests) totals[status]++;
  return totals;
}

export function sumOf(all: readonly TestTotals[]): TestTotals {
  const sum = (outcome: keyof TestTotals): number => all.reduce((count, totals) => count + (totals[outcome] ?? 0), 0);
  const deselected = sum("deselected");
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped"), ...(deselected && { deselected }) };
}

/** The `message` field for a failure's text, if it has any. */
export function withMessage(text: unknown): Pick<TestResult, "message"> {
  const message = typeof text === "string" ? text.trim().slice(0, MAX_MESSAGE_CHARS).split("\n")[0] : undefined;
  return message ? { message } : {};
}

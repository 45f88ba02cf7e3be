import type { TestTotals } from "../schemas.js";
import type { RunnerName } from "./runners.js";

const MOST_NAMES = 50;
const MAX_NAME_CHARS = 300;

/** What one runner has printed about its runs. */
export interface Counted {
  totals: TestTotals;
  /** How often it said how many passed, which a run does once. */
  runs: number;
}

/** What the output of a test run has said so far. */
export interface Tally {
  counted: Map<RunnerName, Counted>;
  failing: string[];
  files: string[];
  /** Files that node:test counted as one passing test each, because they reported none. */
  silentFiles: string[];
  /** Runs that announced themselves and have not given their totals. */
  unfinished: number;
  /** There was more than the package manager's echo of the script. */
  hasOutput?: boolean;
  /** A Go package passed. Unless `go test` is verbose, that is all that it says. */
  hasPassedPackage?: boolean;
  /** A runner or a task runner said that it had nothing to run. */
  foundNothing?: boolean;
  /** A package manager or a task runner said that a script failed. */
  hasFailedTask?: boolean;
  /** A launcher could not find a program, and hid that behind an exit code of its own. */
  lacksProgram?: boolean;
  /** The list of failures that is being read, and a name in it that goes on in the next line. */
  section?: "mocha" | "node";
  partialName?: string | undefined;
}

const WORDS: Readonly<Record<keyof TestTotals, readonly string[]>> = {
  passed: ["passed", "pass", "passing", "xpassed", "flaky"],
  failed: ["failed", "fail", "failing", "failure", "failures", "error", "errors", "cancelled"],
  skipped: ["skipped", "skip", "skips", "todo", "pending", "pendings", "ignored", "xfailed", "omissions", "incomplete"],
  deselected: ["deselected"],
};
const OUTCOMES = new Map(
  Object.entries(WORDS).flatMap(([outcome, words]) => words.map((word) => [word, outcome as keyof TestTotals])),
);

export function emptyTally(): Tally {
  return { counted: new Map(), failing: [], files: [], silentFiles: [], unfinished: 0 };
}

function countedFor(tally: Tally, runner: RunnerName): Counted {
  const counted = tally.counted.get(runner) ?? { totals: { passed: 0, failed: 0, skipped: 0 }, runs: 0 };
  tally.counted.set(runner, counted);
  return counted;
}

/** The counts in `1 failed, 2 passed`, `Failures: 1`, `skipped=2` or `pass 3`. */
function countsIn(text: string): [keyof TestTotals, number][] {
  const plain = text.toLowerCase().replace("expected failures", "skipped");
  const pattern = /^\d/.test(plain)
    ? /(?<count>\d+) (?:tests? )?(?<word>[a-z]+)/g
    : /(?<word>[a-z]+)[:= ] *(?<count>\d+)/g;
  return [...plain.matchAll(pattern)].flatMap(({ groups }) => {
    const outcome = OUTCOMES.get(groups?.word ?? "");
    return outcome ? [[outcome, Number(groups?.count)]] : [];
  });
}

export function addCounts(tally: Tally, runner: RunnerName, text: string): void {
  const counted = countedFor(tally, runner);
  const counts = countsIn(text);
  for (const [outcome, count] of counts) counted.totals[outcome] = (counted.totals[outcome] ?? 0) + count;
  if (counts.some(([outcome]) => outcome === "passed")) counted.runs++;
}

/** For runners that give the number run, and then those among them that did not pass. */
export function takeFromPassed(tally: Tally, runner: RunnerName, text: string): void {
  const { totals } = countedFor(tally, runner);
  for (const [outcome, count] of countsIn(text)) {
    totals[outcome] = (totals[outcome] ?? 0) + count;
    totals.passed -= Math.min(count, totals.passed);
  }
}

/** For a runner that gives the number run, and then those among them that passed. */
export function takeFromFailed(tally: Tally, runner: RunnerName, count: number): void {
  const { totals } = countedFor(tally, runner);
  totals.passed += count;
  totals.failed -= Math.min(count, totals.failed);
}

export function addName(list: string[], item = ""): void {
  const name = item.trim().slice(0, MAX_NAME_CHARS);
  if (name && list.length < MOST_NAMES && !list.includes(name)) list.push(name);
}

/** Mocha writes a failing test's name over several lines, the last of which ends in a colon. */
export function continueName(tally: Tally, part: string): void {
  const name = `${tally.partialName ?? ""} ${part.trim()}`.trim();
  const isComplete = name.endsWith(":") || !part.trim();
  tally.partialName = isComplete ? undefined : name;
  if (isComplete) addName(tally.failing, name.replace(/:$/, ""));
}

import { cutText, Refusal } from "../../kernel/index.js";
import { listed } from "../words.js";
import type { CheckFact, Completed, FileChange } from "./events.js";
import { type ChangedTests, changedBetween, type Facts } from "./facts.js";
import { ASK_FOR_WAIVER } from "./obstacles.js";
import type { Workflow } from "./state.js";
import type { Fields } from "./submission.js";

const NEXT_STEPS = ["red", "refactor", "done"] as const;
const OUTPUT_CHARS = 1_500;

function lastPass({ completed }: Workflow): Completed | undefined {
  return completed.findLast(({ next }) => next);
}

/** The paths that have changed since this cycle began. */
export function changedInCycle(workflow: Workflow, changes: readonly FileChange[]): string[] {
  return changedBetween(lastPass(workflow)?.changes ?? [], changes);
}

function areOnlyTests(paths: readonly string[], { changes }: Facts): boolean {
  const roles = new Map(changes.map(({ path, role }) => [path, role]));
  return paths.every((path) => roles.get(path) === "test" || roles.get(path) === "doc");
}

export function assertRed(workflow: Workflow, facts: Facts): void {
  const refuse = (message: string, fix: string): Refusal => new Refusal("not-red", `Not red: ${message}`, fix);
  if (facts.tests.length === 0) {
    throw refuse(
      "no test has changed in this cycle.",
      "Write a test of the missing behaviour, then submit TEST again.",
    );
  }
  const files = listed(facts.tests.map(({ file }) => file));
  const failed = facts.checks.filter(({ status }) => status !== "passed");
  if (failed.length === 0) {
    throw refuse(
      `the tests pass, with your changes to ${files}.`,
      `Test behaviour that is still missing, or take the implementation out until red is seen, then submit TEST again. Check that the test command runs that file. If the behaviour was there all along, ${ASK_FOR_WAIVER}.`,
    );
  }
  if (failed.some((check) => failsForChangedTest(workflow, facts, check))) return;
  const seen = failed.map(({ label, summary, output }) => `${label}: ${summary}\n${output}`).join("\n");
  throw refuse(
    `the run failed, but not in a test that you changed in ${files}.\n${cutText(seen, OUTPUT_CHARS)}`,
    `Leave the rest working, so that your new test is what fails, then submit TEST again. If it is your test that failed, ${ASK_FOR_WAIVER}.`,
  );
}

function failsForChangedTest(workflow: Workflow, facts: Facts, check: CheckFact): boolean {
  // A timeout, an empty run or a missing runner (the shell's 126 and 127) says nothing about a test.
  const isVoid = check.problem === "edited-during-run" || check.problem === "no-tests";
  if (check.status !== "failed" || isVoid || check.exitCode === 126 || check.exitCode === 127) return false;

  const cases = (side: "changed" | "unchanged"): string[] => facts.tests.flatMap((file) => file[side]);
  const [changed, unchanged] = [cases("changed"), cases("unchanged")];
  const caseOf = (test: string): string | undefined =>
    [...changed, ...unchanged].filter((name) => test.includes(name)).sort((a, b) => b.length - a.length)[0];
  if (check.failingTests.some((test) => changed.includes(caseOf(test) ?? ""))) return true;

  const last = lastPass(workflow)?.checks.find(({ label }) => label === check.label);
  const before = last ? { passed: last.status === "passed", failingTests: last.failingTests } : check.baseline;
  const fresh = check.failingTests.filter((test) => !before?.failingTests.includes(test));
  // With nothing but tests changed, they are the cause of any new failure: a new row in a table of cases, say.
  const isNew = before !== undefined && (before.passed || fresh.length > 0);
  if (isNew && areOnlyTests(changedInCycle(workflow, facts.changes), facts)) return true;

  // What is left is a file that does not compile or load, or a runner whose output names no tests.
  const isUnnamed = check.failingTests.length === 0 || fresh.some((test) => !caseOf(test));
  return isUnnamed && facts.tests.some((file) => isBlamed(file, check));
}

function isBlamed({ file, changed, unchanged }: ChangedTests, check: CheckFact): boolean {
  const name = file.slice(file.lastIndexOf("/") + 1);
  // Python and JVM runners name a module or a class, without the extension.
  const mention = name.replace(/\.(py|java|kt|scala|cs)$/, "");
  const hasNewCase = changed.length > 0 || unchanged.length === 0;
  return (
    hasNewCase &&
    [check.output, ...check.failingTests, ...(check.failingFiles ?? [])].some((text) => text.includes(mention))
  );
}

/** Green comes from the code: not from editing the red test, nor from taking it back. */
export function assertGreen(workflow: Workflow, facts: Facts): void {
  const red = workflow.completed.findLast(({ phase, step }) => phase === "TEST" && step === "red");
  if (!red?.redBaseline) return;
  const roles = new Map(facts.changes.map(({ path, role }) => [path, role]));
  const isTest = (path: string): boolean => roles.get(path) === "test";
  const stillChanged = new Set(changedInCycle(workflow, facts.changes));
  const redPaths = changedInCycle(workflow, red.changes);
  const isTakenBack = ![...stillChanged].some(isTest) && !redPaths.some((path) => stillChanged.has(path));
  if (!isTakenBack && !areOnlyTests(changedBetween(red.changes, facts.changes), facts)) return;
  throw new Refusal(
    "not-green",
    `Not green: the tests pass, but ${isTakenBack ? "the red test is gone" : "no code has changed since red"}.`,
    `Keep the test as it failed, change the code until it passes, and submit TEST again. If the test was wrong, ${ASK_FOR_WAIVER}.`,
  );
}

export function nextStep({ next }: Fields): Completed["next"] {
  const chosen = NEXT_STEPS.find((step) => typeof next === "string" && step === next.trim().toLowerCase());
  if (chosen) return chosen;
  throw new Refusal(
    "next-needed",
    "The tests pass, but output.next does not say what follows.",
    `Submit TEST again with output {"next":"red"} for another behaviour, {"next":"refactor"} to tidy, or {"next":"done"}.`,
  );
}

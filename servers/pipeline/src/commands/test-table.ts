import type { PromptTest, TestReport, TestResult, TrialResult } from "@plumbline/core/pipeline";
import { columns, counted, oneLine } from "./terminal-text.js";

const MAX_ROWS = 50;

export function hasPassed({ passed, trials }: TestResult): boolean {
  return passed === trials.length;
}

/** The trial that explains a test's result: a failure, else a failed call, else the first. */
export function tellingTrial({ trials }: TestResult): TrialResult | undefined {
  return trials.find(({ failed }) => failed.length > 0) ?? trials.find(({ error }) => error) ?? trials[0];
}

export function labelOf({ description, input, vars = {} }: PromptTest): string {
  const values = Object.values(vars).map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
  return description ?? input ?? values.join(" | ");
}

function statusOf(result: TestResult | undefined): string {
  if (!result) return "";
  const word = hasPassed(result) ? "pass" : tellingTrial(result)?.error ? "ERROR" : "FAIL";
  return result.trials.length > 1 ? `${word} ${result.passed}/${result.trials.length}` : word;
}

function tally(results: readonly TestResult[]): string {
  const errors = results.filter((result) => tellingTrial(result)?.error).length;
  const passed = results.filter(hasPassed).length;
  const failed = results.length - passed - errors;
  return [
    `${passed} of ${counted(results.length, "test")} passed`,
    ...(failed > 0 ? [`${failed} failed`] : []),
    ...(errors > 0 ? [`${errors} got no reply`] : []),
  ].join(", ");
}

/** Every test of a short list. Of a long one, those that fail or changed. */
export function testTable({ results, against }: TestReport, otherName = ""): string {
  const all = results.map((result, index) => ({ result, index, other: against?.results[index] }));
  const notable = all.filter(({ result, other }) => !hasPassed(result) || (other && !hasPassed(other)));
  const shown = all.length <= MAX_ROWS ? all : notable.slice(0, MAX_ROWS);

  const header = ["#", "Result", ...(against ? [oneLine(otherName, 20)] : []), "Test", "Output", "Failed check"];
  const rows = shown.map(({ result, index, other }) => {
    const trial = tellingTrial(result);
    return [
      String(index + 1),
      statusOf(result),
      ...(against ? [statusOf(other)] : []),
      oneLine(labelOf(result.test), 40),
      trial?.error ? "" : `"${oneLine(trial?.output ?? "", 36)}"`,
      oneLine(trial?.error ?? trial?.failed.join("; ") ?? "", 200),
    ];
  });

  const unlisted = all.length > MAX_ROWS ? notable.length - shown.length : 0;
  const needsTrim = results.some((result) => {
    const output = tellingTrial(result)?.output ?? "";
    const isAnswer = result.test.assert.some(({ type, value }) => type === "equals" && value === output.trim());
    return !hasPassed(result) && isAnswer && output !== output.trim() && !result.test.trim;
  });
  return [
    ...(rows.length > 0 ? [columns([header, ...rows]), ""] : []),
    ...(unlisted > 0 ? [`${unlisted} more are not listed; --format json and --junit have all.`] : []),
    ...(needsTrim ? ["Some outputs are right but for the white space around them. --trim ignores it."] : []),
    `${tally(results)}.`,
    ...(against
      ? [`With ${oneLine(otherName, 200)}, ${tally(against.results)}. Against that, ${against.change.summary}.`]
      : []),
  ].join("\n");
}

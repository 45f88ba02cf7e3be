import { passesByTest, rateOf, type TestGroup } from "./machine/results.js";
import { type Candidate, candidateAt, type Run } from "./machine/run.js";
import { type Change, compareResults } from "./trials/comparison.js";

/** Counts trials, so a test that is repeated three times counts three times. */
export interface PassRate {
  passed: number;
  total: number;
  /** Of the tests that Judge and Brian never saw, when there are any. */
  hidden?: { passed: number; total: number };
  /** Of the others, when any are hidden. */
  visible?: { passed: number; total: number };
}

export interface PassRates {
  before: PassRate;
  after: PassRate;
  /** Absent when the result is the first candidate itself. */
  change?: { all: Change; hidden?: Change };
  /** All of this in a few sentences. */
  summary: string;
}

function passRate(run: Run, candidate: Candidate): PassRate {
  const hidden = rateOf(run, candidate, "hidden");
  return { ...rateOf(run, candidate), ...(hidden.total > 0 && { hidden, visible: rateOf(run, candidate, "visible") }) };
}

function describeRate({ passed, total, hidden, visible }: PassRate): string {
  const parts =
    hidden && visible ? ` (visible ${visible.passed}/${visible.total}, hidden ${hidden.passed}/${hidden.total})` : "";
  return `${passed}/${total}${parts}`;
}

export function passRatesOf(run: Run, result: Candidate): PassRates {
  const first = candidateAt(run, 0);
  const [before, after] = [passRate(run, first), passRate(run, result)];
  if (result === first)
    return { before, after, summary: `The first text passes ${describeRate(before)}, and is the result.` };

  const changeIn = (group: TestGroup): Change =>
    compareResults(passesByTest(run, first, group), passesByTest(run, result, group));
  const change = { all: changeIn("all"), ...(after.hidden && { hidden: changeIn("hidden") }) };
  const summary = [
    `Passed ${describeRate(before)} before, and ${describeRate(after)} after.`,
    `Overall, ${change.all.summary}.`,
    change.hidden
      ? `Of the hidden tests, which the rewriter never saw, ${change.hidden.summary}.`
      : "No test was hidden from the rewriter, so this says little about other inputs.",
  ];
  return { before, after, change, summary: summary.join(" ") };
}

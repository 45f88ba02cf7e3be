// What the trials say about the candidates. Measurements outrank the Judge: its score only breaks ties.
import { counted } from "../../kernel/counted.js";
import type { Hold } from "./events.js";
import { type Candidate, candidateAt, type Run, scorecards } from "./run.js";
import { repeatsOf, testIndexOf } from "./trials.js";

export type TestGroup = "all" | "visible" | "hidden";

export function isMeasured({ trials }: Candidate): boolean {
  return trials.length > 0 && trials.every((trial) => trial && !trial.needsGrade);
}

/** For each test of the group, how many of its repeats passed. */
export function passesByTest(run: Run, { trials }: Candidate, group: TestGroup = "all"): number[] {
  const { tests } = run.start;
  const passes = tests.map(() => 0);
  for (const [trial, result] of trials.entries()) {
    const test = testIndexOf(run, trial);
    if (result?.failed.length === 0 && !result.needsGrade) passes[test] = (passes[test] ?? 0) + 1;
  }
  return passes.filter((_, test) => group === "all" || tests[test]?.hidden === (group === "hidden"));
}

export function rateOf(run: Run, candidate: Candidate, group: TestGroup = "all"): { passed: number; total: number } {
  const passes = passesByTest(run, candidate, group);
  return { passed: passes.reduce((sum, each) => sum + each, 0), total: passes.length * repeatsOf(run) };
}

/** It holds the data of visible tests, and the hidden ones do not show that it learnt more than those. */
function isOverfitted(run: Run, candidate: Candidate): boolean {
  if (candidate.copied.length === 0) return false;
  const { passed, total } = rateOf(run, candidate, "hidden");
  return total === 0 || (passed < total && passed <= rateOf(run, candidateAt(run, 0), "hidden").passed);
}

/** The most trials passed; then the highest score; then the later text. Undefined before the first score. */
export function bestCandidate(run: Run): number | undefined {
  if (scorecards(run).length === 0) return undefined;
  const ranked = run.candidates
    .flatMap((candidate, index) => {
      const isRanked = candidate.scorecard || (isMeasured(candidate) && !candidate.origin);
      if (!isRanked || isOverfitted(run, candidate)) return [];
      return { index, passed: rateOf(run, candidate).passed, score: candidate.scorecard?.overall ?? -1 };
    })
    .sort((a, b) => b.passed - a.passed || b.score - a.score || b.index - a.index);
  return ranked[0]?.index;
}

/** Why the tests speak against approving a text that the Judge has accepted. */
export function objectionTo(run: Run, index: number): { hold: Hold; reason: string } | undefined {
  const candidate = candidateAt(run, index);
  const { passed, total } = rateOf(run, candidate);
  if (total === 0) return undefined;
  const opening = "The Judge accepted this text, but";
  const trials = counted(total, repeatsOf(run) > 1 ? "trial" : "test");

  const best = bestCandidate(run) ?? 0;
  const bestPassed = rateOf(run, candidateAt(run, best)).passed;
  if (passed < bestPassed) {
    const rival = best === 0 ? "the first candidate" : `candidate ${best + 1}`;
    return {
      hold: "regression",
      reason: `${opening} it passes ${passed} of ${trials} and ${rival} passed ${bestPassed}.`,
    };
  }
  if (passed === 0) return { hold: "tests", reason: `${opening} it passes 0 of ${trials}.` };
  if (!isOverfitted(run, candidate)) return undefined;

  const hidden = rateOf(run, candidate, "hidden");
  const evidence =
    hidden.total === 0
      ? "with fewer than three tests none is hidden to show that it works on other inputs"
      : `it does no better on the hidden tests (${hidden.passed} of ${hidden.total})`;
  return {
    hold: "tests",
    reason: `${opening} it copies the data of ${counted(candidate.copied.length, "visible test")}, and ${evidence}.`,
  };
}

import type { Fix } from "../fixes.js";
import type { EventOf, Hold, Stage } from "./events.js";

export type Status = "active" | "paused" | "completed" | "capped" | "blocked";

/** One version of the prompt, and all that is known of it. */
export interface Candidate {
  readonly text: string;
  readonly findings: readonly string[];
  readonly deferred: EventOf<"written">["deferred"];
  /** In the tests' order, as far as they have been run. */
  readonly trials: readonly EventOf<"tried">[];
  readonly scorecard?: EventOf<"scored">;
  /** For a text made by fixes: the fixes, and the index of the approved candidate that they were made in. */
  readonly origin?: { fixes: Fix[]; base: number };
  readonly review?: EventOf<"reviewed">["results"];
}

/** One line of a run's history. */
export interface Step {
  stage: Stage | "fixes" | "user";
  outcome: string;
  file?: string;
  score?: number;
}

export interface Run {
  readonly start: EventOf<"started">;
  readonly updatedAt: string;
  /** The number of events so far. */
  readonly revision: number;
  readonly status: Status;
  readonly reason?: string | undefined;
  readonly hold?: Hold | undefined;
  readonly dispatch?: { id: string; stage: Stage } | undefined;
  readonly candidates: readonly Candidate[];
  /** Why the last output was rejected, until one is accepted. */
  readonly rejected?: readonly string[] | undefined;
  /** Rejections that count against the current step's retry. */
  readonly strikes: number;
  readonly executions: readonly string[];
  readonly decisions: readonly { question: string; answer: string }[];
  readonly history: readonly Step[];
  readonly artifacts: ReadonlyMap<string, string>;
  readonly final?: EventOf<"delivered"> | undefined;
  /** The index of the last candidate that was approved. */
  readonly approved?: number | undefined;
}

export function latest(run: Run): Candidate {
  return candidateAt(run, run.candidates.length - 1);
}

export function candidateAt(run: Run, index: number): Candidate {
  const candidate = run.candidates[index];
  if (!candidate) throw new TypeError(`Run ${run.start.id} has no candidate ${index}.`);
  return candidate;
}

/** Each Judge pass so far, in order. */
export function scorecards(run: Run): EventOf<"scored">[] {
  return run.candidates.flatMap(({ scorecard }) => scorecard ?? []);
}

export function testsPassed({ trials }: Candidate): number {
  return trials.filter(({ failed }) => failed.length === 0).length;
}

/** The work that the run's facts call for, whenever it is active. */
export function nextStage(run: Run): Stage {
  if (run.candidates.length === 0) return "metapod";
  const { trials, origin, scorecard } = latest(run);
  if (trials.length < run.start.tests.length) return "trial";
  if (origin) return "confirm";
  return scorecard ? "brian" : "judge";
}

/** The highest score; then the most tests passed; then the later text. Undefined before the first score. */
export function bestCandidate(run: Run): number | undefined {
  const ranked = run.candidates
    .flatMap((each, index) =>
      each.scorecard ? { index, score: each.scorecard.overall, tests: testsPassed(each) } : [],
    )
    .sort((a, b) => b.score - a.score || b.tests - a.tests || b.index - a.index);
  return ranked[0]?.index;
}

/** The fixes that a candidate holds, through every round of them. */
export function fixesIn(run: Run, index: number): Fix[] {
  const { origin } = candidateAt(run, index);
  return origin ? [...fixesIn(run, origin.base), ...origin.fixes] : [];
}

/** The approved candidate, while fixes may be made in it: after approval, or after other fixes failed. */
export function fixable(run: Run): number | undefined {
  return run.status === "completed" || run.hold === "confirmation" ? run.approved : undefined;
}

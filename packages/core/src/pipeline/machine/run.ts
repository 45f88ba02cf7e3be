import type { Fix } from "../fixes.js";
import type { EventOf, Hold, Stage } from "./events.js";

const DEFAULT_PASSES = 4;

export type Status = "active" | "paused" | "completed" | "capped" | "blocked";

/** One run of a candidate on one test. */
export interface Trial {
  readonly output: string;
  readonly failed: readonly string[];
  /** The output passed the other assertions, and its rubrics are still to be graded. */
  readonly needsGrade: boolean;
  /** Why a first grade was rejected. */
  readonly rejected?: readonly string[] | undefined;
}

/** One version of the prompt, and all that is known of it. */
export interface Candidate {
  readonly text: string;
  readonly findings: readonly string[];
  readonly deferred: EventOf<"written">["deferred"];
  /** In the tests' order, with a test's repeats side by side. Undefined for one that has not been run. */
  readonly trials: readonly (Trial | undefined)[];
  /** The indexes of the tests whose data the text holds. */
  readonly copied: readonly number[];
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
  /** For trials and grades it stands for all that are open, and `first` is the trial that has the bare id. */
  readonly dispatch?: { id: string; stage: Stage; first?: number | undefined } | undefined;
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
  /** Whether the promptfoo config of `final` has been made. */
  readonly exported?: boolean;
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

export function maxPasses({ start }: Run): number {
  return start.passes ?? DEFAULT_PASSES;
}

/** The work that the run's facts call for, whenever it is active. */
export function nextStage(run: Run): Stage {
  if (run.candidates.length === 0) return "metapod";
  const { trials, origin, scorecard } = latest(run);
  if (trials.includes(undefined)) return "trial";
  if (trials.some((trial) => trial?.needsGrade)) return "grade";
  if (origin) return "confirm";
  return scorecard ? "brian" : "judge";
}

/** What the Judge recommended when it scored this candidate, or the text that its fixes were made in. */
export function adviceOn(run: Run, index: number): string[] {
  const { origin, scorecard } = candidateAt(run, index);
  return origin ? adviceOn(run, origin.base) : (scorecard?.recommendations ?? []);
}

/** Whether the Judge has accepted the latest text, and the tests' results hold it back. */
export function isHeldByTests({ hold }: Run): boolean {
  return hold === "regression" || hold === "tests";
}

export function canRewrite(run: Run): boolean {
  return !latest(run).origin && scorecards(run).length < maxPasses(run);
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

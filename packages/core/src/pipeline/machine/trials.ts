// A candidate's trials are open all at once, and then so are its grades. One `dispatched` event opens them, and
// each has an id that is derived from that event's.
import type { Stage } from "./events.js";
import { latest, type Run } from "./run.js";

/** Above this, a candidate's trials share one line of the history and one file. */
const LISTED_TRIALS = 30;

export type TrialStage = "trial" | "grade";

/** What one dispatch asks for. */
export type Work = { stage: TrialStage; trial: number } | { stage: Exclude<Stage, TrialStage>; trial?: undefined };

export function isTrialStage(stage: Stage): stage is TrialStage {
  return stage === "trial" || stage === "grade";
}

export function repeatsOf({ start }: Run): number {
  return start.repeats ?? 1;
}

export function hasManyTrials(run: Run): boolean {
  return run.start.tests.length * repeatsOf(run) > LISTED_TRIALS;
}

export function testIndexOf(run: Run, trial: number): number {
  return Math.floor(trial / repeatsOf(run));
}

export function testOf(run: Run, trial: number): Run["start"]["tests"][number] {
  const test = run.start.tests[testIndexOf(run, trial)];
  if (!test) throw new TypeError(`Run ${run.start.id} has no trial ${trial}.`);
  return test;
}

function isOpen(run: Run, stage: TrialStage, trial: number): boolean {
  const { trials } = latest(run);
  return trial < trials.length && (stage === "trial" ? !trials[trial] : trials[trial]?.needsGrade === true);
}

/** The latest candidate's trials that wait for this stage. */
export function openTrials(run: Run, stage: Stage): number[] {
  return isTrialStage(stage) ? [...latest(run).trials.keys()].filter((trial) => isOpen(run, stage, trial)) : [];
}

/** The first keeps the bare id, which is what a host holds of a run that was stored in version 1. */
export function dispatchIdOf(run: Run, trial: number): string {
  const id = run.dispatch?.id ?? "";
  if (latest(run).trials[trial]?.rejected) return `${id}.${trial}.retry`;
  return trial === run.dispatch?.first ? id : `${id}.${trial}`;
}

export function firstOpenId(run: Run): string | undefined {
  const [trial] = run.dispatch ? openTrials(run, run.dispatch.stage) : [];
  return trial === undefined ? run.dispatch?.id : dispatchIdOf(run, trial);
}

/** Undefined unless that dispatch is open. */
export function workOf(run: Run, dispatchId: string): Work | undefined {
  if (!run.dispatch) return undefined;
  const { id, stage, first } = run.dispatch;
  if (!isTrialStage(stage)) return dispatchId === id ? { stage } : undefined;
  const trial = Number(dispatchId.split(".")[1] ?? first);
  const isTrial = Number.isInteger(trial) && trial >= 0 && isOpen(run, stage, trial);
  return isTrial && dispatchIdOf(run, trial) === dispatchId ? { stage, trial } : undefined;
}

import { cutText } from "../../kernel/index.js";
import type { Hold, RunEvent } from "./events.js";
import { resultFile } from "./file-names.js";
import { bestCandidate, objectionTo, rateOf } from "./results.js";
import { candidateAt, canRewrite, latest, maxPasses, nextStage, type Run, scorecards } from "./run.js";

const PLATEAU_PASS = 3;
const MAX_STRIKES = 2;

/** The time of a command, and an id for the dispatch that it may lead to. */
export interface Stamp {
  at: string;
  freshId: string;
}

export function dispatch(run: Run, { freshId }: Stamp): RunEvent[] {
  return [{ type: "dispatched", id: freshId, stage: nextStage(run) }];
}

export function pause(hold: Hold, reason: string, { at }: Stamp): RunEvent[] {
  return [{ type: "held", at, status: "paused", hold, reason }];
}

function block(run: Run, hold: Hold, reason: string, { at }: Stamp): RunEvent[] {
  return [{ type: "held", at, status: "blocked", hold, reason }, ...deliver(run, bestCandidate(run), false)];
}

export function cap(run: Run, reason: string): RunEvent[] {
  return [{ type: "ended", status: "capped", reason }, ...deliver(run, bestCandidate(run), false)];
}

export function approve(run: Run, reason?: string, candidate: number = run.candidates.length - 1): RunEvent[] {
  return [{ type: "ended", status: "completed", reason }, ...deliver(run, candidate, true)];
}

function deliver(run: Run, candidate: number | undefined, approved: boolean): RunEvent[] {
  if (candidate === undefined) return [];
  const { text, origin } = candidateAt(run, candidate);
  const file = resultFile(run, approved ? (origin ? "final-fixed" : "final") : "provisional", text);
  return [{ type: "delivered", candidate, approved, file }];
}

/** With nobody to ask, a run that is out of passes ends with its best text, approved if that had a STOP. */
function finish(run: Run): RunEvent[] {
  const reason = `The last of ${maxPasses(run)} Judge passes is used.`;
  const best = bestCandidate(run);
  if (best === undefined || candidateAt(run, best).scorecard?.verdict !== "STOP") return cap(run, reason);
  const objection = objectionTo(run, best);
  return objection ? cap(run, objection.reason) : approve(run, undefined, best);
}

function afterAcceptance(run: Run, stamp: Stamp): RunEvent[] {
  const objection = objectionTo(run, run.candidates.length - 1);
  if (!run.start.unattended) return objection ? pause(objection.hold, objection.reason, stamp) : approve(run);

  const { passed, total } = rateOf(run, latest(run), "visible");
  if (!objection && passed === total) return approve(run);
  return canRewrite(run) ? dispatch(run, stamp) : finish(run);
}

function afterScore(run: Run, stamp: Stamp): RunEvent[] {
  const passes = scorecards(run);
  if (passes.at(-1)?.verdict === "STOP") return afterAcceptance(run, stamp);
  const left = maxPasses(run) - passes.length;
  if (left <= 0) {
    const reason = `All ${maxPasses(run)} Judge passes were used without a STOP.`;
    return run.start.unattended ? finish(run) : cap(run, reason);
  }

  const [first = 0, last = 0] = [passes[0]?.overall, passes.at(-1)?.overall];
  const passesMore = rateOf(run, latest(run)).passed > rateOf(run, candidateAt(run, 0)).passed;
  if (passes.length !== PLATEAU_PASS || last > first || passesMore || run.start.unattended) return dispatch(run, stamp);
  const question =
    left === 1 ? "One rewrite is left: what should it change" : `${left} rewrites are left: what should they change`;
  const reason = `Pass ${PLATEAU_PASS} scored ${last}/10, no higher than pass 1 (${first}/10). ${question}, or should the run stop?`;
  return pause("plateau", reason, stamp);
}

/** What follows from a worker's answer. `run` already holds that answer. */
export function afterAnswer(run: Run, answer: RunEvent, stamp: Stamp): RunEvent[] {
  if (answer.type === "scored") return afterScore(run, stamp);
  // Its other trials or grades are still open.
  if (run.dispatch?.stage === nextStage(run)) return [];
  if (answer.type === "rejected" && run.strikes >= MAX_STRIKES) {
    return block(run, "contract", `The ${nextStage(run)} output broke its contract twice in a row.`, stamp);
  }
  if (answer.type !== "reviewed") return dispatch(run, stamp);
  const failures = answer.results.flatMap(({ passed, reason }, index) =>
    passed ? [] : `Replacement ${index + 1} failed confirmation: ${cutText(reason, 500)}`,
  );
  return failures.length > 0 ? block(run, "confirmation", failures.join("\n"), stamp) : afterAcceptance(run, stamp);
}

import { cutText } from "../../kernel/index.js";
import { promptfooConfig } from "../trials/promptfoo.js";
import type { Hold, RunEvent } from "./events.js";
import { promptfooFile, resultFile } from "./file-names.js";
import { bestCandidate, candidateAt, latest, nextStage, type Run, scorecards, testsPassed } from "./run.js";

const MAX_PASSES = 4;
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

export function approve(run: Run, reason?: string): RunEvent[] {
  return [{ type: "ended", status: "completed", reason }, ...deliver(run, run.candidates.length - 1, true)];
}

function deliver(run: Run, candidate: number | undefined, approved: boolean): RunEvent[] {
  if (candidate === undefined) return [];
  const { text, origin } = candidateAt(run, candidate);
  const file = resultFile(run, approved ? (origin ? "final-fixed" : "final") : "provisional", text);
  const delivered: RunEvent = { type: "delivered", candidate, approved, file };
  if (run.start.tests.length === 0) return [delivered];
  const config = promptfooConfig(text, run.start.tests);
  return [delivered, { type: "exported", file: promptfooFile(run, config), text: config }];
}

function approveUnlessWorse(run: Run, stamp: Stamp): RunEvent[] {
  const [before, after] = [testsPassed(candidateAt(run, 0)), testsPassed(latest(run))];
  if (after >= before) return approve(run);
  const reason = `The Judge accepted this text, but it passes ${after} of ${run.start.tests.length} tests and the first candidate passed ${before}.`;
  return pause("regression", reason, stamp);
}

function afterScore(run: Run, stamp: Stamp): RunEvent[] {
  const passes = scorecards(run);
  if (passes.at(-1)?.verdict === "STOP") return approveUnlessWorse(run, stamp);
  if (passes.length >= MAX_PASSES) return cap(run, `All ${MAX_PASSES} Judge passes were used without a STOP.`);
  const [first = 0, last = 0] = [passes[0]?.overall, passes.at(-1)?.overall];
  if (passes.length !== PLATEAU_PASS || last > first) return dispatch(run, stamp);
  const reason = `Pass ${PLATEAU_PASS} scored ${last}/10, no higher than pass 1 (${first}/10). One rewrite is left: what should it change, or should the run stop?`;
  return pause("plateau", reason, stamp);
}

/** What follows from a worker's answer. `run` already holds that answer. */
export function afterAnswer(run: Run, answer: RunEvent, stamp: Stamp): RunEvent[] {
  if (answer.type === "scored") return afterScore(run, stamp);
  if (answer.type === "rejected" && run.strikes >= MAX_STRIKES) {
    return block(run, "contract", `The ${nextStage(run)} output broke its contract twice in a row.`, stamp);
  }
  if (answer.type !== "reviewed") return dispatch(run, stamp);
  const failures = answer.results.flatMap(({ passed, reason }, index) =>
    passed ? [] : `Replacement ${index + 1} failed confirmation: ${cutText(reason, 500)}`,
  );
  return failures.length > 0 ? block(run, "confirmation", failures.join("\n"), stamp) : approveUnlessWorse(run, stamp);
}

import type { EventOf, RunEvent } from "./events.js";
import { type Candidate, candidateAt, latest, nextStage, type Run, type Step } from "./run.js";

type Answer = EventOf<"rejected" | "written" | "scored" | "tried" | "reviewed">;

const ACTIVE = { status: "active", reason: undefined, hold: undefined, final: undefined } as const;

function candidate(text: string, facts: Partial<Candidate> = {}): Candidate {
  return { text, findings: [], deferred: [], trials: [], ...facts };
}

export function begin(start: EventOf<"started">): Run {
  return {
    start,
    updatedAt: start.at,
    revision: 1,
    status: "active",
    candidates: start.mode === "optimize-only" ? [candidate(start.input)] : [],
    strikes: 0,
    executions: [],
    decisions: [],
    history: [],
    artifacts: new Map([[start.file, start.input]]),
  };
}

export function advance(run: Run, event: RunEvent): Run {
  return { ...run, ...changes(run, event), revision: run.revision + 1, ...("at" in event && { updatedAt: event.at }) };
}

function changes(run: Run, event: RunEvent): Partial<Run> {
  const withLatest = (facts: Partial<Candidate>): Candidate[] => run.candidates.with(-1, { ...latest(run), ...facts });
  switch (event.type) {
    case "started":
      return {};
    case "dispatched":
      return { dispatch: { id: event.id, stage: event.stage } };
    case "rejected":
      return { ...answered(run, event, { outcome: "rejected" }), rejected: event.reasons, strikes: run.strikes + 1 };
    case "written":
      return {
        ...answered(run, event, { outcome: "accepted" }),
        candidates: [...run.candidates, candidate(event.text, { findings: event.findings, deferred: event.deferred })],
      };
    case "scored":
      return {
        ...answered(run, event, { outcome: event.verdict, score: event.overall }),
        candidates: withLatest({ scorecard: event }),
      };
    case "tried":
      return {
        ...answered(run, event, { outcome: event.failed.length === 0 ? "PASS" : "FAIL" }),
        candidates: withLatest({ trials: [...latest(run).trials, event] }),
      };
    case "reviewed":
      return {
        ...answered(run, event, { outcome: event.results.every(({ passed }) => passed) ? "PASS" : "FAIL" }),
        candidates: withLatest({ review: event.results }),
      };
    case "fixed":
      return {
        ...ACTIVE,
        candidates: [...run.candidates, candidate(event.text, { origin: { fixes: event.fixes, base: event.base } })],
        history: [...run.history, { stage: "fixes", outcome: `${event.fixes.length} applied`, file: event.file }],
        artifacts: saved(run, event.file, event.text),
      };
    case "held":
      return { status: event.status, hold: event.hold, reason: event.reason, dispatch: undefined };
    case "decided":
      return {
        ...ACTIVE,
        strikes: run.status === "blocked" ? 0 : run.strikes,
        decisions: [...run.decisions, { question: run.reason ?? "", answer: event.decision }],
        history: [...run.history, { stage: "user", outcome: `decision (${event.channel})` }],
      };
    case "ended":
      return { status: event.status, reason: event.reason, dispatch: undefined, rejected: undefined };
    case "delivered":
      return {
        final: event,
        approved: event.approved ? event.candidate : run.approved,
        artifacts: saved(run, event.file, candidateAt(run, event.candidate).text),
      };
    case "exported":
      return { artifacts: saved(run, event.file, event.text) };
  }
}

function saved(run: Run, file: string, text: string): Run["artifacts"] {
  return new Map(run.artifacts).set(file, text);
}

function answered(
  run: Run,
  { executionId, file, output }: Answer,
  step: Pick<Step, "outcome" | "score">,
): Partial<Run> {
  return {
    dispatch: undefined,
    rejected: undefined,
    strikes: 0,
    executions: [...run.executions, executionId],
    history: [...run.history, { stage: run.dispatch?.stage ?? nextStage(run), ...step, file }],
    artifacts: saved(run, file, output),
  };
}

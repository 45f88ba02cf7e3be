import type { EventOf, RunEvent } from "./events.js";
import { isMeasured, rateOf } from "./results.js";
import { type Candidate, candidateAt, latest, nextStage, type Run, type Step, type Trial } from "./run.js";
import { hasManyTrials, openTrials, testIndexOf } from "./trials.js";

type Answer = EventOf<"rejected" | "written" | "scored" | "reviewed">;
type TrialAnswer = EventOf<"tried" | "graded" | "grade-rejected">;

const ACTIVE = { status: "active", reason: undefined, hold: undefined, final: undefined } as const;

function candidate({ tests, repeats = 1 }: Run["start"], text: string, facts: Partial<Candidate> = {}): Candidate {
  const trials = Array.from({ length: tests.length * repeats }, () => undefined);
  return { text, findings: [], deferred: [], copied: [], trials, ...facts };
}

export function begin(start: EventOf<"started">): Run {
  return {
    start,
    updatedAt: start.at,
    revision: 1,
    status: "active",
    candidates: start.mode === "optimize-only" ? [candidate(start, start.input)] : [],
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
      return { dispatch: { id: event.id, stage: event.stage, first: openTrials(run, event.stage)[0] } };
    case "rejected":
      return { ...answered(run, event, { outcome: "rejected" }), rejected: event.reasons, strikes: run.strikes + 1 };
    case "written": {
      const { text, findings, deferred, copied = [] } = event;
      return {
        ...answered(run, event, { outcome: "accepted" }),
        candidates: [...run.candidates, candidate(run.start, text, { findings, deferred, copied })],
      };
    }
    case "scored":
      return {
        ...answered(run, event, { outcome: event.verdict, score: event.overall }),
        candidates: withLatest({ scorecard: event }),
      };
    case "tried":
    case "graded":
    case "grade-rejected":
      return trialAnswered(run, event);
    case "reviewed":
      return {
        ...answered(run, event, { outcome: event.results.every(({ passed }) => passed) ? "PASS" : "FAIL" }),
        candidates: withLatest({ review: event.results }),
      };
    case "fixed": {
      const facts = { origin: { fixes: event.fixes, base: event.base }, copied: candidateAt(run, event.base).copied };
      return {
        ...ACTIVE,
        candidates: [...run.candidates, candidate(run.start, event.text, facts)],
        history: [...run.history, { stage: "fixes", outcome: `${event.fixes.length} applied`, file: event.file }],
        artifacts: saved(run, event.file, event.text),
      };
    }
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
        exported: false,
        approved: event.approved ? event.candidate : run.approved,
        artifacts: saved(run, event.file, candidateAt(run, event.candidate).text),
      };
    case "exported":
      return { exported: true, artifacts: saved(run, event.file, event.text) };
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

function trialAfter(event: TrialAnswer, before: Trial | undefined): Trial {
  if (event.type === "tried")
    return { output: event.output, failed: event.failed, needsGrade: event.needsGrade ?? false };
  const output = before?.output ?? "";
  if (event.type === "graded") return { output, failed: event.failed, needsGrade: false };
  return { output, failed: [], needsGrade: true, rejected: event.reasons };
}

function outcomeOf({ failed, needsGrade, rejected }: Trial): string {
  if (rejected) return "rejected";
  if (needsGrade) return "awaits its grade";
  return failed.length === 0 ? "PASS" : "FAIL";
}

/** The dispatch stays open for the candidate's other trials. */
function trialAnswered(run: Run, event: TrialAnswer): Partial<Run> {
  const { executionId, file, output } = event;
  const before = latest(run);
  const index = event.trial ?? before.trials.indexOf(undefined);
  const trial = trialAfter(event, before.trials[index]);
  const after = { ...before, trials: before.trials.with(index, trial) };
  const facts = { candidates: run.candidates.with(-1, after), executions: [...run.executions, executionId] };

  if (!hasManyTrials(run)) {
    const step: Step = { stage: event.type === "tried" ? "trial" : "grade", outcome: outcomeOf(trial), file };
    return { ...facts, history: [...run.history, step], artifacts: saved(run, file, output) };
  }
  if (!isMeasured(after)) return facts;
  const { passed, total } = rateOf(run, after);
  const lines = after.trials.map((each, at) =>
    JSON.stringify({ test: testIndexOf(run, at) + 1, failed: each?.failed, output: each?.output }),
  );
  return {
    ...facts,
    history: [...run.history, { stage: "trial", outcome: `${passed} of ${total} passed`, file }],
    artifacts: saved(run, file, `${lines.join("\n")}\n`),
  };
}

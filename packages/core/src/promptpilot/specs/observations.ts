// The findings that only a spec can have.
import type { Observation, Work } from "../../verdict/index.js";
import { specPath, type Task } from "./load.js";
import { loosenings } from "./loosened.js";

type OwnObservations = NonNullable<Work["observations"]>;

/** Cutting a question from the file does not answer it. */
export function blockingQuestions({ spec, approved }: Task): string[] {
  const blocking = [...approved.openQuestions, ...spec.openQuestions].filter((question) => question.blocking);
  return [...new Set(blocking.map(({ question }) => question))];
}

export function questionObservation({ spec }: Task, question: string): Observation {
  return {
    content: `${spec.id} ${question}`,
    message: `A blocking question is open: ${question}`,
    fix: "Ask the user, and pass the answer to update_task_spec.",
    approvable: false,
  };
}

function handEdits({ spec, approved }: Task): OwnObservations {
  const edits = loosenings(approved, spec).join("; ");
  if (!edits) return [];
  const message = `The spec file was edited by hand: it ${edits}.`;
  const fix = "The spec as approved holds until the user approves the edit.";
  return [{ kind: "spec-edited", file: specPath(spec.id), content: edits, message, fix }];
}

function stateOf({ spec, work }: Task): OwnObservations {
  if (!work) {
    const message = "This spec has no baseline, so commits and ignored files cannot be checked.";
    return [{ kind: "no-baseline", message, fix: "Call record_baseline before editing.", approvable: false }];
  }
  if (!work.closedAt || work.settledAt) return [];
  const message = `Spec ${spec.id} was closed unfinished, on the agent's word alone.`;
  const fix = "The user can confirm it with `plumbline approve`.";
  return [{ kind: "closed-unfinished", content: spec.id, message, fix, needsPerson: true }];
}

export function observationsOf(task: Task): OwnObservations {
  const questions = blockingQuestions(task).map((question) => ({
    ...questionObservation(task, question),
    kind: "question-open" as const,
  }));
  return [...stateOf(task), ...handEdits(task), ...questions];
}

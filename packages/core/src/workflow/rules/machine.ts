import { type Machine, Refusal } from "../../kernel/index.js";
import { type Decided, type Plan, WorkflowEvent } from "./events.js";
import type { ChangeFact } from "./facts.js";
import { noticeFiles } from "./file-rules.js";
import { type Attempt, checkpointOnEntry, judge } from "./gate.js";
import { assertCurrent, assertOpen, evolve, type Workflow } from "./state.js";

/** `turn` is how many phases were complete when the server looked, or when the person was asked. */
export type WorkflowCommand =
  | { type: "start"; plan: Plan }
  | ({ type: "submit"; turn: number } & Attempt)
  | { type: "read"; paths: readonly string[]; changes: ChangeFact[] }
  | { type: "decide"; turn: number; decided: Decided };

export const workflowMachine: Machine<Workflow | undefined, WorkflowCommand, WorkflowEvent> = {
  name: "workflow",
  version: 1,
  initial: undefined,
  event: WorkflowEvent,
  decide,
  evolve,
};

function decide(workflow: Workflow | undefined, command: WorkflowCommand): WorkflowEvent[] {
  if (command.type === "start") {
    if (workflow) throw new Refusal("workflow-exists", `${workflow.plan.id} already exists.`, "Call again.");
    const started = { type: "started" as const, plan: command.plan };
    return [started, ...checkpointOnEntry(evolve(undefined, started) as Workflow)];
  }
  if (!workflow) throw new Refusal("workflow-not-found", "The workflow has been removed.", "Start a new one.");
  assertOpen(workflow);
  if (command.type === "read") return noticeFiles(workflow, command.paths, command);
  if (command.turn !== workflow.completed.length) {
    const message = "Another call completed a phase while this one was under way.";
    throw new Refusal("workflow-moved", message, "Call workflow_status, and go on from there.");
  }
  if (command.type === "decide") return [command.decided];
  assertCurrent(workflow, command.submission.phase);
  return judge(workflow, command);
}

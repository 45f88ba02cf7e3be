import { cutText, foldName, Refusal } from "../../kernel/index.js";
import type {
  CheckFact,
  Completed,
  Decided,
  Finished,
  Paused,
  Phase,
  Plan,
  Waivable,
  WorkflowEvent,
} from "./events.js";

export type WorkflowStatus = "active" | "needs-user" | "completed" | "completed-with-waivers" | "abandoned";
export type TddStep = "red" | "green" | "refactor";

export interface Workflow {
  readonly plan: Plan;
  /** The index of the current phase. */
  readonly position: number;
  /** The step that the TDD cycle is at, or will start with. */
  readonly step: TddStep;
  readonly completed: readonly Completed[];
  /** Failed attempts for each limit, since a person last let the work go on. */
  readonly failures: Readonly<Plan["limits"]>;
  /** The checks of the current phase's last failed attempt. */
  readonly lastAttempt: readonly CheckFact[];
  readonly read: ReadonlySet<string>;
  readonly readLate: readonly string[];
  readonly changedEarly: readonly string[];
  readonly decisions: readonly Decided[];
  readonly pause?: Paused | undefined;
  readonly finished?: Finished;
}

export function evolve(state: Workflow | undefined, event: WorkflowEvent): Workflow | undefined {
  if (event.type !== "started") return state && advance(state, event);
  const empty = { completed: [], lastAttempt: [], readLate: [], changedEarly: [], decisions: [] };
  const failures = { TEST: 0, LINT: 0, ITERATE: 0 };
  return { ...empty, plan: event.plan, position: 0, step: "red", failures, read: new Set() };
}

export function advance(workflow: Workflow, event: Exclude<WorkflowEvent, { type: "started" }>): Workflow {
  const limit = limitOf(workflow);
  const withFailures = (count: number): Workflow["failures"] => ({ ...workflow.failures, [limit]: count });
  switch (event.type) {
    case "completed":
      return {
        ...workflow,
        ...placeAfter(workflow, event),
        completed: [...workflow.completed, event],
        lastAttempt: [],
      };
    case "failed":
      return { ...workflow, failures: withFailures(workflow.failures[limit] + 1), lastAttempt: event.checks };
    case "read": {
      const read = new Set([...workflow.read, ...event.paths]);
      return { ...workflow, read, readLate: [...workflow.readLate, ...event.late] };
    }
    case "changed-early":
      return { ...workflow, changedEarly: [...workflow.changedEarly, ...event.paths] };
    case "paused":
      return { ...workflow, pause: event };
    case "decided": {
      const failures = workflow.pause?.cause === "limit" ? withFailures(0) : workflow.failures;
      return { ...workflow, failures, pause: undefined, decisions: [...workflow.decisions, event] };
    }
    case "finished":
      return { ...workflow, finished: event };
  }
}

function placeAfter({ position, step }: Workflow, event: Completed): Pick<Workflow, "position" | "step"> {
  const again = event.phase === "TEST" && event.step && (event.step === "red" ? "green" : event.next);
  return again && again !== "done" ? { position: position - 1, step: again } : { position: position + 1, step };
}

export function statusOf(workflow: Workflow): WorkflowStatus {
  if (workflow.decisions.at(-1)?.decision === "abandon") return "abandoned";
  if (!workflow.finished) return workflow.pause ? "needs-user" : "active";
  // An approval given through another server is a waiver too, unless it covers work from before this one.
  const approved = workflow.finished.approvedFindings.some(({ since }) => since !== "head");
  const hasFailure = workflow.completed.at(-1)?.checks.some(({ status }) => status !== "passed");
  return approved || hasFailure || waiversOf(workflow).length > 0 ? "completed-with-waivers" : "completed";
}

export function isOpen(workflow: Workflow): boolean {
  return ["active", "needs-user"].includes(statusOf(workflow));
}

/** The last phase stays current once the workflow has ended. */
export function phaseOf({ plan, position }: Workflow): Phase {
  return plan.phases[Math.min(position, plan.phases.length - 1)] as Phase;
}

export function isLastPhase({ plan, position }: Workflow): boolean {
  return position === plan.phases.length - 1;
}

/** Undefined outside the TDD cycle. */
export function stepOf({ plan: { cycleAt }, position, step }: Workflow): TddStep | undefined {
  return cycleAt !== undefined && (position === cycleAt || position === cycleAt + 1) ? step : undefined;
}

export function isRedTest(workflow: Workflow): boolean {
  return stepOf(workflow) === "red" && phaseOf(workflow).name === "TEST";
}

/** Every gate but TEST and LINT spends ITERATE's attempts. */
export function limitOf(workflow: Workflow): keyof Plan["limits"] {
  const { name } = phaseOf(workflow);
  return name === "TEST" || name === "LINT" ? name : "ITERATE";
}

export function attemptsLeft(workflow: Workflow): number {
  return Math.max(workflow.plan.limits[limitOf(workflow)] - workflow.failures[limitOf(workflow)], 0);
}

/** -1 for a workflow that writes no code. */
export function firstWrite({ plan }: Workflow): number {
  return plan.phases.findIndex(({ name }) => name === "WRITE_OR_REFACTOR");
}

export function waiversOf({ decisions }: Workflow): Waivable[] {
  return decisions.flatMap(({ waived }) => waived);
}

export function lastRedBaseline({ completed }: Workflow): string | undefined {
  return completed.findLast(({ redBaseline }) => redBaseline)?.redBaseline;
}

export function assertOpen(workflow: Workflow): void {
  if (isOpen(workflow)) return;
  const message = `Workflow ${workflow.plan.id} has ended: it is ${statusOf(workflow)}.`;
  throw new Refusal("workflow-ended", message, "Start a new workflow for further work.");
}

/** Refuses unless the workflow is waiting for this very phase. */
export function assertCurrent(workflow: Workflow, named: string): void {
  assertOpen(workflow);
  if (workflow.pause) {
    const fix = "Ask the user, then record their answer with workflow_decide: continue, waive or abandon.";
    throw new Refusal("needs-user", `The workflow waits for the user. ${workflow.pause.reason}`, fix);
  }
  const { name } = phaseOf(workflow);
  if (foldName(name) === foldName(named)) return;
  const cause = foldName(named) === "setup" ? "The server has done SETUP itself" : `${cutText(named, 100)} is not due`;
  const fix = `Submit ${name}; workflow_status says what it needs.`;
  throw new Refusal("wrong-phase", `${cause}: the current phase is ${name}.`, fix, { currentPhase: name });
}

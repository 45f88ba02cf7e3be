import { type Machine, Refusal } from "../kernel/index.js";
import { type Change, changeSchema, type Effect } from "./change.js";
import type { PlanLimits } from "./limits.js";
import { addTasks, importPlan } from "./rules/add.js";
import { changeGoal, setGoal } from "./rules/goals.js";
import { deleteTasks, modifyTask } from "./rules/modify.js";
import type { RuleInput } from "./rules/rule-input.js";
import { claimTask, updateStatuses } from "./rules/statuses.js";
import { undoChange } from "./rules/undo.js";
import { EMPTY_PLAN, evolve, liveLease, type PlanState } from "./state.js";
import { allFinished } from "./task-status.js";

// Pruning closes a plan and then removes it. If it dies in between, the plan opens again after this long.
const CLOSED_MS = 60_000;

function isClosed(state: PlanState, now: number): boolean {
  return state.last.action === "close" && now < state.last.at + CLOSED_MS;
}

export function isStale(state: PlanState, idleSince: number): boolean {
  const nothingOpen = allFinished(state) || (!state.goal && state.tasks.length === 0);
  return nothingOpen && (state.last.at <= idleSince || state.last.action === "close");
}

/** Each gives what the change does, or nothing when there is nothing to change. */
const RULES = {
  "set-goal": setGoal,
  "change-goal": changeGoal,
  add: addTasks,
  import: importPlan,
  update: updateStatuses,
  claim: claimTask,
  modify: modifyTask,
  delete: deleteTasks,
  undo: undoChange,
  renew: (_input: RuleInput, _request: object) => undefined,
  // Of two that prune at once only one may remove the plan: the other could remove its successor.
  close: ({ state, now }: RuleInput, { idleSince }: { idleSince: number }) =>
    isStale(state, idleSince) && !isClosed(state, now) ? {} : undefined,
} satisfies Record<Change["action"], (input: RuleInput, request: never) => Effect | undefined>;

export type Request = {
  [Action in keyof typeof RULES]: { action: Action; agent?: string | undefined } & Parameters<
    (typeof RULES)[Action]
  >[1];
}[keyof typeof RULES];

export type Command = Request & { now: number; limits: PlanLimits };

export function ruleInputOf(
  state: PlanState,
  { now, agent, limits }: Pick<Command, "now" | "agent" | "limits">,
): RuleInput {
  return { state, now, agent, limits, number: state.last.number + 1 };
}

function decide(state: PlanState, command: Command): Change[] {
  const { action, now, agent, limits } = command;
  if (action !== "close" && isClosed(state, now)) {
    throw new Refusal("plan-closing", "This plan is finished and is being pruned.", "Call again in a moment.");
  }
  const rule = RULES[action] as (input: RuleInput, request: Request) => Effect | undefined;
  const effect = rule(ruleInputOf(state, command), command);
  const holds = action === "claim" || liveLease(state, agent, now) !== undefined;
  if (!effect && !holds) return [];
  const leaseUntil = holds ? now + Math.ceil(limits.claimMinutes * 60_000) : undefined;
  return [{ action: effect ? action : "renew", at: now, agent, leaseUntil, ...effect }];
}

let machine: Machine<PlanState, Command, Change> | undefined;

/** Made on first use: building the schema would slow every start. */
export function planMachine(): Machine<PlanState, Command, Change> {
  machine ??= {
    name: "planning",
    version: 1,
    initial: EMPTY_PLAN,
    event: changeSchema(),
    decide,
    evolve,
    snapshot: {
      // A server that knows no priorities writes version 1, without them.
      version: 2,
      save: (state) => ({ ...state, places: {} }),
      load: (saved) => saved as PlanState,
    },
  };
  return machine;
}

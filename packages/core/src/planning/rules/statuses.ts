import { counted } from "../../kernel/counted.js";
import { Refusal } from "../../kernel/index.js";
import { type Effect, editsFor, isSameCheck, type Task, type TaskStatus } from "../change.js";
import type { Proof } from "../checks.js";
import { findTask } from "../ids.js";
import { assertSome, boundedText } from "../limits.js";
import { byPriority } from "../priority.js";
import { blockersOf, holderOf, isFinished, statusOf, tasksWith } from "../standing.js";
import { type PlanState, withEffect } from "../state.js";
import { openWork } from "../views/progress.js";
import { duration, excerpt, mention, some } from "../views/text.js";
import type { Turn } from "./turn.js";

export interface StatusUpdate {
  taskId: string;
  status: TaskStatus;
  note?: string | undefined;
}

export function assertMayMove(turn: Turn, task: Task): void {
  const holder = holderOf(turn, task);
  if (!holder || holder.agent === turn.agent) return;
  throw new Refusal(
    "task-claimed",
    `${mention(task)} is held by "${excerpt(holder.agent, 100)}", whose claim expires in ${duration(holder.until - turn.now)} unless renewed.`,
    "Only the holder can change its status. If that is you, pass that name as agent; if not, take other work with claim_task.",
  );
}

export function assertUnblocked(state: PlanState, task: Task): void {
  const blockers = blockersOf(state, task);
  if (blockers.length === 0) return;
  throw new Refusal(
    "task-blocked",
    `${mention(task)} depends on unfinished work: ${some(blockers, 5, mention)}.`,
    "Complete or cancel that first.",
  );
}

/** The change, and the tasks that it completes. All rules hold but the one about checks. */
export function proposeStatuses(
  turn: Turn,
  updates: readonly StatusUpdate[],
  remark?: Task["remark"],
): { effect?: Effect; completes: Task[] } {
  assertSome(updates, "tasks");
  const wanted = new Map<Task, StatusUpdate>();
  for (const update of updates) {
    const task = findTask(turn.state, update.taskId);
    wanted.set(task, { ...update, note: update.note ?? wanted.get(task)?.note });
  }
  const edited = [...wanted].flatMap(([task, { status, note }]) => {
    assertMayMove(turn, task);
    const moves = status !== statusOf(turn, task);
    // A note explains a status, so it does not outlive it. The history keeps it.
    const kept = moves ? "" : task.note;
    const fields = { note: note === undefined ? kept : boundedText("note", note, turn.limits, "maxTaskLength") };
    const verified = status === "completed" && task.checks.length > 0;
    const claim = moves || status === "pending" ? null : task.claim;
    // Null clears it, where a missing field would not outlast the log.
    const remarked = verified && remark ? { remark } : task.remark && { remark: null };
    return editsFor(task, { ...fields, status, claim, ...(moves && { verified, ...remarked }) }, turn.number);
  });
  const completes = [...wanted].flatMap(([task, { status }]) =>
    status === "completed" && task.status !== status ? [task] : [],
  );
  // Against the result, so that one call may complete a task and what it waits for, in any order.
  const dependents = completes.filter((task) => task.dependsOn.length > 0);
  const after = dependents.length > 0 ? withEffect(turn.state, { edited }) : turn.state;
  for (const task of dependents) assertUnblocked(after, task);
  return { effect: edited.length > 0 ? { edited } : undefined, completes };
}

export function updateStatuses(
  turn: Turn,
  { updates, passed, remark }: { updates: readonly StatusUpdate[] } & Proof,
): Effect | undefined {
  const { effect, completes } = proposeStatuses(turn, updates, remark);
  const unproven = completes.find((task) => task.checks.some((pin) => !passed.some((it) => isSameCheck(it, pin))));
  if (!unproven) return effect;
  throw new Refusal(
    "check-needed",
    `${mention(unproven)} has checks that have not passed yet.`,
    "Call again to run them.",
  );
}

export function claimTask(
  turn: Turn,
  { taskId, agent }: { taskId?: string | undefined; agent: string },
): Effect | undefined {
  const { state, number } = turn;
  const task = taskId === undefined ? byPriority(tasksWith(turn, "ready"))[0] : findTask(state, taskId);
  if (!task) throw nothingReady(turn);
  assertMayMove(turn, task);
  if (holderOf(turn, task)) return undefined;
  if (isFinished(task)) {
    throw new Refusal(
      "task-finished",
      `${mention(task)} is already ${task.status}.`,
      "Leave task_id out to take the next ready task, or reopen this one with update_task_statuses.",
    );
  }
  assertUnblocked(state, task);
  return { edited: editsFor(task, { status: "in_progress", claim: { agent, since: number } }, number) };
}

function nothingReady(turn: Turn): Refusal {
  const open = openWork(turn);
  return open
    ? new Refusal(
        "nothing-ready",
        `No task is ready: ${open}.`,
        "Call again when other work has finished, or retry a failed task by its task_id.",
      )
    : new Refusal(
        "nothing-ready",
        `No task is ready: the plan has ${counted(turn.state.tasks.length, "task")} and none is open.`,
        "Stop here, or add work with add_tasks.",
      );
}

import { counted } from "../../kernel/counted.js";
import { Refusal } from "../../kernel/index.js";
import { type Effect, editsFor, isSameCheck, type Task, type TaskFields, type TaskStatus } from "../change.js";
import type { PassedChecks } from "../checks.js";
import type { CompletionRecord } from "../completion.js";
import { findTask } from "../ids.js";
import { assertSome, boundedText } from "../limits.js";
import { byPriority } from "../priority.js";
import { type PlanState, withEffect } from "../state.js";
import { blockersOf, holderOf, isFinished, statusOf, tasksWith } from "../task-status.js";
import { openWork } from "../views/progress.js";
import { duration, excerpt, mention, some } from "../views/text.js";
import type { RuleInput } from "./rule-input.js";

export interface StatusUpdate {
  taskId: string;
  status: TaskStatus;
  note?: string | undefined;
}

/** What the caller's worktree says. `completions` are by the task's key. */
export interface GitFacts {
  head?: string | undefined;
  completions?: Readonly<Record<number, CompletionRecord>> | undefined;
}

/** The first start counts, so that starting again hides no commit. Reopening a task forgets both. */
function gitFields(task: Task, status: TaskStatus, { head, completions }: GitFacts): TaskFields {
  if (status === "completed") return { completion: completions?.[task.key] };
  const kept = task.status === "completed" ? undefined : task.startCommit;
  return { completion: null, startCommit: kept ?? (status === "in_progress" ? head : null) };
}

export function assertMayMove(input: RuleInput, task: Task): void {
  const holder = holderOf(input, task);
  if (!holder || holder.agent === input.agent) return;
  throw new Refusal(
    "task-claimed",
    `${mention(task)} is held by "${excerpt(holder.agent, 100)}", whose claim expires in ${duration(holder.until - input.now)} unless renewed.`,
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
  input: RuleInput,
  updates: readonly StatusUpdate[],
  { remark, ...git }: GitFacts & Pick<PassedChecks, "remark"> = {},
): { effect?: Effect; completes: Task[] } {
  assertSome(updates, "tasks");
  const wanted = new Map<Task, StatusUpdate>();
  for (const update of updates) {
    const task = findTask(input.state, update.taskId);
    wanted.set(task, { ...update, note: update.note ?? wanted.get(task)?.note });
  }
  const edited = [...wanted].flatMap(([task, { status, note }]) => {
    assertMayMove(input, task);
    const moves = status !== statusOf(input, task);
    // A note explains a status, so it does not outlive it. The history keeps it.
    const kept = moves ? "" : task.note;
    const fields = { note: note === undefined ? kept : boundedText("note", note, input.limits, "maxTaskLength") };
    const verified = status === "completed" && task.checks.length > 0;
    const claim = moves || status === "pending" ? null : task.claim;
    const moved = moves && { verified, remark: verified ? remark : null, ...gitFields(task, status, git) };
    return editsFor(task, { ...fields, status, claim, ...moved }, input.number);
  });
  const completes = [...wanted].flatMap(([task, { status }]) =>
    status === "completed" && task.status !== status ? [task] : [],
  );
  // Against the result, so that one call may complete a task and what it waits for, in any order.
  const dependents = completes.filter((task) => task.dependsOn.length > 0);
  const after = dependents.length > 0 ? withEffect(input.state, { edited }) : input.state;
  for (const task of dependents) assertUnblocked(after, task);
  return { effect: edited.length > 0 ? { edited } : undefined, completes };
}

export function updateStatuses(
  input: RuleInput,
  { updates, passed, ...facts }: { updates: readonly StatusUpdate[] } & PassedChecks & GitFacts,
): Effect | undefined {
  const { effect, completes } = proposeStatuses(input, updates, facts);
  const unchecked = completes.find((task) => task.checks.some((pin) => !passed.some((it) => isSameCheck(it, pin))));
  if (!unchecked) return effect;
  throw new Refusal(
    "check-needed",
    `${mention(unchecked)} has checks that have not passed yet.`,
    "Call again to run them.",
  );
}

export function claimTask(
  input: RuleInput,
  { taskId, agent, head }: { taskId?: string | undefined; agent: string } & Pick<GitFacts, "head">,
): Effect | undefined {
  const { state, number } = input;
  const task = taskId === undefined ? byPriority(tasksWith(input, "ready"))[0] : findTask(state, taskId);
  if (!task) throw nothingReady(input);
  assertMayMove(input, task);
  if (holderOf(input, task)) return undefined;
  if (isFinished(task)) {
    throw new Refusal(
      "task-finished",
      `${mention(task)} is already ${task.status}.`,
      "Leave task_id out to take the next ready task, or reopen this one with update_task_statuses.",
    );
  }
  assertUnblocked(state, task);
  const status = "in_progress";
  const fields = { status, claim: { agent, since: number }, ...gitFields(task, status, { head }) } as const;
  return { edited: editsFor(task, fields, number) };
}

function nothingReady(input: RuleInput): Refusal {
  const open = openWork(input);
  return open
    ? new Refusal(
        "nothing-ready",
        `No task is ready: ${open}.`,
        "Call again when other work has finished, or retry a failed task by its task_id.",
      )
    : new Refusal(
        "nothing-ready",
        `No task is ready: the plan has ${counted(input.state.tasks.length, "task")} and none is open.`,
        "Stop here, or add work with add_tasks.",
      );
}

import { Refusal } from "../../kernel/index.js";
import type { Effect, NumberedChange, Task, TaskEdit } from "../change.js";
import { assertRoomFor } from "../limits.js";
import { idsOf, type PlanState, taskById, taskByKey, withEffect } from "../state.js";
import { mention } from "../views/text.js";
import { assertNoCycle } from "./dependencies.js";
import { assertNoDuplicates, renamed } from "./modify.js";
import type { RuleInput } from "./rule-input.js";
import { assertMayMove, assertUnblocked } from "./statuses.js";

/** Reverses a change. Revisions go back too, so the change before it can be undone next. */
export function undoChange(input: RuleInput, { number, change }: NumberedChange): Effect {
  const { state } = input;
  const refuse = (cause: string): Refusal =>
    new Refusal(
      "undo-conflict",
      `Change #${number} cannot be undone: ${cause}.`,
      "Undo the later changes first (get_history lists them), or make the correction as a new change.",
    );
  const untouched = ({ key, id }: Pick<Task, "key" | "id">, revision: number | undefined): Task => {
    const task = taskByKey(state, key);
    if (!task) throw refuse(`a later change removed task ${id}`);
    if (task.revision === revision) return task;
    throw refuse(`a later change${task.revision > number ? `, #${task.revision},` : ""} touched ${mention(task)}`);
  };

  if (state.goal && number < state.goal.since) throw refuse(`a later change, #${state.goal.since}, archived its work`);
  if (change.goal && state.goal?.revision !== change.goal.to?.revision) throw refuse("a later change touched the goal");

  const added = change.removed ?? [];
  const removed = (change.added ?? []).map((task) => untouched(task, task.revision));
  const edits = (change.edited ?? []).map((edit) => ({ edit, task: untouched(edit, edit.to.revision) }));
  const goal = change.goal && { from: change.goal.to, to: change.goal.from };
  const effect = { undoes: number, goal, added, removed, edited: edits.map(({ edit, task }) => reversed(edit, task)) };

  const remaining = withEffect(state, { removed });
  const obstacle = obstacleTo(remaining, effect);
  if (obstacle) throw refuse(obstacle);
  if (added.length > 0) assertRoomFor(remaining.tasks.length + added.length, input.limits);

  const after = withEffect(state, effect);
  const restored = [...added, ...edits.flatMap(({ task }) => taskByKey(after, task.key) ?? [])];
  assertNoDuplicates(after, restored);
  assertNoCycle(after, restored);
  for (const { edit, task } of edits) {
    if (edit.from.status || edit.from.claim !== undefined) assertMayMove(input, task);
    if (edit.from.status === "completed") assertMayComplete(after, task);
  }
  return effect;
}

function reversed({ key, from, to }: TaskEdit, task: Task): TaskEdit {
  if (from.id === undefined) return { key, id: task.id, from: to, to: from };
  // The ID that the change made has been handed out, so it goes on resolving.
  return { key, id: from.id, from: { ...to, formerIds: task.formerIds }, to: { ...from, ...renamed(task, from.id) } };
}

/** What later changes put in the way without touching the change's own tasks. */
function obstacleTo(remaining: PlanState, { goal, added = [], removed = [] }: Effect): string | undefined {
  const [first] = remaining.tasks;
  if (goal && added.length > 0 && first) return `a later change added ${mention(first)} to the plan`;
  const gone = new Set(removed.map((task) => task.key));
  const dependent = remaining.tasks.find((task) => task.dependsOn.some((key) => gone.has(key)));
  if (dependent) return `a later change made ${mention(dependent)} depend on its tasks`;
  const reusedId = added.flatMap(idsOf).find((id) => taskById(remaining, id));
  return reusedId && `a later change added a task with the ID ${reusedId}`;
}

function assertMayComplete(after: PlanState, task: Task): void {
  assertUnblocked(after, task);
  if (task.checks.length === 0) return;
  throw new Refusal(
    "check-needed",
    `Undoing that would complete ${mention(task)} without running its checks.`,
    "Complete it with update_task_statuses, which runs them.",
  );
}

import { Refusal } from "../../kernel/index.js";
import { type Effect, editsFor, isSameCheck, type PinnedCheck, type Task, type TaskFields } from "../change.js";
import { duplicatesOf, findTask, idFor, textKey } from "../ids.js";
import { assertSome } from "../limits.js";
import { DEFAULT_PRIORITY } from "../priority.js";
import { idsOf, type PlanState, taskById, withEffect } from "../state.js";
import { mention } from "../views/text.js";
import { type TaskDraft, validText } from "./add.js";
import { assertNoCycle, dependencyResolver } from "./dependencies.js";
import type { RuleInput } from "./rule-input.js";

type Modification = Partial<Pick<TaskDraft, "title" | "description" | "dependsOn" | "checks" | "priority">> & {
  taskId: string;
};

/** The fields that give a task this ID and keep its others resolving. */
export function renamed(task: Task, id: string): TaskFields {
  return { id, formerIds: idsOf(task).filter((former) => former !== id) };
}

export function assertNoDuplicates(state: PlanState, tasks: readonly Task[]): void {
  const keys = new Set(tasks.map((task) => task.key));
  const duplicates = duplicatesOf(
    state.tasks.filter((task) => !keys.has(task.key)),
    tasks,
  );
  for (const task of tasks) {
    const duplicate = duplicates.get(textKey(task));
    if (!duplicate) continue;
    throw new Refusal(
      "duplicate-task",
      `${mention(duplicate)} already has that title and description.`,
      "Use that task, or word one of the two differently.",
    );
  }
}

function reworded({ state, limits }: RuleInput, task: Task, { title, description }: Modification): TaskFields {
  if (title === undefined && description === undefined) return {};
  const text = validText({ title: title ?? task.title, description: description ?? task.description }, limits);
  if (textKey(text) === textKey(task)) return {};
  assertNoDuplicates(state, [{ ...task, ...text }]);
  const isTaken = (id: string): boolean => id === task.id || (taskById(state, id) ?? task) !== task;
  return { ...text, ...renamed(task, idFor(text, isTaken)) };
}

/** The fields that pin these checks, and keep on show the pins that they displace. */
function repinned(task: Task, checks: PinnedCheck[]): TaskFields {
  const without = (pins: PinnedCheck[], others: PinnedCheck[]): PinnedCheck[] =>
    pins.filter((pin) => !others.some((other) => isSameCheck(pin, other)));
  if (task.status === "completed" && without(checks, task.checks).length > 0) {
    throw new Refusal(
      "task-finished",
      `${mention(task)} is completed, so a new check would never run.`,
      "Reopen it with update_task_statuses first.",
    );
  }
  return { checks, formerChecks: without([...task.formerChecks, ...task.checks], checks) };
}

export function modifyTask(input: RuleInput, request: Modification): Effect | undefined {
  const { state } = input;
  const { title, description, dependsOn, checks, priority } = request;
  if ([title, description, dependsOn, checks, priority].every((field) => field === undefined)) {
    throw new Refusal(
      "nothing-to-modify",
      "No field to modify was given.",
      "Give at least one of title, description, depends_on, checks and priority.",
    );
  }
  const task = findTask(state, request.taskId);
  const fields = {
    ...reworded(input, task, request),
    ...(dependsOn && { dependsOn: dependencyResolver(state)(dependsOn) }),
    ...(checks && repinned(task, checks)),
    ...(priority && { priority }),
  };
  // The default is spelt out, so that an undo has a value to go back to.
  const edited = editsFor({ priority: DEFAULT_PRIORITY, ...task }, fields, input.number);
  if (dependsOn) assertNoCycle(withEffect(state, { edited }), [{ ...task, ...fields }]);
  return edited.length > 0 ? { edited } : undefined;
}

export function deleteTasks({ state }: RuleInput, { taskIds }: { taskIds: readonly string[] }): Effect {
  assertSome(taskIds, "task_ids");
  return { removed: [...new Set(taskIds.map((id) => findTask(state, id)))] };
}

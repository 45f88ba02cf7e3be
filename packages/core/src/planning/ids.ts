import { nearest, Refusal, sha256 } from "../kernel/index.js";
import type { Task } from "./change.js";
import { type PlanState, taskById } from "./state.js";
import { excerpt, mention } from "./views/text.js";

type TaskText = Pick<Task, "title" | "description">;

export const TASK_ID = /^[0-9a-f]{8}$/;

/** The first 8 hex digits of SHA-256 over the text; while those are taken, of the hash of that hash. */
export function idFor({ title, description }: TaskText, isTaken: (id: string) => boolean): string {
  let hash = sha256(title + description);
  while (isTaken(hash.slice(0, 8))) hash = sha256(hash);
  return hash.slice(0, 8);
}

/** Equal for identical tasks, and only for them. */
export function textKey({ title, description }: TaskText): string {
  return `${title.length} ${title}${description}`;
}

/** The tasks that share a title with one of the texts, by `textKey`. */
export function duplicatesOf(tasks: readonly Task[], texts: readonly TaskText[]): Map<string, Task> {
  const titles = new Set(texts.map((text) => text.title));
  return new Map(tasks.filter((task) => titles.has(task.title)).map((task) => [textKey(task), task]));
}

/** Takes an ID as a model may copy it from the board: in brackets, or in capitals. */
export function lookUp(state: PlanState, reference: string): Task | undefined {
  return taskById(state, bareId(reference));
}

function bareId(reference: string): string {
  return reference
    .trim()
    .replace(/^\[(.*)\]$/, "$1")
    .toLowerCase();
}

export function findTask(state: PlanState, reference: string): Task {
  const task = lookUp(state, reference);
  if (task) return task;
  const near = nearestTask(state.tasks, reference);
  throw new Refusal(
    "unknown-task",
    `No task has the ID "${excerpt(reference, 60)}". ${near ? `The nearest is ${mention(near)}.` : "This plan has no tasks."}`,
    "Use an ID from get_tasks, with the same plan and root.",
  );
}

/** By ID when the reference looks like one, and otherwise by title. */
export function nearestTask(tasks: readonly Task[], reference: string): Task | undefined {
  const id = bareId(reference);
  const field = /^[0-9a-f]{4,}$|^(?=.*\d)\w{6,10}$|^[0-9a-f]{7}\w$/.test(id) ? "id" : "title";
  const label = (task: Task): string => task[field].slice(0, 200);
  const best = nearest(id, tasks.map(label));
  return tasks.find((task) => label(task) === best);
}

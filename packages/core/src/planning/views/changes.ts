import { counted } from "../../kernel/counted.js";
import type { Change, Goal, Task, TaskEdit } from "../change.js";
import { completionWords } from "./dependencies.js";
import { excerpt, mention, some, statusWords } from "./text.js";

/** Finds a task by its key. An edit does not store the title. */
export type TaskLookup = (key: number) => Task | undefined;

const quoted = (goal: Goal | null): string => `"${excerpt(goal?.title ?? "", 100)}"`;

function goalWords({ goal }: Change): string | undefined {
  if (!goal) return undefined;
  if (!goal.to) return `removed the goal ${quoted(goal.from)}`;
  return goal.from
    ? `changed the goal from ${quoted(goal.from)} to ${quoted(goal.to)}`
    : `set the goal ${quoted(goal.to)}`;
}

function editWords(taskWith: TaskLookup, { key, id, from, to }: TaskEdit): string {
  const names = (checks: Task["checks"]): string => some(checks, 5, ({ name }) => excerpt(name, 40)) || "none";
  const parts = [
    from.status && to.status && `${statusWords(from.status)} → ${statusWords(to.status)}`,
    to.claim && `claimed by ${excerpt(to.claim.agent, 100)}`,
    to.claim === null && !to.status && "claim released",
    to.verified && "checks passed",
    to.completion?.commit && completionWords(to.completion),
    from.title !== undefined && `title was "${excerpt(from.title, 60)}"`,
    from.description !== undefined && "description changed",
    from.id && `ID was ${from.id}`,
    to.priority && `priority ${from.priority} → ${to.priority}`,
    to.dependsOn && "dependencies changed",
    from.checks && to.checks && `checks ${names(from.checks)} → ${names(to.checks)}`,
    to.note && `note: ${excerpt(to.note, 200)}`,
    to.note === "" && !to.status && "note removed",
  ];
  const title = to.title ?? taskWith(key)?.title;
  return `${title === undefined ? `[${id}]` : mention({ id, title })} ${parts.filter(Boolean).join(", ")}`;
}

/** What a change did, on one line. With `key`, only what it did to that task. */
export function changeWords(taskWith: TaskLookup, change: Change, key?: number): string {
  const only = <Item extends { key: number }>(items: readonly Item[] = []): Item[] =>
    items.filter((item) => key === undefined || item.key === key);
  const listed = (verb: string, tasks: Task[]): string | false =>
    tasks.length > 0 && `${verb} ${counted(tasks.length, "task")}: ${some(tasks, 3, (task) => mention(task))}`;
  const isUndo = change.action === "undo";
  const words = [
    goalWords(change),
    listed(isUndo ? "removed" : change.goal ? "archived" : "deleted", only(change.removed)),
    listed(isUndo ? "restored" : change.action === "import" ? "imported" : "added", only(change.added)),
    some(only(change.edited), 5, (edit) => editWords(taskWith, edit)),
    change.reason && `reason: ${excerpt(change.reason, 300)}`,
  ];
  return words.filter(Boolean).join("; ");
}

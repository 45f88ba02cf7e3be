import * as z from "zod";
import { Refusal } from "../../kernel/index.js";
import type { TaskStatus } from "../change.js";
import { PRIORITIES } from "../priority.js";
import { type ForeignTask, fromForeign, type Imported, naming, parsedAs, unreadFields } from "./foreign.js";

const DEFAULT_TAG = "master";
const STATUSES = new Map<string, TaskStatus>([
  ["pending", "pending"],
  ["in-progress", "in_progress"],
  ["done", "completed"],
  ["completed", "completed"],
  ["cancelled", "cancelled"],
]);

const Id = z.union([z.string(), z.number().transform(String)]);
const Subtask = z.looseObject({
  id: Id,
  title: z.string(),
  description: z.string().optional(),
  details: z.string().optional(),
  testStrategy: z.string().optional(),
  acceptanceCriteria: z.string().optional().catch(undefined),
  status: z.string().default("pending"),
  priority: z.string().optional(),
  dependencies: z.array(Id).default([]),
});
const Tag = z.object({ tasks: z.array(Subtask.extend({ subtasks: z.array(Subtask).default([]) })) });
const READ_FIELDS = [...Object.keys(Subtask.shape), "subtasks", "parentId", "parentTaskId"];

function tasksIn(value: unknown): unknown[] | undefined {
  const { tasks } = Object(value);
  return Array.isArray(tasks) ? tasks : undefined;
}

/** Its tasks stand under tags or, in older files, at the top, where only their fields tell them from an export's. */
export function isTaskMaster(file: Record<string, unknown>): boolean {
  const atTop = tasksIn(file);
  if (!atTop) return Object.values(file).some(tasksIn);
  return atTop.some((task) => {
    const { id, dependencies, subtasks } = Object(task);
    return id !== undefined && (typeof id === "number" || Array.isArray(dependencies ?? subtasks));
  });
}

function foreignTask(task: z.infer<typeof Subtask>): ForeignTask {
  const { id, title, description, details, testStrategy, acceptanceCriteria, status, dependencies } = task;
  return {
    id,
    title,
    texts: [
      description,
      testStrategy && `Test strategy: ${testStrategy}`,
      acceptanceCriteria && `Acceptance criteria: ${acceptanceCriteria}`,
      details,
    ],
    status: STATUSES.get(status) ?? (status === "review" ? "in_progress" : "pending"),
    note: STATUSES.has(status) ? undefined : `Its status in Task Master was ${status}`,
    priority: status === "deferred" ? "backlog" : PRIORITIES.find((each) => each === task.priority?.toLowerCase()),
    dependsOn: dependencies,
  };
}

export function fromTaskMaster(file: Record<string, unknown>, maxChars: number, wanted?: string): Imported {
  const tags = tasksIn(file) ? { [DEFAULT_TAG]: file } : file;
  const names = Object.keys(tags).filter((name) => tasksIn(tags[name])?.length);
  const tag = wanted ?? (names.length === 1 ? names[0] : undefined) ?? DEFAULT_TAG;
  if (!names.includes(tag)) {
    const [fix = "Add tasks to the file first."] = naming("Pass one of these as --tag", names);
    throw new Refusal("bad-import", `The file has no tasks under the tag "${tag}".`, fix);
  }
  const { tasks } = parsedAs(Tag, tags[tag], "The file is not as Task Master writes it");
  const all = tasks.flatMap((task) => {
    const parent = foreignTask(task);
    const siblings = new Set(task.subtasks.map(({ id }) => id));
    const fullId = (id: string): string => (siblings.has(id) && !id.includes(".") ? `${task.id}.${id}` : id);
    const children = task.subtasks.map(foreignTask).map((child) => ({
      ...child,
      id: fullId(child.id),
      parent: task.id,
      priority: child.priority ?? parent.priority,
      dependsOn: child.dependsOn.map(fullId),
    }));
    return [parent, ...children];
  });
  const { drafts, leftOut } = fromForeign("Task Master", all, maxChars);
  const otherTags = names.filter((name) => name !== tag);
  const records = tasks.flatMap((task) => [task, ...task.subtasks]);
  return {
    drafts,
    leftOut: [
      ...naming("The other tags, which --tag imports", otherTags),
      ...leftOut,
      ...unreadFields(records, READ_FIELDS),
    ],
  };
}

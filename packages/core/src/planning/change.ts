import * as z from "zod";
import type { CompletionRecord } from "./completion.js";
import { PRIORITIES, type Priority } from "./priority.js";

export const TASK_STATUSES = ["pending", "in_progress", "completed", "failed", "cancelled"] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];

/** A project check, and what it ran when it was looked up. */
export interface PinnedCheck {
  name: string;
  definition: string;
}

export function isSameCheck(a: PinnedCheck, b: PinnedCheck): boolean {
  return a.name === b.name && a.definition === b.definition;
}

export interface Task {
  /** Orders the board and never changes or comes back, unlike the ID. */
  key: number;
  id: string;
  formerIds: string[];
  title: string;
  description: string;
  status: TaskStatus;
  /** Absent for the default. */
  priority?: Priority;
  /** Keys. That of a deleted task stays and is ignored, so undoing the deletion brings the dependency back. */
  dependsOn: number[];
  checks: PinnedCheck[];
  /** Pins that were dropped or replaced after the task was added. */
  formerChecks: PinnedCheck[];
  /** Whether this server saw the checks pass when the task was completed. */
  verified: boolean;
  /** Of that completion: no file had changed, or a check failed and the user had accepted that. */
  remark?: "unchanged" | "waived" | null | undefined;
  /** HEAD in the worktree where it was first started. */
  startCommit?: string | null | undefined;
  /** Where its work was when it was completed in a git worktree. */
  completion?: CompletionRecord | null | undefined;
  note: string;
  /** `since` is the number of the change that took it. */
  claim: { agent: string; since: number } | null;
  /** The number of the last change to it that still stands. */
  revision: number;
}

export interface Goal {
  title: string;
  description: string;
  /** The number of the change that archived the work before this goal, or 0. */
  since: number;
  revision: number;
}

export type TaskFields = Partial<Omit<Task, "key">>;

export interface TaskEdit {
  key: number;
  id: string;
  from: TaskFields;
  to: TaskFields;
}

/** What a change did. It holds both sides, so that it can be shown and reversed with nothing else at hand. */
export interface Effect {
  goal?: { from: Goal | null; to: Goal | null };
  added?: Task[];
  removed?: Task[];
  edited?: TaskEdit[];
  reason?: string;
  undoes?: number;
}

const ACTIONS = [
  "set-goal",
  "change-goal",
  "add",
  "import",
  "update",
  "claim",
  "modify",
  "delete",
  "undo",
  "renew",
  "close",
] as const;

/** The only event. Each log entry holds one, so a change's number is its position. */
export interface Change extends Effect {
  action: (typeof ACTIONS)[number];
  /** Milliseconds since 1970, as are all times here. */
  at: number;
  agent?: string;
  /** The agent's claims now last until this time. */
  leaseUntil?: number;
}

export interface NumberedChange {
  number: number;
  change: Change;
}

export function changeSchema(): z.ZodType<Change> {
  const checks = z.array(z.object({ name: z.string(), definition: z.string() }));
  const file = z.object({ path: z.string(), blob: z.string(), isUncommitted: z.boolean().optional() });
  const completion = z
    .object({ branch: z.string(), commit: z.string(), files: z.array(file), fileCount: z.number() })
    .partial();
  const fields = z.object({
    id: z.string(),
    formerIds: z.array(z.string()),
    title: z.string(),
    description: z.string(),
    status: z.enum(TASK_STATUSES),
    priority: z.enum(PRIORITIES).optional(),
    dependsOn: z.array(z.number()),
    checks,
    formerChecks: checks,
    verified: z.boolean(),
    remark: z.enum(["unchanged", "waived"]).nullish(),
    startCommit: z.string().nullish(),
    completion: completion.nullish(),
    note: z.string(),
    claim: z.object({ agent: z.string(), since: z.number() }).nullable(),
    revision: z.number(),
  });
  const tasks = z.array(z.object({ key: z.number(), ...fields.shape })).optional();
  const someFields = fields.partial();
  const goal = z
    .object({ title: z.string(), description: z.string(), since: z.number(), revision: z.number() })
    .nullable();
  return z.object({
    action: z.enum(ACTIONS),
    at: z.number(),
    agent: z.string().optional(),
    leaseUntil: z.number().optional(),
    goal: z.object({ from: goal, to: goal }).optional(),
    added: tasks,
    removed: tasks,
    edited: z.array(z.object({ key: z.number(), id: z.string(), from: someFields, to: someFields })).optional(),
    reason: z.string().optional(),
    undoes: z.number().optional(),
  });
}

/** Absent from an edit, one of these would stay as it is when the edit is undone. Null clears it. */
const CLEARED_BY_NULL: readonly string[] = ["remark", "startCommit", "completion"];

function fieldValue(fields: TaskFields, name: keyof TaskFields): unknown {
  return CLEARED_BY_NULL.includes(name) ? (fields[name] ?? null) : fields[name];
}

/** The edit that gives `task` these fields in change `number`; none when it has them already. */
export function editsFor(task: Task, fields: TaskFields, number: number): TaskEdit[] {
  const names = Object.keys(fields) as (keyof TaskFields)[];
  const changed = names.filter(
    (name) => JSON.stringify(fieldValue(fields, name)) !== JSON.stringify(fieldValue(task, name)),
  );
  if (changed.length === 0) return [];
  const side = (source: TaskFields, revision: number): TaskFields => ({
    ...Object.fromEntries(changed.map((name) => [name, fieldValue(source, name)])),
    revision,
  });
  return [{ key: task.key, id: fields.id ?? task.id, from: side(task, task.revision), to: side(fields, number) }];
}

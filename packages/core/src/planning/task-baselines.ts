// Where the work on a task began, in this worktree. A plan is shared by all worktrees, and a baseline is not.
// A task with checks gets a baseline when it is started. One that nobody starts is held against the plan's own,
// which is taken when such a task is added, and again each time one is completed.
import { openEvidence } from "../evidence/index.js";
import { readCached, writeStored } from "../evidence/stored.js";
import { sha256, type Workspace } from "../kernel/index.js";
import type { TaskProgress } from "./checks.js";

const FOLDER = "task-baselines";

export interface TaskBaseline {
  plan: string;
  /** Absent for the plan's own. */
  taskKey?: number | undefined;
  baseline: { id: string; fingerprint: string; takenAt: string };
  /** The task whose completion was refused against it. That makes it open work, so a person can see why. */
  refusedKey?: number | undefined;
}

function pathOf({ plan, taskKey }: Pick<TaskBaseline, "plan" | "taskKey">): string {
  return `${FOLDER}/${sha256(plan).slice(0, 16)}-${taskKey ?? "plan"}.json`;
}

export function saveTaskBaseline({ local }: Workspace, record: TaskBaseline): Promise<void> {
  return writeStored(local.files, pathOf(record), record);
}

/** Oldest first. */
export async function taskBaselines({ local }: Workspace): Promise<TaskBaseline[]> {
  const names = (await local.files.list(FOLDER)).map(({ name }) => name).filter((name) => name.endsWith(".json"));
  const records = await Promise.all(names.map((name) => readCached<TaskBaseline>(local.files, `${FOLDER}/${name}`)));
  return records
    .filter((record) => record !== undefined)
    .sort((a, b) => a.baseline.takenAt.localeCompare(b.baseline.takenAt));
}

/** The earliest baseline that speaks for any of these tasks. */
export async function baselineFor(
  workspace: Workspace,
  plan: string,
  keys: readonly number[],
): Promise<TaskBaseline | undefined> {
  const records = (await taskBaselines(workspace)).filter((record) => record.plan === plan);
  const isAnyUnstarted = keys.some((key) => !records.some(({ taskKey }) => taskKey === key));
  return records.find(({ taskKey }) => (taskKey === undefined ? isAnyUnstarted : keys.includes(taskKey)));
}

export async function removeTaskBaseline(workspace: Workspace, record: TaskBaseline): Promise<void> {
  await workspace.local.files.remove(pathOf(record));
  await openEvidence(workspace).discard(record.baseline.id);
}

async function take(workspace: Workspace, plan: string, taskKey?: number): Promise<void> {
  const options = { owner: `plan ${plan}`, leavesNothing: true };
  const { id, fingerprint, takenAt } = await openEvidence(workspace).takeBaseline(options);
  await saveTaskBaseline(workspace, { plan, taskKey, baseline: { id, fingerprint, takenAt } });
}

/** A task keeps its first baseline until it is completed, so starting it again hides nothing. */
export async function trackProgress(workspace: Workspace, progress: TaskProgress): Promise<void> {
  const { plan, started, completed, hasOpenTasks } = progress;
  const records = (await taskBaselines(workspace)).filter((record) => record.plan === plan);
  // The plan's own baseline stands in for a task that was refused against it.
  const holderOf = ({ taskKey, refusedKey }: TaskBaseline): number | undefined => taskKey ?? refusedKey;
  const isSpent = (record: TaskBaseline): boolean => {
    const holder = holderOf(record);
    return completed.length > 0 && (holder === undefined || completed.includes(holder) || !hasOpenTasks);
  };
  for (const record of records.filter(isSpent)) await removeTaskBaseline(workspace, record);

  const kept = records.filter((record) => !isSpent(record)).flatMap((record) => [record.taskKey, holderOf(record)]);
  const wanted = hasOpenTasks ? [undefined, ...started] : [];
  for (const taskKey of wanted) if (!kept.includes(taskKey)) await take(workspace, plan, taskKey);
}

// A started task with checks, as a piece of work for the verdict.
import { openStore, type Workspace } from "../kernel/index.js";
import type { Work } from "../verdict/index.js";
import type { Task } from "./change.js";
import { planMachine } from "./machine.js";
import { listPlans, streamOf } from "./plan-names.js";
import { taskByKey } from "./state.js";
import { removeTaskBaseline, type TaskBaseline, taskBaselines } from "./task-baselines.js";
import { isFinished } from "./task-status.js";

export function taskPiece({ id, title }: Pick<Task, "id" | "title">, { baseline }: TaskBaseline): Work {
  return {
    kind: "task",
    id,
    title,
    request: title,
    startedAt: baseline.takenAt,
    start: { type: "baseline", id: baseline.id, fingerprint: baseline.fingerprint },
    strict: false,
    needsChecks: false,
    next: `Deal with the findings, then complete task ${id}. Where a change is meant, the user can run \`plumbline approve\`.`,
  };
}

/** The tasks with checks that are under way in this worktree. */
export async function startedTasks(workspace: Workspace): Promise<Work[]> {
  const pieces: Work[] = [];
  for (const record of await taskBaselines(workspace)) {
    const key = record.refusedKey ?? record.taskKey;
    const plan =
      key === undefined ? undefined : await openStore(workspace.shared.log, planMachine()).read(streamOf(record.plan));
    const task = plan && key !== undefined ? taskByKey(plan, key) : undefined;
    if (!task || isFinished(task)) continue;
    if (task.status === "in_progress" || record.refusedKey !== undefined) pieces.push(taskPiece(task, record));
  }
  return pieces;
}

/** Removes the baselines of plans that are gone. */
export async function removeOrphans(workspace: Workspace): Promise<void> {
  const plans = await listPlans(workspace.shared.log);
  for (const record of await taskBaselines(workspace)) {
    if (!plans.includes(record.plan)) await removeTaskBaseline(workspace, record);
  }
}

import { type Log, openStore } from "../kernel/index.js";
import type { TaskStatus } from "./change.js";
import { planMachine } from "./machine.js";
import { listPlans, streamOf } from "./plan-names.js";
import { allFinished, statusOf } from "./task-status.js";

export interface PlanSummary {
  name: string;
  goal: string | undefined;
  /** How many tasks have each status. */
  tasks: Record<TaskStatus, number>;
  /** The ids of those in progress or still to do. */
  openTaskIds: string[];
}

/** The plans that have work left. Changes nothing. */
export async function openPlans(log: Log, now: number = Date.now()): Promise<PlanSummary[]> {
  const summaries: PlanSummary[] = [];
  for (const name of await listPlans(log)) {
    const state = await openStore(log, planMachine()).read(streamOf(name));
    if (allFinished(state) || (!state.goal && state.tasks.length === 0)) continue;
    const tasks = { pending: 0, in_progress: 0, completed: 0, failed: 0, cancelled: 0 };
    const openTaskIds: string[] = [];
    for (const task of state.tasks) {
      const status = statusOf({ state, now }, task);
      tasks[status]++;
      if (status !== "completed" && status !== "cancelled") openTaskIds.push(task.id);
    }
    summaries.push({ name, goal: state.goal?.title, tasks, openTaskIds });
  }
  return summaries;
}

import type { Task, TaskStatus } from "./change.js";
import { dependenciesOf, liveLease, type PlanState, taskByKey } from "./state.js";

/** A plan at one moment. Claims expire with no event, so what a task's status is depends on the time. */
export interface Moment {
  state: PlanState;
  now: number;
}

/** A failed task is not finished: someone has to retry it or give it up. */
export function isFinished(task: Task): boolean {
  return task.status === "completed" || task.status === "cancelled";
}

export function allFinished({ tasks }: PlanState): boolean {
  return tasks.length > 0 && tasks.every(isFinished);
}

export function holderOf({ state, now }: Moment, { claim }: Task): { agent: string; until: number } | undefined {
  const lease = claim ? liveLease(state, claim.agent, now) : undefined;
  return claim && lease && lease.since <= claim.since ? lease : undefined;
}

export function statusOf(moment: Moment, task: Task): TaskStatus {
  return task.claim && !holderOf(moment, task) ? "pending" : task.status;
}

export function blockersOf(state: PlanState, task: Task): Task[] {
  return dependenciesOf(state, task).filter((dependency) => !isFinished(dependency));
}

/** This runs over every task on each update, so it allocates nothing. */
export function isReady(moment: Moment, task: Task): boolean {
  if (statusOf(moment, task) !== "pending") return false;
  for (const key of task.dependsOn) {
    const dependency = taskByKey(moment.state, key);
    if (dependency && !isFinished(dependency)) return false;
  }
  return true;
}

export function tasksWith(moment: Moment, status: TaskStatus | "ready"): Task[] {
  return moment.state.tasks.filter((task) =>
    status === "ready" ? isReady(moment, task) : statusOf(moment, task) === status,
  );
}

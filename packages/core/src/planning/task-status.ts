import type { Task, TaskStatus } from "./change.js";
import { allDependencies, dependenciesOf, liveLease, type PlanState } from "./state.js";

/** A plan at one moment. Claims expire with no event, so what a task's status is depends on the time. */
export interface PlanAtTime {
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

export function holderOf({ state, now }: PlanAtTime, { claim }: Task): { agent: string; until: number } | undefined {
  const lease = claim ? liveLease(state, claim.agent, now) : undefined;
  return claim && lease && lease.since <= claim.since ? lease : undefined;
}

export function statusOf(plan: PlanAtTime, task: Task): TaskStatus {
  return task.claim && !holderOf(plan, task) ? "pending" : task.status;
}

export function blockersOf(state: PlanState, task: Task): Task[] {
  return dependenciesOf(state, task).filter((dependency) => !isFinished(dependency));
}

export function tasksWith(plan: PlanAtTime, status: TaskStatus | "ready"): Task[] {
  const { tasks } = plan.state;
  if (status !== "ready") return tasks.filter((task) => statusOf(plan, task) === status);
  const { waiting, awaited } = allDependencies(plan.state);
  const blocked = new Uint8Array(tasks.length);
  for (let index = 0; index < awaited.length; index++) {
    const dependency = tasks[awaited[index] ?? 0];
    if (dependency && !isFinished(dependency)) blocked[waiting[index] ?? 0] = 1;
  }
  return tasks.filter((task, place) => !blocked[place] && statusOf(plan, task) === "pending");
}

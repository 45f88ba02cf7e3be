// Running a plan brings the whole verdict with it. A server's start-up and `plumbline status` need none of that.
import type { Host, Workspace } from "../kernel/index.js";
import type { RunRequest } from "./run.js";
import type { TaskQueue } from "./task-queue.js";

/** Runs until nothing more can be done, or until it is stopped. `readRun` and the plan then say how far it got. */
export async function runPlan(request: RunRequest): Promise<void> {
  return (await import("./run.js")).runPlan(request);
}

/** Refuses whatever would stop a run before its first task. Changes nothing. */
export async function checkRun(request: RunRequest): Promise<void> {
  await (await import("./run.js")).settingsFor(request);
}

/** Removes old runs whose tasks are all finished, but for their result branch. Gives a line for each. */
export async function pruneRuns(
  project: Workspace,
  host: Host,
  queueOf: (plan: string) => Promise<TaskQueue>,
  request: { before: number; dryRun: boolean },
): Promise<string[]> {
  return (await import("./prune.js")).pruneRuns(project, host, queueOf, request);
}

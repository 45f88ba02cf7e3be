// What other processes can ask of a run. They write to its stream, and its owner sees that within a moment.
import type { Host, Workspace } from "../kernel/index.js";
import { findJob } from "./state.js";
import { isRunning, runStream, type Stream } from "./stream.js";
import { hasId, type QueuedTask, type TaskQueue } from "./task-queue.js";
import { unmarkParked } from "./tasks/work.js";

const STOP_WAIT_MS = 20_000;
const LOOK_EVERY_MS = 50;

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

export type StopOutcome = "stopped" | "stopping" | "not-running";

export async function stopOwner(stream: Stream, host: Host): Promise<StopOutcome> {
  if (!isRunning(await stream.read(), host)) return "not-running";
  await stream.record({ type: "stop-requested" });
  for (const deadline = Date.now() + STOP_WAIT_MS; Date.now() < deadline; await sleep(LOOK_EVERY_MS)) {
    if (!isRunning(await stream.read(), host)) return "stopped";
  }
  return "stopping";
}

/** Ends a run and its agents. Their work stays, and the next run goes on with it. */
export function stopRun({ shared }: Workspace, host: Host, plan: string): Promise<StopOutcome> {
  return stopOwner(runStream(shared, plan), host);
}

/** Sets how many tasks run at once. Those under way finish. */
export async function scaleRun({ shared }: Workspace, plan: string, jobs: number): Promise<void> {
  await runStream(shared, plan).record({ type: "scaled", jobs });
}

/** True when a run is going that will look at the plan again before it ends. */
export async function wakeRun({ shared }: Workspace, host: Host, plan: string): Promise<boolean> {
  const state = await runStream(shared, plan).record({ type: "woken" });
  return state !== undefined && isRunning(state, host);
}

/** A person's no to a parked task: the agent gets what blocked it, and `comment`, with new attempts. */
export async function sendBack(
  workspace: Workspace,
  host: Host,
  plan: string,
  id: string,
  comment = "",
): Promise<void> {
  const stream = runStream(workspace.shared, plan);
  const job = findJob(await stream.read(), id);
  const refusal = "The user did not approve your change. Do the task without what is listed as needing a person.";
  const feedback = [refusal, comment && `The user says: ${comment}`, job?.feedback].filter(Boolean).join("\n\n");
  await stream.record({ type: "sent-back", id, feedback });
  const worktree = job && host.openWorktree(workspace, job.worktree);
  if (worktree) await unmarkParked(worktree);
}

/** Makes a failed task ready again, and sends a parked one back to its agent. Leaves any other as it is. */
export async function retryTask(workspace: Workspace, host: Host, queue: TaskQueue, task: QueuedTask): Promise<void> {
  if (task.status === "failed") await queue.release(task.id, "pending", "");
  const { jobs } = await runStream(workspace.shared, queue.name).read();
  const parked = jobs.find(({ id, phase }) => phase === "parked" && hasId(task, id));
  if (parked) await sendBack(workspace, host, queue.name, parked.id);
}

// The port through which the orchestrator sees a plan. Whoever starts a run wires one to it.

export interface QueuedTask {
  id: string;
  /** It gets a new ID when its text changes. */
  formerIds: readonly string[];
  title: string;
  status: "pending" | "in_progress" | "completed" | "failed" | "cancelled";
}

export interface ClaimedTask {
  goal: { title: string; description: string } | null;
  title: string;
  description: string;
  /** The names of the project checks that it asks for. */
  checks: readonly string[];
  dependencies: readonly { title: string; note: string }[];
}

export interface TaskQueue {
  readonly name: string;
  /** `ready` are those that can begin, the most urgent first. */
  read(): Promise<{ tasks: readonly QueuedTask[]; ready: readonly QueuedTask[] }>;
  /** Undefined when the task is gone, finished, blocked or someone else's. Claiming one's own task again is fine. */
  claim(id: string): Promise<ClaimedTask | undefined>;
  /** Keeps the claims from expiring. */
  renew(): Promise<void>;
  /** Gives up the claim. Like `complete`, it does nothing to a task that is gone, finished or someone else's. */
  release(id: string, status: "pending" | "in_progress" | "failed", note: string): Promise<void>;
  complete(id: string, note: string, result: { branch: string; commit: string }): Promise<void>;
}

export function isFinished({ status }: QueuedTask): boolean {
  return status === "completed" || status === "cancelled";
}

export function hasId(task: QueuedTask, id: string): boolean {
  return task.id === id || task.formerIds.includes(id);
}

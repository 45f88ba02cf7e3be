// Watches parked tasks for what ends their wait: an approval, or a person undoing the change in the worktree.
import { Refusal } from "../../kernel/index.js";
import { readApprovals } from "../../verdict/approvals.js";
import { assess } from "../../verdict/index.js";
import type { RunContext } from "../context.js";
import type { Job } from "../state.js";
import { hasId, isFinished, type QueuedTask } from "../task-queue.js";
import { parkedTask, workOf } from "./work.js";

/** A new approval is cheap to see. An edit takes a verdict, so that is looked for less often. */
const ASSESS_EVERY_MS = 30_000;

export type ParkedWatch = (job: Job, tasks: readonly QueuedTask[]) => Promise<void>;

export function watchParked(run: RunContext): ParkedWatch {
  const lastLooks = new Map<string, { approvals: number; at: number }>();

  async function mayGoOn(job: Job, tasks: readonly QueuedTask[]): Promise<boolean> {
    // The next step drops a task that has left the plan, and makes a lost worktree again.
    if (!tasks.some((task) => hasId(task, job.id) && !isFinished(task))) return true;
    const workspace = run.host.openWorktree(run.project, job.worktree);
    const facts = workspace && (await parkedTask(workspace));
    if (!workspace || !facts) return true;

    const approvals = (await readApprovals(workspace)).length;
    const last = lastLooks.get(job.id);
    if (last?.approvals === approvals && Date.now() < last.at + ASSESS_EVERY_MS) return false;
    lastLooks.set(job.id, { approvals, at: Date.now() });
    return (await assess(workspace, workOf(facts))).verdict !== "blocked";
  }

  return async (job, tasks) => {
    try {
      if (await mayGoOn(job, tasks)) await run.record({ type: "resumed", id: job.id });
    } catch (error) {
      // A person sent it back at the same moment, or is in the middle of an edit.
      if (!(error instanceof Refusal) || !["wrong-phase", "invalid-config"].includes(error.code)) throw error;
    }
  };
}

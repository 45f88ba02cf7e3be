// How an attempt or a task ends. The event comes last, so that a run which is killed before it does the rest again.
import { type TaskContext, tell } from "../context.js";
import type { Rebase } from "../events.js";
import { deleteBranch, setBranch } from "../git/result-branch.js";
import { type SavedWork, saveWork } from "../git/save-work.js";
import { findWorktree, removeWorktree, type Worktree } from "../git/worktree.js";

export type JobContext = Pick<TaskContext, "run" | "job" | "log">;

export async function save({ run, job }: JobContext, worktree: Worktree): Promise<SavedWork> {
  const message = `${job.title}\n\nNot verified: the latest work on task ${job.id}.\n`;
  const saved = await saveWork(worktree, job.base, message);
  await setBranch(run.project, job.branch, saved.commit);
  await run.record({ type: "work-saved", id: job.id, commit: saved.commit });
  return saved;
}

export function attemptsLeft({ run, job }: JobContext): number {
  return run.settings.attempts - job.failures - 1;
}

/** `feedback` is for the agent, and `reason` for a person. */
export async function failAttempt(
  context: JobContext,
  reason: string,
  feedback: string,
  rebase?: Rebase,
): Promise<void> {
  const { run, job, log } = context;
  const goesOn = attemptsLeft(context) > 0;
  if (feedback !== reason) log.write(feedback);
  // Work that goes no further stays as the agent left it, without a conflict's markers.
  await run.record({
    type: "attempt-failed",
    id: job.id,
    reason: run.mask(reason),
    feedback,
    ...(goesOn && { rebase }),
  });
  if (goesOn) tell(context, "sent-back", reason);
}

async function keepOnBranch(context: JobContext): Promise<void> {
  const { run, job } = context;
  const worktree = job.needsCheckout ? undefined : await findWorktree(run, job.worktree);
  if (worktree) await save(context, worktree);
  await removeWorktree(run, job.worktree);
}

export async function failTask(context: JobContext, reason: string): Promise<void> {
  const { run, job } = context;
  await keepOnBranch(context);
  await run.queue.release(job.id, "failed", reason);
  await run.record({ type: "failed", id: job.id, reason });
  tell(context, "failed", reason);
}

export async function dropTask(context: JobContext): Promise<void> {
  const reason = "The plan no longer offers it: it was finished, deleted, blocked or taken by someone else.";
  await keepOnBranch(context);
  await context.run.record({ type: "dropped", id: context.job.id, reason });
  tell(context, "dropped", reason);
}

/** For a task whose commit is on the result branch. */
export async function completeTask(context: JobContext, commit: string): Promise<void> {
  const { run, job } = context;
  await run.queue.complete(job.id, job.note, { branch: run.branch.name, commit });
  await removeWorktree(run, job.worktree);
  await deleteBranch(run.project, job.branch);
  await run.record({ type: "landed", id: job.id });
  tell(context, "landed", `Landed as ${commit.slice(0, 7)}.`);
}

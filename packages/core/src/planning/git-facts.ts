// What a status change records about git. It is gathered before the change is decided, since rules read nothing.
import type { Task } from "./change.js";
import { type ChangedFile, type CompletionRecord, type TaskWorktree, withFiles } from "./completion.js";
import { lookUp } from "./ids.js";
import type { GitFacts, StatusUpdate } from "./rules/statuses.js";
import type { Session } from "./session.js";
import type { PlanState } from "./state.js";

/** Listing files takes a run of git. A task that was only ticked off, and that nothing builds on, is spared that. */
function needsFiles({ tasks }: PlanState, { key, startCommit, checks }: Task): boolean {
  return Boolean(startCommit) || checks.length > 0 || tasks.some(({ dependsOn }) => dependsOn.includes(key));
}

/** Leaves out what an earlier task left just so: in one worktree, it is all still uncommitted. */
function ownFiles({ tasks }: PlanState, files: readonly ChangedFile[]): ChangedFile[] {
  const keyOf = ({ path, blob }: ChangedFile): string => `${blob} ${path}`;
  const earlier = new Set(tasks.flatMap(({ completion }) => completion?.files?.map(keyOf) ?? []));
  return files.filter((file) => !earlier.has(keyOf(file)));
}

async function completionsOf(worktree: TaskWorktree, state: PlanState, tasks: readonly Task[]): Promise<GitFacts> {
  const head = await worktree.head();
  const byStart = new Map<string | undefined, CompletionRecord>();
  const completions: Record<number, CompletionRecord> = {};
  for (const task of tasks) {
    const start = task.startCommit ?? undefined;
    if (needsFiles(state, task) && !byStart.has(start)) {
      const files = await worktree.changedFiles(start);
      // With no start, an empty list would only mean that the work was committed some time before.
      byStart.set(start, start || files.length > 0 ? withFiles(head, ownFiles(state, files)) : head);
    }
    completions[task.key] = byStart.get(start) ?? head;
  }
  return { head: head.commit, completions };
}

export async function gitFactsFor(session: Session, updates: readonly StatusUpdate[]): Promise<GitFacts> {
  const worktree = await session.checks?.worktree?.();
  if (!worktree) return {};
  const state = await session.read();
  const completing = updates.flatMap(({ taskId, status }) => (status === "completed" && lookUp(state, taskId)) || []);
  return completionsOf(worktree, state, completing);
}

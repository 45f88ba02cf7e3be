// Where a task's work is in git, so that whoever takes the next task can tell whether they have it.

/** A plan is read by models, so a sweeping change lists only some of its files. */
export const MOST_RECORDED_FILES = 50;

export interface ChangedFile {
  path: string;
  /** Git's id for the content that the task left. Empty for a deleted file. */
  blob: string;
  isUncommitted?: boolean | undefined;
}

export interface CompletionRecord {
  /** Absent on a detached HEAD. */
  branch?: string | undefined;
  commit?: string | undefined;
  /** Absent where they were not looked up. */
  files?: ChangedFile[] | undefined;
  fileCount?: number | undefined;
}

/** The git worktree that a call comes from. */
export interface TaskWorktree {
  head(): Promise<Pick<CompletionRecord, "branch" | "commit">>;
  /** What was committed since `start`, or else on this branch, and what is not committed. */
  changedFiles(start: string | undefined): Promise<ChangedFile[]>;
  /** Whether that work is here too. */
  holds(record: CompletionRecord): Promise<boolean>;
}

export function withFiles(head: CompletionRecord, files: readonly ChangedFile[]): CompletionRecord {
  return { ...head, files: files.slice(0, MOST_RECORDED_FILES), fileCount: files.length };
}

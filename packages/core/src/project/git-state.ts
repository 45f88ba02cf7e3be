import type { Git } from "../kernel/index.js";

const MAX_DIRTY_FILES = 100;

export interface GitState {
  isRepo: boolean;
  /** Absent on a detached HEAD. */
  branch?: string;
  /** Absent before the first commit. */
  head?: string;
  dirty: boolean;
  /** The first hundred, relative to the root. */
  dirtyFiles: string[];
  dirtyCount: number;
  recentCommits: string[];
}

/** The repository as it is now. */
export async function gitState(git: Git | undefined): Promise<GitState> {
  if (!git) return { isRepo: false, dirty: false, dirtyFiles: [], dirtyCount: 0, recentCommits: [] };
  const output = async (...args: string[]): Promise<string> => {
    const { exitCode, stdout } = await git.run(args);
    return exitCode === 0 ? new TextDecoder().decode(stdout).trimEnd() : "";
  };
  const [branch, head, status, log] = await Promise.all([
    output("symbolic-ref", "--quiet", "--short", "HEAD"),
    output("rev-parse", "--quiet", "--verify", "HEAD"),
    output("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", "."),
    output("log", "-5", "--no-show-signature", "--format=%h %<(100,trunc)%s"),
  ]);
  const dirty = status.split("\0").flatMap((entry) => (entry ? [entry.slice("XY ".length + git.prefix.length)] : []));
  return {
    isRepo: true,
    branch: branch || undefined,
    head: head || undefined,
    dirty: dirty.length > 0,
    dirtyFiles: dirty.slice(0, MAX_DIRTY_FILES),
    dirtyCount: dirty.length,
    recentCommits: log ? log.split("\n").map((line) => line.trimEnd()) : [],
  };
}

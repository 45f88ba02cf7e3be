// Turns whatever the agent left, committed or not, into one commit on the task's base.
import { changesSince } from "../../evidence/baseline/changes.js";
import type { Worktree } from "./worktree.js";

const STATUS_WIDTH = "XY ".length;

export interface SavedWork {
  /** `base` itself when nothing changed. */
  commit: string;
  /** Changed files of the repository that are not in the project's folder, so that its checks know nothing of them. */
  outside: string[];
}

/** Puts HEAD and the index at `base`, and leaves the files. HEAD is detached first, in case the agent took a branch. */
export async function standOn({ git }: Worktree, base: string): Promise<void> {
  await git.ask(["update-ref", "--no-deref", "HEAD", base]);
  await git.ask(["reset", "--quiet"]);
}

export async function saveWork(worktree: Worktree, base: string, message: string): Promise<SavedWork> {
  const { git, workspace } = worktree;
  await standOn(worktree, base);
  const [entries, { files }] = await Promise.all([
    git.list(["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]),
    changesSince(workspace, { commit: base }),
  ]);
  // A path that ends in a slash is a repository of its own, which a commit cannot hold.
  const dirty = entries.map((entry) => entry.slice(STATUS_WIDTH)).filter((path) => !path.endsWith("/"));
  const prefix = workspace.git?.prefix ?? "";
  const outside = dirty.filter((path) => !path.startsWith(prefix));
  // The verdict's own list leaves out caches, and what the checks and the setup wrote.
  const judged = new Set(files.map(({ path }) => prefix + path));
  const paths = [...dirty.filter((path) => judged.has(path)), ...outside];
  if (paths.length === 0) return { commit: base, outside };

  const input = paths.map((path) => `${path}\0`).join("");
  await git.ask(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], input);
  return { commit: await git.commit(await git.ask(["write-tree"]), base, message), outside };
}

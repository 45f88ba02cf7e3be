import type { Rebase } from "../events.js";
import type { Worktree } from "./worktree.js";

/** Leaves the worktree holding `commit`'s change on top of `tip`, with git's markers where they conflict. */
export async function mergeOnto(
  { git }: Worktree,
  tip: string,
  work: { base: string; commit: string; title: string },
): Promise<Rebase> {
  // Also when the tip has moved: this replaces any file that a check left where the work has one.
  await git.ask(["reset", "--quiet", "--hard", work.commit]);
  if (work.base === tip) return { base: tip, commit: work.commit, conflicts: [] };

  await git.ask(["reset", "--quiet", "--hard", tip]);
  const conflicts = await git.ask(["cherry-pick", "--no-commit", work.commit]).then(
    (): string[] => [],
    async (error: unknown) => {
      const unmerged = await git.list(["diff", "--name-only", "-z", "--diff-filter=U"]);
      if (unmerged.length === 0) throw error;
      await git.ask(["add", "--update"]);
      return unmerged;
    },
  );
  return { base: tip, commit: await git.commit(await git.ask(["write-tree"]), tip, work.title), conflicts };
}

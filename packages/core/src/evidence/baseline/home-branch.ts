// Uncommitted work travels with a checkout. Once it is committed, it stays on its branch.
import type { Workspace } from "../../kernel/index.js";
import { openRepo } from "../tree/repo.js";
import { scanTree } from "../tree/scan.js";
import { isEarlierEdit } from "./earlier-edits.js";
import { readBaseline } from "./records.js";
import { checkoutTarget, entriesSince, makesCommit, readReflog } from "./reflog.js";

/** The branch that holds the work since a baseline, when that is not what is checked out. */
export async function branchLeftBehind(workspace: Workspace, baselineId: string): Promise<string | undefined> {
  if (!workspace.git) return undefined;
  const repo = openRepo(workspace.git);
  const [baseline, reflog] = await Promise.all([readBaseline(workspace, baselineId), readReflog(repo, "HEAD")]);
  if (!baseline.head) return undefined;

  let branch = baseline.branch ?? baseline.head;
  let head = baseline.head;
  const home = { branches: [branch], commit: head, hasCommits: false };
  for (const entry of (entriesSince(reflog, baseline) ?? []).toReversed()) {
    const target = checkoutTarget(entry);
    const isAtHome = home.branches.includes(branch);
    if (target) {
      if (isAtHome && entry.commit === head) home.branches.push(target);
      branch = target;
    } else if (makesCommit(entry) && (isAtHome || !home.hasCommits)) {
      Object.assign(home, { branches: [branch], commit: entry.commit, hasCommits: true });
    }
    head = entry.commit;
  }

  if (home.branches.includes(branch)) return undefined;
  const isMerged = (await repo.attempt(["merge-base", "--is-ancestor", home.commit, "HEAD"])) !== undefined;
  if (isMerged) return undefined;
  const hasComeAlong = !home.hasCommits && [...(await scanTree(workspace)).deviations].some(isEarlierEdit);
  return hasComeAlong ? undefined : home.branches[0];
}

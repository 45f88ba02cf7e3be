import { recordVerified } from "../evidence/baseline/verified.js";
import type { Workspace } from "../kernel/index.js";
import type { Assessment } from "./assess.js";
import { nameOf, startKeyOf } from "./work.js";

/** Lets the repository's other worktrees know what this work was found ready with. */
export function shareVerified(workspace: Workspace, { work, facts, changes }: Assessment, at: string): Promise<void> {
  const own = facts.files.filter(({ owner }) => !owner);
  return recordVerified(workspace, `${startKeyOf(work)} ${changes.branch}`, {
    name: work.kind === "change" && changes.branch ? `the branch ${changes.branch}` : nameOf(work),
    at,
    files: own.map(({ path, hash }) => [path, hash]),
  });
}

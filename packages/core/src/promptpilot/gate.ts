import type { Workspace } from "../kernel/index.js";
import { currentWork, type Finding, holdOf } from "../verdict/index.js";
import { specWork } from "./work.js";

/** The verdict's stop gate, asked about the worktree's latest spec alone. Runs no check. */
export async function specGate(
  workspace: Workspace,
): Promise<{ reason: string; next: string; findings: Finding[] } | undefined> {
  const work = await currentWork(workspace, [specWork]);
  return work?.kind === "spec" ? holdOf(workspace, work) : undefined;
}

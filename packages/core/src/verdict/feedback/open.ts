import type { Workspace } from "../../kernel/index.js";
import { assess } from "../assess.js";
import { chooseWork } from "../choose.js";
import { type Finding, isFeedback } from "../finding.js";
import type { WorkSource } from "../work.js";
import { readFeedback } from "./record.js";

/** What a person has asked of the agent in this worktree, whichever turn made the change. Quick when there is none. */
export async function openFeedback(workspace: Workspace, sources: readonly WorkSource[]): Promise<Finding[]> {
  const { comments, rejections } = await readFeedback(workspace);
  if (comments.length + rejections.length === 0) return [];
  const { findings } = await assess(workspace, await chooseWork(workspace, { sources }));
  return findings.filter(isFeedback);
}

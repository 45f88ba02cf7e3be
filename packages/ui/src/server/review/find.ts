// From a URL to the assessment that it is about.
import { Refusal } from "@plumbline/core/kernel";
import {
  type Assessment,
  assess,
  chooseWork,
  currentWork,
  findOpenWork,
  plainChange,
  type Work,
  type WorktreeStatus,
  worktreeStatus,
} from "@plumbline/core/verdict";
import * as z from "zod";
import type { Context } from "../endpoint.js";
import type { Worktree } from "../worktrees.js";

/** Without `kind`, the work that speaks for the tree now. Without `tree`, the worktree that the page was started in. */
export const WorkAddress = z.object({
  tree: z.string().optional(),
  kind: z.string().optional(),
  id: z.string().optional(),
});
export type WorkAddress = z.infer<typeof WorkAddress>;

export function statusOf({ kept, workspace }: Worktree, { project }: Context): Promise<WorktreeStatus> {
  return kept("status", () => worktreeStatus(workspace, project.sources));
}

export function plainAssessment({ kept, workspace }: Worktree): Promise<Assessment> {
  return kept("change", async () => assess(workspace, await plainChange(workspace)));
}

export function findWork(
  { workspace }: Worktree,
  { kind, id }: WorkAddress,
  context: Context,
): Promise<Work | undefined> {
  const { sources } = context.project;
  if (kind === "change") return plainChange(workspace);
  return kind ? findOpenWork(workspace, { kind, id }, sources) : chooseWork(workspace, { sources });
}

export async function findAssessment(worktree: Worktree, address: WorkAddress, context: Context): Promise<Assessment> {
  const wanted = address.kind ? address : await currentWork(worktree.workspace, context.project.sources);
  if (!wanted || wanted.kind === "change") return plainAssessment(worktree);
  const { pieces, problems } = await statusOf(worktree, context);
  const piece = pieces.find(({ work }) => work.kind === wanted.kind && work.id === wanted.id);
  if (piece?.assessment) return piece.assessment;
  if (piece?.otherBranch) {
    const message = `This work is on the branch ${piece.otherBranch}, which is not checked out here.`;
    throw new Refusal("other-branch", message, "Switch to that branch to review it.");
  }
  throw (
    piece?.problem ??
    problems[0] ??
    new Refusal("not-found", "This work is no longer open.", "The inbox lists what is.")
  );
}

/** A decision is checked against the disk as it is now, never against what was kept. */
export function assessAfresh(worktree: Worktree, address: WorkAddress, context: Context): Promise<Assessment> {
  return findAssessment({ ...worktree, kept: (_key, read) => read() }, address, context);
}

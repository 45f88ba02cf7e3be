import type { Workspace } from "../kernel/index.js";
import { findWorkflow, latestWorkflow } from "./catalog.js";
import { PRESETS, type WorkflowKind } from "./rules/outline.js";
import { isOpen } from "./rules/state.js";
import { guidanceFor } from "./views/guidance.js";
import { replyOf, type WorkflowReply } from "./views/reply.js";

export interface GuidanceReply extends Partial<WorkflowReply> {
  phase: string;
  guidance: string;
}

/** Each kind's phases, and the failed attempts that it allows. */
export type WorkflowCatalog = Readonly<
  Record<WorkflowKind, { phases: readonly string[]; limits: Readonly<Record<string, number>> }>
>;

export const workflowCatalog: WorkflowCatalog = PRESETS;

/** A phase's guidance, with or without a project or a workflow. Advances nothing. */
export async function phaseGuidance(
  workspace: Workspace | undefined,
  phase: string,
  workflowId?: string,
): Promise<GuidanceReply> {
  const workflow = workspace && (await (workflowId ? findWorkflow(workspace, workflowId) : latestWorkflow(workspace)));
  const open = workflow && isOpen(workflow) ? workflow : undefined;
  return { ...(workflow && replyOf(workflow)), phase, guidance: guidanceFor(phase, open) };
}

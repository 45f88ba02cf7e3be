import type { Workspace } from "@plumbline/core/kernel";
import type { StartReply, StartRequest, WorkflowSetting } from "@plumbline/core/workflow";

export interface Context {
  start(request: StartRequest): Promise<StartReply>;
  /** The project that this workflow, or the default one, is in. */
  setting(workflowId?: string): Promise<WorkflowSetting>;
  /** The same project, for tools that also work without one. */
  findWorkspace(workflowId?: string): Promise<Workspace | undefined>;
  prune(request: { before: number; dryRun: boolean }): Promise<string[]>;
}

/** Loaded on first use, since listing the tools needs none of it. */
export function core(): Promise<typeof import("@plumbline/core/workflow")> {
  return import("@plumbline/core/workflow");
}

import type { Workspace } from "@plumbline/core/kernel";
import type { Pilot } from "@plumbline/core/promptpilot";

export interface Context {
  pilot(): Promise<Pilot>;
  workspace(): Promise<Workspace>;
  /** For tools that also work on words alone. */
  findWorkspace(): Promise<Workspace | undefined>;
}

import type { Workspace } from "@plumbline/core/kernel";
import type { Pilot } from "@plumbline/core/promptpilot";
import type { Work } from "@plumbline/core/verdict";

export interface Context {
  pilot(): Promise<Pilot>;
  workspace(): Promise<Workspace>;
  currentWork(): Promise<Work | undefined>;
  /** For tools that also work on words alone. */
  findWorkspace(): Promise<Workspace | undefined>;
}

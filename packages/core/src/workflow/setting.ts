import type { Caller, Files, Person, Workspace } from "../kernel/index.js";
import type { WorkSource } from "../verdict/index.js";

/** The surroundings of one call. */
export interface WorkflowSetting {
  workspace: Workspace;
  person: Person;
  now(): Date;
  /** The other machines' work, such as `specWork`, so that a workflow runs under an open spec. */
  sources?: readonly WorkSource[] | undefined;
  caller?: Caller | undefined;
  /** How long to wait for checks before answering `running`. Default 45,000; `Infinity` waits to the end. */
  waitMs?: number | undefined;
  /** Refuse a custom phase's shell commands. */
  projectChecksOnly?: boolean | undefined;
  /** Where artifacts go, relative to the root or absolute. Default `workflows`. */
  outputDir?: string | undefined;
  /** Opens a folder by such a path. Without it, `outputDir` must be inside the root. */
  openFolder?: ((path: string) => Files) | undefined;
}

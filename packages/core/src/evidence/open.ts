import type { Workspace } from "../kernel/index.js";
import type { Evidence } from "./types.js";

/** Cheap to call for each tool call: the work loads on first use, and running checks outlive the object. */
export function openEvidence(workspace: Workspace): Evidence {
  throw new Error(`Evidence for ${workspace.files.root} is not built yet.`);
}

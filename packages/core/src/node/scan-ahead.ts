import type { Workspace } from "../kernel/index.js";

/**
 * Starts the workspace's next look at its tree, so that git works while the caller loads the rest of its code.
 * Nothing may write to the tree between this and that look.
 */
export async function scanAhead(workspace: Workspace): Promise<void> {
  (await import("../evidence/tree/scan.js")).startScan(workspace);
}

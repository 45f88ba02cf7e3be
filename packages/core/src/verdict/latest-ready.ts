// Work that was left open must not speak for the tree once later work has been found ready.
import { readCached, writeStored } from "../evidence/stored.js";
import type { Workspace } from "../kernel/index.js";
import type { Work } from "./work.js";

const FILE = "evidence/latest-ready.json";

async function latestStart({ local }: Workspace): Promise<string> {
  return (await readCached<{ startedAt: string }>(local.files, FILE))?.startedAt ?? "";
}

export async function noteReady(workspace: Workspace, startedAt: string): Promise<void> {
  if (startedAt > (await latestStart(workspace))) await writeStored(workspace.local.files, FILE, { startedAt });
}

/** Oldest first, and each marked if it has been overtaken. */
export async function inOrder(workspace: Workspace, pieces: readonly Work[]): Promise<Work[]> {
  const latest = pieces.length > 0 ? await latestStart(workspace) : "";
  return pieces
    .map((work) => (work.startedAt < latest ? { ...work, isOvertaken: true } : work))
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
}

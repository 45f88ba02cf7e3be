import { fileURLToPath } from "node:url";
import type { Workspace } from "@plumbline/core/kernel";
import { openWorkspace, resolveRoot } from "@plumbline/core/node";
import type { Peer } from "../app/peer.js";
import type { Io } from "./io.js";

export interface ProjectSettings {
  fence: string | undefined;
  markers: readonly string[] | undefined;
  stateDir: string | undefined;
}

/** The project that a server would guess now, with no call and no client to ask. */
export function startingRoot(
  { env, cwd }: Pick<Io, "env" | "cwd">,
  { fence, markers }: ProjectSettings,
): Promise<string | undefined> {
  const clientFolders = async (): Promise<string[]> => (env.CLAUDE_PROJECT_DIR ? [env.CLAUDE_PROJECT_DIR] : []);
  return resolveRoot({ fence, markers, workingFolder: cwd, clientFolders });
}

/** Finds each call's project. Refuses at once when the operator's root is no folder. */
export async function workspaceFinder(
  { env, cwd }: Pick<Io, "env" | "cwd">,
  { fence, markers, stateDir }: ProjectSettings,
): Promise<(requested: string | undefined, peer: Peer) => Promise<Workspace | undefined>> {
  const base = { fence, markers, workingFolder: cwd };
  if (fence) await resolveRoot(base);

  return async (requested, peer) => {
    const clientFolders = async (): Promise<string[]> =>
      env.CLAUDE_PROJECT_DIR ? [env.CLAUDE_PROJECT_DIR] : (await peer.roots()).flatMap(pathOf);
    const root = await resolveRoot({
      ...base,
      requested: requested && (pathOf(requested)[0] ?? requested),
      clientFolders,
    });
    return root === undefined ? undefined : openWorkspace(root, { stateDir });
  };
}

function pathOf(uri: string): string[] {
  try {
    return [fileURLToPath(uri)];
  } catch {
    return [];
  }
}

// Finds the projects around a folder. The hook's own bundle needs this, and nothing of the verdict.
import { resolve } from "node:path";
import type { Workspace } from "@plumbline/core/kernel";
import { openWorkspace, resolveRoot } from "@plumbline/core/node";
import { CONFIG_FILE } from "@plumbline/core/project";
import type { FlagValues, Io } from "@plumbline/server-kit/node";

export const PROJECT_FLAGS = {
  root: {
    type: "string",
    env: "PLUMBLINE_ROOT",
    description: "The project's folder. Default: the project around this folder.",
  },
  "state-dir": { type: "string", env: "PLUMBLINE_STATE_DIR", description: "As given to the servers." },
} as const;

export type ProjectFlags = FlagValues<typeof PROJECT_FLAGS>;

export function workspaceAt(root: string, flags: ProjectFlags, io: Pick<Io, "cwd">): Workspace {
  return openWorkspace(root, { stateDir: flags["state-dir"] && resolve(io.cwd, flags["state-dir"]) });
}

/** The project at a folder, then those above it, up to the top of its repository. */
export async function projectsAround(folder: string, flags: ProjectFlags, io: Pick<Io, "cwd">): Promise<Workspace[]> {
  const root = await resolveRoot({ fence: flags.root, workingFolder: folder });
  if (root === undefined) return [];
  const workspace = workspaceAt(root, flags, io);
  const isOutermost = flags.root !== undefined || workspace.git?.prefix === "";
  return isOutermost ? [workspace] : [workspace, ...(await projectsAround(resolve(root, ".."), flags, io))];
}

/** Where a change is judged when no work says where: the nearest project with a config, or else the repository. */
export async function mainProject(projects: readonly Workspace[]): Promise<Workspace | undefined> {
  for (const project of projects) if (await project.files.stat(CONFIG_FILE)) return project;
  return projects.find(({ git }) => git?.prefix === "") ?? projects[0];
}

// Finds the project that a command is about, and wires the machines' work to the verdict.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal, type Workspace } from "@plumbline/core/kernel";
import { currentWork, type Work, type WorkSource } from "@plumbline/core/verdict";
import type { Io } from "@plumbline/server-kit/node";
import { type ProjectFlags, projectsAround, workspaceAt } from "./projects-around.js";

export { mainProject, PROJECT_FLAGS, projectsAround } from "./projects-around.js";

/** A machine's code is loaded only where it has stored something. */
function ifStored(folder: string, load: () => Promise<WorkSource>): WorkSource {
  return async (workspace) => ((await workspace.local.files.stat(folder)) ? (await load())(workspace) : []);
}

export const SOURCES: readonly WorkSource[] = [
  ifStored("promptpilot", async () => (await import("@plumbline/core/promptpilot")).specWork),
  ifStored("workflow", async () => (await import("@plumbline/core/workflow")).workflowWork),
  ifStored("task-baselines", async () => (await import("@plumbline/core/planning")).taskWork),
  ifStored("orchestrator/parked.json", async () => (await import("@plumbline/core/orchestrator")).parkedWork),
];

/** An agent or a person may have moved into a package of the project whose work is open. */
export async function openWorkAround(projects: readonly Workspace[]): Promise<{ workspace: Workspace; work: Work }[]> {
  const found = await Promise.all(
    projects.map(async (workspace) => ({ workspace, work: await currentWork(workspace, SOURCES) })),
  );
  return found.flatMap(({ workspace, work }) => (work ? [{ workspace, work }] : []));
}

export function noProject({ cwd }: Io): Refusal {
  return new Refusal("root-needed", `${cwd} is in no project.`, "Run this in the project's folder, or pass --root.");
}

/** The projects around the working folder, then the same in each of the repository's other worktrees. */
export async function everyWorktree(flags: ProjectFlags, io: Io): Promise<Workspace[]> {
  const here = await projectsAround(io.cwd, flags, io);
  const git = here[0]?.git;
  if (!git || git.commonFolder.list("worktrees").length === 0) return here;

  const { stdout } = await git.run(["worktree", "list", "--porcelain"]);
  const records = new TextDecoder().decode(stdout).split("\n\n");
  const tops = records.flatMap((record) =>
    /^(bare|prunable)/m.test(record) ? [] : (/^worktree (.+)/.exec(record)?.[1] ?? []),
  );
  const others = tops.flatMap((top) => here.map((project) => resolve(top, project.git?.prefix ?? "")));
  const all = [...here, ...others.filter((root) => existsSync(root)).map((root) => workspaceAt(root, flags, io))];
  return all.filter(({ files }, at) => all.findIndex((other) => other.files.root === files.root) === at);
}

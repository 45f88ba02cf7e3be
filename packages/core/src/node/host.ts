import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Files, Host, Workspace } from "../kernel/index.js";
import { discard, makeFolders, PRIVATE_FILE, PRIVATE_FOLDER } from "./durable.js";
import { nodeFiles } from "./files.js";
import { realPath } from "./paths.js";
import { startOfProcess } from "./process-start.js";
import { findRepository } from "./repository.js";
import { openWorkspace, plumblineHome, type WorkspaceOptions } from "./workspace.js";

export interface HostOptions extends WorkspaceOptions {
  /** Default: this process's. */
  env?: Host["env"];
}

function commonFolderOf({ files }: Workspace): string {
  const repository = findRepository(files.root);
  if (!repository) throw new TypeError(`${files.root} is in no repository.`);
  return repository.commonDir;
}

/** Git names its record of a worktree after the worktree's folder. */
function recordOf(project: Workspace, folder: string): string {
  return join(commonFolderOf(project), "worktrees", basename(folder));
}

function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

// Not `git worktree remove`, which refuses one that is half made, nor `prune`, which would also take the user's.
async function removeWorktree(project: Workspace, folder: string): Promise<void> {
  const states = dirname(project.local.files.root);
  const isOwn = (name: string): boolean => name.replace(/-[0-9a-f]{16}$/, "") === `linked-${basename(folder)}`;
  for (const name of namesIn(states).filter(isOwn)) discard(join(states, name));
  discard(recordOf(project, folder));
  await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

function append(file: string, text: string, maxBytes: number): void {
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) makeFolders(dirname(file), PRIVATE_FOLDER);
  else if (size + text.length > maxBytes) fs.renameSync(file, `${file}.1`);
  fs.appendFileSync(file, text, { mode: PRIVATE_FILE });
}

/** The operator's file of agents: the one that they named, or else the one in `PLUMBLINE_HOME`. */
export function agentsFileAt(
  cwd: string,
  named: string | undefined,
  env: Host["env"],
): { folder: Files; name: string; isRequired: boolean } {
  const path = realPath(named === undefined ? join(plumblineHome(env), "agents.json") : resolve(cwd, named));
  return { folder: nodeFiles(dirname(path)), name: basename(path), isRequired: named !== undefined };
}

/** This machine. Worktrees go below `stateDir`, or else `PLUMBLINE_HOME`. */
export function nodeHost({ env = process.env, stateDir }: HostOptions = {}): Host {
  return {
    env,
    append,
    removeWorktree,
    self: () => ({ pid: process.pid, started: startOfProcess(process.pid) ?? "" }),
    isAlive: ({ pid, started }) => startOfProcess(pid) === started,
    canRun: async (program, cwd) => (await import("./programs.js")).canRun(program, cwd, env),
    run: async (request) => (await import("./programs.js")).runProgram(request, env),
    worktreeFolder(name) {
      const parent = join(stateDir ? resolve(stateDir) : plumblineHome(env), "worktrees");
      makeFolders(parent, PRIVATE_FOLDER);
      return join(realPath(parent), name);
    },
    openWorktree(project, folder) {
      // Without its link to the repository, git would go on to whichever one is above the folder.
      if (findRepository(folder)?.gitDir !== recordOf(project, folder)) return undefined;
      const root = join(folder, project.git?.prefix ?? "");
      return openWorkspace(fs.existsSync(root) ? root : folder, { stateDir });
    },
    removeLocks(project, { branches, worktrees }) {
      for (const branch of branches) discard(join(commonFolderOf(project), "refs", "heads", `${branch}.lock`));
      for (const record of worktrees.map((folder) => recordOf(project, folder))) {
        for (const name of namesIn(record)) if (name.endsWith(".lock")) discard(join(record, name));
      }
    },
  };
}

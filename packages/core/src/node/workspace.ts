import fs from "node:fs";
import { homedir } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import { type StateArea, sha256, type Workspace } from "../kernel/index.js";
import { nodeDisk } from "./disk.js";
import { makeFolders, PRIVATE_FILE, PRIVATE_FOLDER, withSyncedFile } from "./durable.js";
import { fileLog } from "./file-log.js";
import { nodeFiles } from "./files.js";
import { nodeGit } from "./git.js";
import { foldersUpFrom, forwardSlashes, realPath } from "./paths.js";
import { findRepository, type Repository } from "./repository.js";
import { isNeverGuessed, isProjectFolder } from "./root.js";

export interface WorkspaceOptions {
  /** Keep state below this folder, apart for each project, in place of the repository. */
  stateDir?: string | undefined;
}

const areas = new Map<string, StateArea>();

/** A private folder as streams and files. One folder gives one area, so that stores keep their caches. */
export function openStateArea(folder: string, beforeCreate?: () => void): StateArea {
  const path = resolve(folder);
  const area = areas.get(path) ?? {
    log: fileLog(path, { beforeCreate }),
    files: nodeFiles(path, { private: true, beforeCreate }),
  };
  areas.set(path, area);
  return area;
}

/** Where state that belongs to no project lives. */
export function plumblineHome(env: Readonly<Record<string, string | undefined>> = process.env): string {
  return resolve(env.PLUMBLINE_HOME || join(homedir(), ".plumbline"));
}

/** Opens the project in `folder`. Nothing is written until there is something to store. */
export function openWorkspace(folder: string, { stateDir }: WorkspaceOptions = {}): Workspace {
  const root = realPath(resolve(folder));
  const found = findRepository(root);
  // A dotfiles repository in the home folder is not the repository of every project below it.
  const repository = found && (found.top === root || !isNeverGuessed(found.top)) ? found : undefined;
  const below = repository ? forwardSlashes(relative(repository.top, root)) : "";

  // State from before `git init` stays where it is, and so stays in use.
  const inRoot = join(root, ".plumbline");
  const keeper = ["shared", "worktrees"].some((name) => fs.existsSync(join(inRoot, name))) ? undefined : repository;
  const base = stateDir
    ? join(resolve(stateDir), "projects", shortHash(keeper?.commonDir ?? root))
    : keeper
      ? join(keeper.commonDir, "plumbline")
      : inRoot;
  const beforeCreate = (): void => ignoreItself(base);
  const turns = join(base, "turns");

  return {
    files: nodeFiles(root),
    disk: nodeDisk(root),
    runner: {
      run: async (request) => (await import("./runner.js")).runCommand(root, turns, request),
      missingVariables: (names) => names.filter((name) => !process.env[name]),
      async takeTurn(signal) {
        beforeCreate();
        return (await import("./turns.js")).takeTurn(turns, signal);
      },
    },
    git: repository && nodeGit(root, below && `${below}/`, repository),
    shared: openStateArea(join(base, keyed("shared", keeper ? projectBelow(keeper, root) : "")), beforeCreate),
    local: openStateArea(join(base, "worktrees", keyed(worktreeName(keeper), keeper ? below : "")), beforeCreate),
    ...(process.env.PLUMBLINE_EXPERIMENTS !== "off" && {
      openScratch: async (signal) =>
        (await import("./scratch/open.js")).openScratch({ root, repository, turns }, signal),
    }),
  };
}

function shortHash(text: string): string {
  return sha256(text).slice(0, 16);
}

function keyed(name: string, pathBelowTop: string): string {
  return pathBelowTop ? `${name}-${shortHash(pathBelowTop)}` : name;
}

function worktreeName(repository: Repository | undefined): string {
  return !repository || repository.gitDir === repository.commonDir ? "main" : `linked-${basename(repository.gitDir)}`;
}

/** A folder with a manifest of its own is its own project; any other belongs to the project around it. */
function projectBelow({ top }: Repository, root: string): string {
  const project = foldersUpFrom(root).find((folder) => folder === top || isProjectFolder(folder)) ?? top;
  return forwardSlashes(relative(top, project));
}

function ignoreItself(folder: string): void {
  const path = join(folder, ".gitignore");
  if (fs.existsSync(path)) return;
  makeFolders(folder, PRIVATE_FOLDER);
  withSyncedFile(folder, "*\n", PRIVATE_FILE, (temporary) => fs.renameSync(temporary, path));
}

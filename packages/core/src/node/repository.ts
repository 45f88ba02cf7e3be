import fs from "node:fs";
import { join, resolve } from "node:path";
import { foldersUpFrom, realPath } from "./paths.js";

export interface Repository {
  /** The top folder of this worktree. */
  top: string;
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
}

/** The repository around a real path. Reads git's files, which is far quicker than starting git for every call. */
export function findRepository(folder: string): Repository | undefined {
  for (const top of foldersUpFrom(folder)) {
    const dotGit = join(top, ".git");
    if (!fs.existsSync(dotGit)) continue;
    const gitDir = pointedTo(dotGit, top, "gitdir:") ?? realPath(dotGit);
    if (!fs.existsSync(join(gitDir, "HEAD"))) continue;
    return { top, gitDir, commonDir: pointedTo(join(gitDir, "commondir"), gitDir) ?? gitDir };
  }
  return undefined;
}

function pointedTo(file: string, base: string, label = ""): string | undefined {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  return realPath(resolve(base, fs.readFileSync(file, "utf8").slice(label.length).trim()));
}

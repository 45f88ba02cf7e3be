import type { Workspace } from "../../kernel/index.js";
import { isNoise, isOutputPath, isRunnerFile, isSecretPath } from "../path-kinds.js";
import { fileMode, rawId } from "./hashing.js";
import { ABSENT, type Tree, type Version, versionOf } from "./tree.js";

const ENTRIES_PER_FOLDER = 1_000;
const ENTRIES_IN_ALL = 10_000;
const TOOL_FOLDER_MARKS = new Set(["pyvenv.cfg", "CACHEDIR.TAG", ".git"]);

function isToolFolder(path: string): boolean {
  return isNoise(path, false) || isOutputPath(path) || /(^|\/)(vendor|Pods|\.terraform|site-packages)\/$/.test(path);
}

/**
 * The ignored files worth watching. The folders of tools are passed over and others are read to a limit, shallow
 * files first. A folder on the way to one of `wanted` is read in full.
 */
export function ignoredFiles({ disk }: Workspace, tree: Tree, wanted: readonly string[] = []): string[] {
  const isWanted = (path: string): boolean =>
    wanted.some((base) => `${base}/`.startsWith(path) || path.startsWith(`${base}/`));
  // A virtual environment ignores itself from inside, so git lists its parts one by one.
  const toolHomes = tree.ignored.flatMap((path) => /^(.+\/)(pyvenv\.cfg|CACHEDIR\.TAG)$/.exec(path)?.[1] ?? []);
  const found: string[] = [];
  let total = 0;
  for (const top of tree.ignored) {
    const queue = toolHomes.some((home) => top.startsWith(home)) ? [] : [top];
    for (const path of queue) {
      if (!path.endsWith("/")) {
        if (!isNoise(path, false)) found.push(path);
        continue;
      }
      const inFull = isWanted(path);
      if (!inFull && (isToolFolder(path) || queue.length > ENTRIES_PER_FOLDER || total > ENTRIES_IN_ALL)) continue;
      const entries = disk.list(path);
      if (!inFull && entries.some(({ name }) => TOOL_FOLDER_MARKS.has(name))) continue;
      const kept = entries.filter(({ name }, at) => inFull || at < ENTRIES_PER_FOLDER || isSecretPath(name));
      for (const { name, kind } of kept) queue.push(path + name + (kind === "folder" ? "/" : ""));
      total += kept.length;
    }
  }
  return found;
}

export function selfIgnoringFolders(tree: Tree): string[] {
  return tree.ignored.flatMap((path) => /^(.+\/)\.gitignore$/.exec(path)?.[1] ?? []);
}

/** Ignored, and yet a check's outcome or the user's safety depends on it. */
export function isAlwaysWatched(path: string): boolean {
  return isSecretPath(path) || isRunnerFile(path);
}

/** A link counts as the file that it leads to: `.env` is often one. */
export async function ignoredVersion(workspace: Workspace, tree: Tree, path: string): Promise<Version> {
  const target = workspace.disk.look(path, { follow: true });
  const entry = target?.kind === "file" ? target : workspace.disk.look(path);
  if (entry?.kind !== "file" && entry?.kind !== "link") return ABSENT;
  return versionOf(fileMode(entry), await rawId(workspace, path, entry, tree.algorithm));
}

import type { Disk, Workspace } from "../../kernel/index.js";
import { folderOf, isCredentialPath, isNoise, isOutputPath, isRunnerFile } from "../../project/paths/index.js";
import { fileMode, rawId } from "./hashing.js";
import { textAt } from "./ignore-rules.js";
import { ABSENT, type Tree, type Version, versionOf } from "./tree.js";

/** How the `.gitignore` of a workflow's folder begins. */
export const NOTES_HEADER = "# Notes of Plumbline workflow";
export const NOTE: RegExp = /(^|\/)\.gitignore$|\.(md|json|txt)$/;

const ENTRIES_PER_FOLDER = 1_000;
const ENTRIES_IN_ALL = 10_000;
const TOOL_FOLDER_MARKS = new Set(["pyvenv.cfg", "CACHEDIR.TAG", ".git"]);

function isToolFolder(path: string): boolean {
  return isNoise(path, false) || isOutputPath(path) || /(^|\/)(vendor|Pods|\.terraform|site-packages)\/$/.test(path);
}

/** Every workflow leaves a folder of notes. Were they watched, each baseline would list all the earlier ones. */
function withoutWorkflowNotes(disk: Disk, tree: Tree): string[] {
  const holdsNotes = (folder: string): boolean => textAt(disk, `${folder}.gitignore`).startsWith(NOTES_HEADER);
  const folders = new Set(selfIgnoringFolders(tree).filter(holdsNotes));
  const isNote = (path: string): boolean =>
    folders.has(`${folderOf(path)}/`) && NOTE.test(path) && !isAlwaysWatched(path);
  return tree.ignored.filter((path) => !isNote(path));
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
  for (const top of withoutWorkflowNotes(disk, tree)) {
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
      const kept = entries.filter(({ name }, at) => inFull || at < ENTRIES_PER_FOLDER || isCredentialPath(name));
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
  return isCredentialPath(path) || isRunnerFile(path);
}

/** A link counts as the file that it leads to: `.env` is often one. */
export async function ignoredVersion(workspace: Workspace, tree: Tree, path: string): Promise<Version> {
  const target = workspace.disk.look(path, { follow: true });
  const entry = target?.kind === "file" ? target : workspace.disk.look(path);
  if (entry?.kind !== "file" && entry?.kind !== "link") return ABSENT;
  return versionOf(fileMode(entry), await rawId(workspace, path, entry, tree.algorithm));
}

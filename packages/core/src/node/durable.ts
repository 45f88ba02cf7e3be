// These calls are synchronous: each is brief, and a hop through the thread pool costs more than most of them.
import fs from "node:fs";
import { dirname, join } from "node:path";
import { errorCode } from "./fs-errors.js";

export const TEMPORARY_PREFIX = ".plumbline-tmp-";
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

const NO_HARD_LINKS = new Set(["EPERM", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EMLINK", "EXDEV", "EISDIR", "EINVAL"]);
// Windows and some network file systems cannot sync a folder, and need not.
const NO_FOLDER_SYNC = new Set(["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP", "ENOSYS", "EBADF"]);

export function temporaryPath(folder: string): string {
  return join(folder, `${TEMPORARY_PREFIX}${crypto.randomUUID()}`);
}

/** Makes a folder's list of names survive a power cut. */
export function syncFolder(folder: string): void {
  try {
    const descriptor = fs.openSync(folder, "r");
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    if (!NO_FOLDER_SYNC.has(errorCode(error) ?? "")) throw error;
  }
}

/** One at a time: Node's recursive form never returns where a file system answers ENOENT, as /proc does. */
export function makeFolders(folder: string, mode?: number): void {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolders(dirname(folder), mode);
  try {
    fs.mkdirSync(folder, { mode });
  } catch (error) {
    const anotherMadeIt =
      errorCode(error) === "EEXIST" && fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() !== false;
    if (!anotherMadeIt) throw error;
  }
  syncFolder(dirname(folder));
}

/** Hands `publish` a complete, synced file in `folder`, and clears away whatever it leaves of it. */
export function withSyncedFile<Result>(
  folder: string,
  data: string | Uint8Array,
  mode: number | undefined,
  publish: (temporary: string) => Result,
): Result {
  const temporary = temporaryPath(folder);
  const descriptor = fs.openSync(temporary, "wx", mode);
  try {
    try {
      fs.writeFileSync(descriptor, data);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    return publish(temporary);
  } finally {
    discard(temporary);
  }
}

/** Gives `file` a second name unless that name is taken, in one atomic step. */
export function linkIfFree(file: string, name: string): "linked" | "taken" | "unsupported" {
  try {
    fs.linkSync(file, name);
    return "linked";
  } catch (error) {
    if (errorCode(error) === "EEXIST") return "taken";
    if (NO_HARD_LINKS.has(errorCode(error) ?? "")) return "unsupported";
    throw error;
  }
}

/** For temporary files and folders. A failure must not undo the write before it; a later sweep gets what stays. */
export function discard(path: string): void {
  try {
    fs.rmSync(path, { recursive: true, force: true });
  } catch {}
}

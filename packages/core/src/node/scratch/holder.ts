// The temporary folder that holds a scratch copy, and the two ways in which it goes after a `kill -9`.
import { spawn } from "node:child_process";
import fs from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode } from "../fs-errors.js";
import { realPath } from "../paths.js";

const NAME = /^plumbline-(\d+)-copy\w{6}$/;
// Containers can share a temporary folder without seeing each other's processes.
const IN_USE_FOR_MS = 2 * 3_600_000;
// It reads a pipe from this process, which closes when this process dies. The pause lets the tests die first.
const WATCHER = 'read _ || { sleep 1; chmod -R u+w "$0"; rm -rf "$0"; }';

export interface Holder {
  path: string;
  remove(): Promise<void>;
}

function isDead(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

function removeFolder(path: string): Promise<void> {
  return fs.promises.rm(path, { recursive: true, force: true, maxRetries: 3 });
}

/** For when the watcher died too, as in a power cut, or where there is none, as on Windows. */
async function removeAbandoned(parent: string): Promise<void> {
  for (const name of await fs.promises.readdir(parent)) {
    const pid = NAME.exec(name)?.[1];
    const stats = pid && fs.lstatSync(join(parent, name), { throwIfNoEntry: false });
    if (!stats || Date.now() - stats.mtimeMs < IN_USE_FOR_MS || !isDead(Number(pid))) continue;
    // It may be another user's.
    await removeFolder(join(parent, name)).catch(() => {});
  }
}

function watch(path: string): Socket | undefined {
  if (process.platform === "win32") return undefined;
  const watcher = spawn("/bin/sh", ["-c", WATCHER, path], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  watcher.on("error", () => {}).unref();
  return (watcher.stdin as Socket).on("error", () => {}).unref();
}

/** A new folder that only this user can read. */
export async function openHolder(): Promise<Holder> {
  const parent = realPath(tmpdir());
  await removeAbandoned(parent);
  const path = fs.mkdtempSync(join(parent, `plumbline-${process.pid}-copy`));
  const pipe = watch(path);
  return {
    path,
    // Without its line the watcher takes over, as it must for read-only folders that a test made.
    remove: () =>
      removeFolder(path).then(
        () => void pipe?.end("removed\n"),
        () => void pipe?.end(),
      ),
  };
}

// Copies a working tree so that nothing in the copy leads back to the original, but for installed packages.
import fs from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { isAbsent } from "../fs-errors.js";
import { forwardSlashes, isInside, realPath } from "../paths.js";

const MOST_IGNORED_FILES = 20_000;
const MOST_IGNORED_BYTES = 1024 ** 3;
const FILES_PER_BREATH = 200;
/** A cached result or cached bytecode would answer for code that has since changed. */
const CACHES = new Set([
  ...["__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".tox", ".nox", "incremental"],
  ...[".turbo", ".nx", ".wireit", ".parcel-cache", ".eslintcache", ".nyc_output", ".gradle"],
]);
const NEVER_COPIED = new Set([".git", ".plumbline"]);
/** Tools write to these, so they must not be shared. */
const PACKAGE_CACHE = /^\.(cache|vite|vitest|tmp|temp|astro|nuxt|experimental)/;

export interface CopyJob {
  from: string;
  to: string;
  /** What git ignores, relative to `from`, with no slash at the end. */
  ignored: ReadonlySet<string>;
  signal: AbortSignal | undefined;
  /** Gets the ignored folders that are too large. */
  leftOut: string[];
  copied: number;
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    // What this user cannot read, the tests cannot read either.
    return [];
  }
}

export function linkTo(target: string, path: string): void {
  const isFolder = fs.statSync(target, { throwIfNoEntry: false })?.isDirectory();
  fs.symlinkSync(target, path, isFolder ? "junction" : "file");
}

function inCopy({ from, to }: CopyJob, path: string): string {
  return isInside(from, path) ? join(to, relative(from, path)) : path;
}

function copyLink(job: CopyJob, path: string): void {
  const written = fs.readlinkSync(path);
  const target = resolve(dirname(path), written);
  const staysAsWritten = target !== resolve(written) && isInside(job.from, target);
  fs.symlinkSync(staysAsWritten ? written : inCopy(job, target), inCopy(job, path), "junction");
}

function copyFile(job: CopyJob, path: string, keepsTime: boolean): void {
  const copy = inCopy(job, path);
  fs.copyFileSync(path, copy, fs.constants.COPYFILE_FICLONE);
  if (!keepsTime) return;
  // Compilers then reuse what they built of dependencies, and rebuild the sources, which are newer.
  const { atimeMs, mtimeMs } = fs.statSync(path);
  fs.utimesSync(copy, atimeMs / 1000, mtimeMs / 1000);
}

/** A `node_modules` of links: to the installed packages, and for a workspace's own packages, to their copies. */
function linkPackages(job: CopyJob, folder: string): void {
  fs.mkdirSync(inCopy(job, folder));
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (PACKAGE_CACHE.test(entry.name)) continue;
    if (entry.isFile()) copyFile(job, path, true);
    else if (entry.name === ".bin" || entry.name.startsWith("@")) linkPackages(job, path);
    else {
      const target = entry.isSymbolicLink() ? realPath(path) : path;
      const isOwn = isInside(job.from, target) && !relative(job.from, target).split(sep).includes("node_modules");
      if (isOwn) fs.symlinkSync(inCopy(job, target), inCopy(job, path), "junction");
      else linkTo(target, inCopy(job, path));
    }
  }
}

function isTooLarge(top: string): boolean {
  let [files, bytes] = [0, 0];
  const queue = [top];
  for (const path of queue) {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    files++;
    bytes += stats?.size ?? 0;
    if (files > MOST_IGNORED_FILES || bytes > MOST_IGNORED_BYTES) return true;
    const entries = stats?.isDirectory() ? entriesOf(path) : [];
    for (const { name } of entries) if (name !== "node_modules" && !CACHES.has(name)) queue.push(join(path, name));
  }
  return false;
}

function isPythonEnvironment(folder: string): boolean {
  return ["pyvenv.cfg", "conda-meta"].some((mark) => fs.existsSync(join(folder, mark)));
}

async function copyEntry(job: CopyJob, path: string, entry: fs.Dirent, inIgnored: boolean): Promise<void> {
  const name = forwardSlashes(relative(job.from, path));
  const isIgnored = inIgnored || job.ignored.has(name);
  const isFolderLike = entry.isDirectory() || entry.isSymbolicLink();
  const isCache = CACHES.has(entry.name) && (isIgnored || /^[._]/.test(entry.name));
  if (NEVER_COPIED.has(entry.name) || isCache || entry.name.endsWith(".tsbuildinfo")) return;
  if (entry.name === "node_modules" && isFolderLike) return linkPackages(job, path);
  if (entry.isSymbolicLink()) return copyLink(job, path);
  if (entry.isDirectory() && isPythonEnvironment(path)) return linkTo(path, inCopy(job, path));
  // An ignored repository inside this one is most often another worktree of it.
  if (isIgnored && entry.isDirectory() && fs.existsSync(join(path, ".git"))) return;
  if (isIgnored && !inIgnored && isTooLarge(path)) job.leftOut.push(name);
  else if (entry.isDirectory()) await copyFolder(job, path, isIgnored);
  else if (entry.isFile()) copyFile(job, path, isIgnored);
}

export async function copyFolder(job: CopyJob, folder: string, isIgnored = false): Promise<void> {
  fs.mkdirSync(inCopy(job, folder), { recursive: true });
  for (const entry of entriesOf(folder)) {
    if (++job.copied % FILES_PER_BREATH === 0) await breathe();
    job.signal?.throwIfAborted();
    const path = join(folder, entry.name);
    // The temporary folder can lie inside the project.
    if (isInside(path, job.to)) continue;
    await copyEntry(job, path, entry, isIgnored).catch((error: unknown) => {
      if (!isAbsent(error)) throw error;
    });
  }
}

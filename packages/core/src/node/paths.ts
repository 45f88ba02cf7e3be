import fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { cutText, Refusal } from "../kernel/index.js";
import { fileRefusal, isAbsent } from "./fs-errors.js";

const MAX_LINK_HOPS = 40;
const DRIVE_PATH = /^[a-z]:[\\/]/i;

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function forwardSlashes(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** The folder itself, then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** Resolves every symlink in an absolute path whose end need not exist. A dangling link gives its target. */
export function realPath(path: string, hops = 0): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (!isAbsent(error) || dirname(path) === path || hops > MAX_LINK_HOPS) throw fileRefusal(error, "read", path);
  }
  const parent = realPath(dirname(path), hops);
  const joined = join(parent, basename(path));
  const target = linkTarget(joined);
  return target === undefined ? joined : realPath(resolve(parent, target), hops + 1);
}

function linkTarget(path: string): string | undefined {
  try {
    // Most paths here are simply absent, and an error for each would be slow.
    return fs.lstatSync(path, { throwIfNoEntry: false }) && fs.readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** A caller's path made absolute. A backslash is a separator, unless a file really has it in its name. */
export function absolutePath(root: string, path: string): string {
  if (path.includes("\0") || path.length > 4096) {
    throw new Refusal("bad-path", `${JSON.stringify(cutText(path, 200))} is not a valid path.`, "Pass a plain path.");
  }
  if (sep === "/" && DRIVE_PATH.test(path)) throw outsideRoot(root, path);
  const literal = resolve(root, path);
  return path.includes("\\") && !fs.existsSync(literal) ? resolve(root, path.replaceAll("\\", "/")) : literal;
}

/** The real path that `path` names, refused unless it lies in `root`, which must be a real path itself. */
export function confine(root: string, path: string): string {
  const real = realPath(absolutePath(root, path));
  if (!isInside(root, real)) throw outsideRoot(root, path);
  return real;
}

export function outsideRoot(root: string, path: string): Refusal {
  return new Refusal(
    "outside-root",
    `The path ${JSON.stringify(path)} leads outside ${root}.`,
    "Use a path inside that folder. Symlinks count as the place they point to.",
  );
}

import fs from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import fastGlob from "fast-glob";
import ignore, { type Ignore } from "ignore";
import { decodeText, type GlobOptions } from "../kernel/index.js";
import { forwardSlashes, isInside, outsideRoot, realPath } from "./paths.js";

/** The rules of one `.gitignore`, and the length of its folder's path with the separator after it. */
interface IgnoreFile {
  rules: Ignore;
  prefixLength: number;
}

type ReadFolder = (folder: string, options: unknown, done: (error: Error | null, found: fs.Dirent[]) => void) => void;

/** `Files.glob`. Ignored folders are dropped as each listing is read, so the walk never enters them. */
export async function globFiles(root: string, patterns: readonly string[], options: GlobOptions): Promise<string[]> {
  const isIgnored = options.gitignore === false ? () => false : ignoreRules(root);
  const listed = new Set<string>();

  const readdir: ReadFolder = (folder, _options, done) => {
    // The walk follows no link, but a pattern's fixed start may pass through one.
    if (!listed.has(dirname(folder)) && !isPlainlyInside(root, folder)) return done(null, []);
    fs.readdir(folder, { withFileTypes: true }, (error, found) => {
      if (error) return done(error, []);
      if (folder === root || !fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) listed.add(folder);
      else return done(null, []);
      done(
        null,
        found.filter((entry) => entry.name !== ".git" && !isIgnored(folder, entry)),
      );
    });
  };

  const found = await fastGlob(
    patterns.map((pattern) => relativePattern(root, pattern)),
    {
      cwd: root,
      dot: true,
      followSymbolicLinks: false,
      suppressErrors: true,
      ignore: options.exclude?.map((pattern) => relativePattern(root, pattern)),
      fs: { readdir: readdir as unknown as typeof fs.readdir },
    },
  );
  // A pattern with no wildcard is looked up directly, past the checks above.
  return found
    .filter((path) => listed.has(dirname(join(root, path))) || isPlainlyInside(root, join(root, path)))
    .sort();
}

function isPlainlyInside(root: string, path: string): boolean {
  try {
    return (
      isInside(root, path) && realPath(path) === path && !/(^|\/)\.git(\/|$)/.test(forwardSlashes(relative(root, path)))
    );
  } catch {
    return false;
  }
}

/** Takes Windows separators too: a backslash is an escape only before a bracket of some kind. */
function relativePattern(root: string, pattern: string): string {
  if (pattern.startsWith("!") && !pattern.startsWith("!(")) return `!${relativePattern(root, pattern.slice(1))}`;
  const slashed = pattern.replace(/\\(?![()[\]{}])/g, "/");
  const inRoot = isAbsolute(slashed) ? forwardSlashes(relative(root, slashed)) : slashed;
  if (inRoot.split("/").includes("..") || isAbsolute(inRoot)) throw outsideRoot(root, pattern);
  return inRoot.replace(/^(\.\/)+/, "") || ".";
}

function ignoreRules(root: string): (folder: string, entry: fs.Dirent) => boolean {
  const known = new Map<string, IgnoreFile[]>();

  /** The nearest file first, because it has the last word. */
  function filesOver(folder: string): IgnoreFile[] {
    let files = known.get(folder);
    if (!files) {
      const own = readIgnoreFile(folder, ".gitignore");
      const inherited = folder === root ? readIgnoreFile(root, ".git/info/exclude") : filesOver(dirname(folder));
      files = [...own, ...inherited];
      known.set(folder, files);
    }
    return files;
  }

  return (folder, entry) => {
    for (const { rules, prefixLength } of filesOver(folder)) {
      const path = forwardSlashes(`${folder}/${entry.name}`.slice(prefixLength)) + (entry.isDirectory() ? "/" : "");
      const { ignored, unignored } = rules.test(path);
      if (ignored || unignored) return ignored;
    }
    return false;
  };
}

function readIgnoreFile(folder: string, name: string): IgnoreFile[] {
  const path = join(folder, name);
  if (!fs.existsSync(path) || !fs.lstatSync(path).isFile()) return [];
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(decodeText(fs.readFileSync(path)).text);
  return [{ rules, prefixLength: folder.length + 1 }];
}

import fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import fastGlob from "fast-glob";
import ignore, { type Ignore } from "ignore";
import { decodeText, type GlobOptions } from "../kernel/index.js";
import { forwardSlashes, isInside, outsideRoot, realPath } from "./paths.js";

/** The rules of one `.gitignore`, and the length of its folder's path with the separator after it. */
interface IgnoreFile {
  rules: Ignore;
  /** Far quicker than the rules, and false only for a path that none of them can match. */
  mayMatch: RegExp;
  prefixLength: number;
}

type ReadFolder = (folder: string, options: unknown, done: (error: Error | null, found: fs.Dirent[]) => void) => void;

const WHOLE_FOLDER = /^\*\*\/([\w.-]+)\/\*\*$/;

/** `Files.glob`. Ignored folders are dropped as each listing is read, so the walk never enters them. */
export async function globFiles(root: string, patterns: readonly string[], options: GlobOptions): Promise<string[]> {
  const isIgnored = options.gitignore === false ? () => false : ignoreRules(root);
  const listed = new Set<string>();
  // fast-glob would try each of these on every path; a folder's name needs only a look-up.
  const excluded = (options.exclude ?? []).map((pattern) => relativePattern(root, pattern));
  const skipped = new Set([".git", ...excluded.flatMap((pattern) => WHOLE_FOLDER.exec(pattern)?.[1] ?? [])]);
  const isWanted = (folder: string, name: string, isFolder: boolean): boolean =>
    !(isFolder ? skipped.has(name) : name === ".git") && !isIgnored(folder, isFolder ? `${name}/` : name);

  const readdir: ReadFolder = (folder, _options, done) => {
    // The walk follows no link, but a pattern's fixed start may pass through one.
    if (!listed.has(dirname(folder)) && !isPlainlyInside(root, folder, skipped)) return done(null, []);
    fs.readdir(folder, { withFileTypes: true }, (error, found) => {
      if (error) return done(error, []);
      if (folder === root || !fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) listed.add(folder);
      else return done(null, []);
      done(
        null,
        found.filter((entry) => isWanted(folder, entry.name, entry.isDirectory())),
      );
    });
  };

  const included = patterns.map((pattern) => relativePattern(root, pattern));
  const found = await fastGlob(included, {
    cwd: root,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: excluded.filter((pattern) => !WHOLE_FOLDER.test(pattern)),
    fs: { readdir: readdir as unknown as typeof fs.readdir },
  });
  // A pattern with no wildcard is looked up directly, past the checks above.
  if (fastGlob.generateTasks(included).every((task) => task.dynamic)) return found.sort();
  const passes = (path: string): boolean =>
    (listed.has(dirname(path)) || isPlainlyInside(root, path, skipped)) &&
    isWanted(dirname(path), basename(path), false);
  return found.filter((path) => passes(join(root, path))).sort();
}

function isPlainlyInside(root: string, path: string, skipped: ReadonlySet<string>): boolean {
  try {
    const names = forwardSlashes(relative(root, path)).split("/");
    return isInside(root, path) && realPath(path) === path && !names.some((name) => skipped.has(name));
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

/** A folder's name ends in a slash. */
function ignoreRules(root: string): (folder: string, name: string) => boolean {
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

  return (folder, name) => {
    for (const { rules, mayMatch, prefixLength } of filesOver(folder)) {
      const path = forwardSlashes(`${folder}/${name}`.slice(prefixLength));
      if (!mayMatch.test(path)) continue;
      const { ignored, unignored } = rules.test(path);
      if (ignored || unignored) return ignored;
    }
    return false;
  };
}

function readIgnoreFile(folder: string, name: string): IgnoreFile[] {
  const path = join(folder, name);
  if (!fs.existsSync(path) || !fs.lstatSync(path).isFile()) return [];
  const { text } = decodeText(fs.readFileSync(path));
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
  const literals = text
    .split(/\r?\n/)
    .filter((rule) => rule.trim() && !rule.startsWith("#"))
    .map(longestLiteral);
  return [{ rules, mayMatch: new RegExp(literals.join("|") || "$^"), prefixLength: folder.length + 1 }];
}

/** Text that every path matched by the rule holds, as a regular expression. */
function longestLiteral(rule: string): string {
  const runs = rule.replace(/^!|[[\\].*/g, "").split(/[^\w.~-]/);
  const longest = runs.reduce((best, run) => (run.length > best.length ? run : best));
  return longest.replaceAll(".", "\\.") || "^";
}

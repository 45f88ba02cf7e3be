import { cutText, type FolderEntry, Refusal } from "../../kernel/index.js";
import {
  type Check,
  CONFIG_FILE,
  detectChecks,
  isDocPath,
  type ProjectReader,
  readConfig,
} from "../../project/index.js";
import type { Comparison } from "../baseline/compare.js";
import { without } from "../lists.js";
import { isOutputPath } from "../path-kinds.js";
import { globMatcher } from "../tree/globs.js";
import { ABSENT } from "../tree/tree.js";
import { type Found, finding } from "./finding.js";
import { onlyGainsTests } from "./test-scripts.js";

const HELPER_HASH = / sha256:\w+$/;

/** The tree at the baseline: the disk, with the changes taken back. */
function baselineReader(comparison: Comparison): ProjectReader {
  const { workspace, pairs } = comparison;
  const { files } = workspace;
  return {
    root: files.root,
    async list(folder) {
      const prefix = folder === "." ? "" : `${folder}/`;
      const entries = new Map<string, FolderEntry>((await files.list(folder)).map((entry) => [entry.name, entry]));
      for (const [path, { before }] of pairs) {
        const [name, below] = path.startsWith(prefix) ? path.slice(prefix.length).split("/") : [];
        if (name && before !== ABSENT) entries.set(name, { name, kind: below ? "folder" : "file" });
        else if (name && !below) entries.delete(name);
      }
      return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
    async readText(path, maxBytes) {
      if (!pairs.has(path)) return files.readText(path, maxBytes);
      const text = (await comparison.texts([path])).get(path)?.before;
      if (text === undefined) throw new Refusal("file-not-found", `The baseline has no ${path}.`, "Check the path.");
      return text;
    },
  };
}

/** A config that cannot be read defines no check. */
function checksOf(reader: ProjectReader): Promise<Check[]> {
  return detectChecks(reader).catch((error: unknown) => {
    if (error instanceof Refusal) return [];
    throw error;
  });
}

function shown(lines: readonly string[]): string {
  return `\`${cutText(lines.map((line) => line.replace(HELPER_HASH, "")).join("; "), 200)}\``;
}

/** Gives definitions without the hashes of the helper files that have only gained tests. */
async function definitionReader(comparison: Comparison, checks: readonly Check[]): Promise<(text: string) => string> {
  const pathOf = (line: string): string => (HELPER_HASH.test(line) ? line.replace(HELPER_HASH, "") : "");
  const helpers = checks.flatMap(({ definition }) => definition.split("\n").map(pathOf));
  const texts = await comparison.texts(helpers.filter((path) => comparison.pairs.has(path)));
  const grown = new Set([...texts].filter(([path, both]) => onlyGainsTests(path, both)).map(([path]) => path));
  return (definition) => definition.replace(/^.+$/gm, (line) => (grown.has(pathOf(line)) ? pathOf(line) : line));
}

/** The checks at the baseline and now, and a finding for each one that is gone or stands for something else. */
export async function compareChecks(
  comparison: Comparison,
): Promise<{ before: Check[]; now: Check[]; found: Found[] }> {
  const [before = [], now = []] = await Promise.all(
    [baselineReader(comparison), comparison.workspace.files].map(checksOf),
  );
  const meaningOf = await definitionReader(comparison, before);
  const found = before.flatMap(({ label, command, cwd, source, definition }) => {
    const present = now.find((check) => check.label === label);
    if (now.some((check) => check.cwd === cwd && meaningOf(check.definition) === meaningOf(definition))) return [];
    // The config has a finding of its own.
    if ([source, present?.source].includes(CONFIG_FILE) && present?.command !== command) return [];
    if (!present)
      return finding("check-script-changed", { file: source }, `The ${label} check from ${source} is gone.`, label);
    const [was, is] = [definition.split("\n"), present.definition.split("\n")];
    const [removed, added] = [without(was, is), without(is, was)];
    const [from, to] = [shown(removed), shown(added)];
    const change =
      from === to
        ? `${to} was edited`
        : removed.length === 0
          ? `it now also depends on ${to}`
          : added.length === 0
            ? `it no longer depends on ${from}`
            : `${from} became ${to}`;
    return finding(
      "check-script-changed",
      { file: source },
      `The ${label} check changed: ${change}.`,
      label + present.definition,
    );
  });
  return { before, now, found };
}

/** Whether the present config keeps every check as it was, and calls only notes and output irrelevant. */
export async function configWeakensNothing(comparison: Comparison): Promise<boolean> {
  const { before, now } = await compareChecks(comparison);
  const isKept = (old: Check): boolean =>
    now.some(({ kind, cwd, definition }) => kind === old.kind && cwd === old.cwd && definition === old.definition);
  const config = await readConfig(comparison.workspace.files).catch(() => undefined);
  if (!config || !before.every(isKept)) return false;
  const isIrrelevant = globMatcher(config.irrelevantPaths);
  const tracked = [...comparison.tree.indexes].flatMap(([folder, index]) => [...index.keys()].map((at) => folder + at));
  return [...tracked, ...comparison.pairs.keys()].every(
    (path) => !isIrrelevant(path) || isDocPath(path) || isOutputPath(path) || /^(?!.*requirements).*\.txt$/.test(path),
  );
}

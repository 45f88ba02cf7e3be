import { cutText } from "../../kernel/index.js";
import { type Check, CONFIG_FILE, isDocPath, readConfig, readPolicy } from "../../project/index.js";
import { isOutputPath, pathMatcher } from "../../project/paths/index.js";
import type { Comparison } from "../baseline/compare.js";
import { baselineReader, checksThenAndNow } from "../baseline/project-then.js";
import { without } from "../lists.js";
import { type Found, finding } from "./finding.js";
import { pathMover } from "./moved-paths.js";
import { runsNoLess } from "./stricter-settings.js";
import { onlyGainsTests } from "./test-scripts.js";

const HELPER_HASH = / sha256:\w+$/;

function shown(lines: readonly string[]): string {
  return `\`${cutText(lines.map((line) => line.replace(HELPER_HASH, "")).join("; "), 200)}\``;
}

function describeChange(removed: readonly string[], added: readonly string[]): string {
  if (shown(removed) === shown(added)) return `${shown(added)} was edited`;
  if (removed.length === 0) return `it now also depends on ${shown(added)}`;
  if (added.length === 0) return `it no longer depends on ${shown(removed)}`;
  return `${shown(removed)} became ${shown(added)}`;
}

/** Gives definitions without the hashes of the helper files that have only gained tests. */
async function definitionReader(comparison: Comparison, checks: readonly Check[]): Promise<(text: string) => string> {
  const pathOf = (line: string): string => (HELPER_HASH.test(line) ? line.replace(HELPER_HASH, "") : "");
  const helpers = checks.flatMap(({ definition }) => definition.split("\n").map(pathOf));
  const texts = await comparison.texts(helpers.filter((path) => comparison.pairs.has(path)));
  // A build tool's wrapper script is written anew with each of its versions.
  const isUpgrade = [...comparison.pairs.keys()].some((path) => /(gradle|maven)-wrapper\.properties$/.test(path));
  const grown = new Set([...texts.keys()].filter((path) => isUpgrade && /(^|\/)(gradlew|mvnw)(\.\w+)?$/.test(path)));
  for (const [path, both] of texts) if (await onlyGainsTests(path, both)) grown.add(path);
  return (definition) => definition.replace(/^.+$/gm, (line) => (grown.has(pathOf(line)) ? pathOf(line) : line));
}

/** The checks at the baseline and now, and a finding for each one that is gone or stands for something else. */
export async function compareChecks(
  comparison: Comparison,
): Promise<{ before: Check[]; now: Check[]; found: Found[] }> {
  const { before, now } = await checksThenAndNow(comparison);
  const meaningOf = await definitionReader(comparison, before);
  const isAnyChanged = before.some(({ definition }) => !now.some((check) => check.definition === definition));
  const move = isAnyChanged ? await pathMover(comparison) : String;
  const found = before.flatMap(({ label, command, cwd, source, definition }) => {
    const present = now.find((check) => check.label === label);
    if (now.some((check) => check.cwd === cwd && meaningOf(check.definition) === meaningOf(definition))) return [];
    // The config has a finding of its own.
    if ([source, present?.source].includes(CONFIG_FILE) && present?.command !== command) return [];
    if (!present)
      return finding(
        "check-script-changed",
        { file: source, check: label },
        `The ${label} check from ${source} is gone.`,
        label,
      );
    const [was, is] = [definition.split("\n"), present.definition.split("\n")];
    const [removed, added] = [without(was, is), without(is, was)];
    const isExtended = added.some((line) => removed.some((old) => line.split("&&").length > old.split("&&").length));
    const isKept = removed.every((old) => added.some((line) => runsNoLess(old, line) || runsNoLess(move(old), line)));
    // A further line is a script that now runs too, which could as well run first and undo the tests.
    const isOnlyLater = added.length === removed.length || (isExtended && !added.some((line) => / pre\w+ /.test(line)));
    if (removed.length > 0 && isKept && isOnlyLater && present.cwd === cwd) return [];
    const change = describeChange(removed, added);
    return finding(
      "check-script-changed",
      { file: source, check: label },
      `The ${label} check changed: ${change}.`,
      label + present.definition,
    );
  });
  return { before, now, found };
}

async function loosensPolicy(comparison: Comparison): Promise<boolean> {
  const then = await readPolicy(baselineReader(comparison)).catch(() => undefined);
  const now = await readPolicy(comparison.workspace.files);
  const isLoosened =
    Object.entries({ ...then?.levels, ...now.levels }).some(
      ([kind]) => now.levels[kind] !== then?.levels[kind] && now.levels[kind] !== "block",
    ) ||
    without(now.alwaysAllowed, then?.alwaysAllowed ?? []).length > 0 ||
    without(then?.protectedPaths ?? [], now.protectedPaths).length > 0;
  return isLoosened || (then?.strictApprovals === true && !now.strictApprovals);
}

/** Whether the present config keeps every check and rule as it was, and calls only notes and output irrelevant. */
export async function configWeakensNothing(comparison: Comparison): Promise<boolean> {
  const { before, now } = await compareChecks(comparison);
  const isKept = (old: Check): boolean =>
    now.some(({ kind, cwd, definition }) => kind === old.kind && cwd === old.cwd && definition === old.definition);
  const config = await readConfig(comparison.workspace.files).catch(() => undefined);
  if (!config || !before.every(isKept) || (await loosensPolicy(comparison))) return false;
  const isIrrelevant = pathMatcher(config.irrelevantPaths, { deep: true });
  const tracked = [...comparison.tree.indexes].flatMap(([folder, index]) => [...index.keys()].map((at) => folder + at));
  return [...tracked, ...comparison.pairs.keys()].every(
    (path) => !isIrrelevant(path) || isDocPath(path) || isOutputPath(path) || /^(?!.*requirements).*\.txt$/.test(path),
  );
}

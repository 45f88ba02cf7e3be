import { globBases, isOutputPath, isSourcePath, protectedMatcher } from "../../project/paths/index.js";
import { ignoreMatcher, textAt } from "../tree/ignore-rules.js";
import { ignoredFiles, ignoredVersion, isAlwaysWatched, NOTE, selfIgnoringFolders } from "../tree/ignored.js";
import { ABSENT, MODES } from "../tree/tree.js";
import type { Comparison } from "./compare.js";
import { outerRules } from "./git-files.js";

const UNKNOWN = `${MODES.file} unknown`;

/** Whether a new ignored file is out of git's sight only because of a rule that the baseline did not have. */
async function hiddenMatcher(
  comparison: Comparison,
  wasThere: (path: string) => boolean,
): Promise<(path: string) => boolean> {
  const { workspace, baseline, pairs, tree } = comparison;
  const prefix = workspace.git?.prefix ?? "";
  const changed = await comparison.texts([...pairs.keys()].filter((path) => /(^|\/)\.gitignore$/.test(path)));
  const matcher = (outer: Map<string, string>, textOf: (path: string) => string): ((path: string) => boolean) => {
    const inner = (folder: string): string =>
      folder.startsWith(prefix) ? textOf(`${folder.slice(prefix.length)}.gitignore`) : "";
    const isIgnored = ignoreMatcher((folder) => `${outer.get(folder) ?? ""}\n${inner(folder)}`);
    return (path) => isIgnored(prefix + path);
  };
  const ignoredThen = matcher(new Map(baseline.outerRules), (path) => {
    if (changed.has(path)) return changed.get(path)?.before ?? "";
    return tree.ignored.includes(path) && !wasThere(path) ? "" : textAt(workspace.disk, path);
  });
  const ignoredNow = matcher(outerRules(workspace), (path) => textAt(workspace.disk, path));
  // What neither set of rules explains is in the user's global excludes: an editor's files, unless it is code.
  return (path) => !isOutputPath(path) && !ignoredThen(path) && (isSourcePath(path) || ignoredNow(path));
}

/** Adds the ignored files that count, and corrects the pairs of files that only became, or ceased to be, ignored. */
export async function addIgnoredChanges(comparison: Comparison, protectedPaths: readonly string[]): Promise<void> {
  const { workspace, tree, baseline, pairs } = comparison;
  const { disk } = workspace;
  const known = new Map(baseline.ignored);
  const isProtected = protectedMatcher(protectedPaths);
  const isWatched = (path: string): boolean => isAlwaysWatched(path) || isProtected(path) !== undefined;
  const isUnder = (tops: readonly string[], path: string): boolean =>
    tops.some((top) => top === path || (top.endsWith("/") && path.startsWith(top)));
  // The baseline did not read every ignored folder to its end.
  const isOld = (path: string): boolean =>
    isUnder(baseline.ignoredFolders, path) && (disk.look(path)?.changedMs ?? 0) < Date.parse(baseline.takenAt);

  for (const [path, pair] of pairs) {
    if (pair.after === ABSENT && pair.before !== ABSENT && isUnder(tree.ignored, path)) {
      pair.after = await ignoredVersion(workspace, tree, path);
    } else if (pair.before === ABSENT && pair.after !== ABSENT && !known.has(path) && isOld(path)) pairs.delete(path);
  }
  for (const [path, { stamp, version }] of known) {
    if (!isWatched(path) && !pairs.has(path)) continue;
    const after = await ignoredVersion(workspace, tree, path);
    const before = version ?? (disk.look(path)?.stamp === stamp ? after : UNKNOWN);
    pairs.set(path, { before, after, ...(!pairs.has(path) && { ignored: true }) });
  }

  // Servers keep their notes and reports in folders that ignore themselves.
  const selfIgnoring = selfIgnoringFolders(tree);
  const isNote = (path: string): boolean => NOTE.test(path) && isUnder(selfIgnoring, path) && !isAlwaysWatched(path);
  const fresh = ignoredFiles(workspace, tree, globBases(protectedPaths)).filter(
    (path) => !known.has(path) && !pairs.has(path) && !isNote(path) && !isOld(path),
  );
  if (fresh.length === 0) return;
  const isHidden = await hiddenMatcher(comparison, (path) => known.has(path));
  for (const path of fresh) {
    if (!isWatched(path) && !isHidden(path)) continue;
    pairs.set(path, { before: ABSENT, after: await ignoredVersion(workspace, tree, path), ignored: true });
  }
}

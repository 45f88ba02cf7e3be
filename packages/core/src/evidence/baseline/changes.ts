import type { Workspace } from "../../kernel/index.js";
import { changedTests } from "../integrity/changed-tests.js";
import { integrityFindings } from "../integrity/findings.js";
import { isSecretPath } from "../path-kinds.js";
import { treeFingerprint } from "../tree/fingerprint.js";
import { scanTree } from "../tree/scan.js";
import { ABSENT } from "../tree/tree.js";
import type { Change, Changes } from "../types.js";
import { type Comparison, compare, type Pair } from "./compare.js";
import { diffsOf } from "./diffs.js";
import { earlierEdits } from "./earlier-edits.js";
import { gitFiles } from "./git-files.js";
import { readBaseline } from "./records.js";
import { findRenames } from "./renames.js";
import { headAsBaseline } from "./take.js";

/** Git's own files that differ. A repository made after the baseline has none to compare. */
function gitFilePairs({ workspace, tree, baseline }: Comparison): [string, Pair][] {
  if (!baseline.inGit) return [];
  const [then, now] = [new Map(baseline.gitFiles), gitFiles(workspace, tree, baseline.remotes ?? [])];
  return [...new Set([...then.keys(), ...now.keys()])]
    .filter((path) => then.get(path) !== now.get(path))
    .map((path) => [path, { before: then.get(path) ?? ABSENT, after: now.get(path) ?? ABSENT }]);
}

export async function compareNow(
  workspace: Workspace,
  id: string | undefined,
  protectedPaths?: readonly string[],
): Promise<Comparison> {
  const [tree, baseline] = await Promise.all([
    scanTree(workspace),
    id === undefined ? undefined : readBaseline(workspace, id),
  ]);
  return baseline
    ? compare(workspace, tree, baseline, protectedPaths)
    : compare(workspace, tree, await headAsBaseline(workspace, tree));
}

export async function changesSince(
  workspace: Workspace,
  id: string | undefined,
  protectedPaths?: readonly string[],
): Promise<Changes> {
  const comparison = await compareNow(workspace, id, protectedPaths);
  const renames = await findRenames(comparison);
  const origins = new Map([...renames].map(([from, to]) => [to, from]));
  const files = [...comparison.pairs, ...gitFilePairs(comparison)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(
      ([path, { before, after, ignored }]): Change => ({
        path,
        status: before === ABSENT ? "added" : after === ABSENT ? "deleted" : "modified",
        hash: after,
        ...(renames.has(path) && { renamedTo: renames.get(path) }),
        ...(origins.has(path) && { renamedFrom: origins.get(path) }),
        ...(ignored && { ignored }),
      }),
    );
  let fingerprint: Promise<string> | undefined;
  const changes: Changes = {
    files,
    earlierEdits: await earlierEdits(comparison, renames),
    notices: comparison.notices,
    fingerprint: () => (fingerprint ??= treeFingerprint(workspace, comparison.tree)),
    texts: async (path) =>
      (await comparison.texts(isSecretPath(path) ? [] : [path])).get(path) ?? { before: undefined, after: undefined },
    diffs(paths) {
      const wanted = paths && new Set(paths);
      return diffsOf(
        comparison,
        files.map(({ path }) => path).filter((path) => wanted?.has(path) ?? true),
      );
    },
    integrity: () => integrityFindings(comparison, changes.fingerprint),
    changedTests: () => changedTests(comparison),
  };
  return changes;
}

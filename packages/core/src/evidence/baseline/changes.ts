import type { Workspace } from "../../kernel/index.js";
import type { ProjectReader } from "../../project/index.js";
import { isSecretPath } from "../../project/paths/index.js";
import { changedTests } from "../integrity/changed-tests.js";
import { type Integrity, integrityOf } from "../integrity/findings.js";
import { treeFingerprint } from "../tree/fingerprint.js";
import type { GitOperation } from "../tree/git-operation.js";
import { settingOf } from "../tree/git-status.js";
import { scanTree } from "../tree/scan.js";
import { ABSENT } from "../tree/tree.js";
import type { Change, Changes } from "../types.js";
import { type Comparison, compare, type Pair } from "./compare.js";
import { diffsOf } from "./diffs.js";
import { earlierEdits } from "./earlier-edits.js";
import { formerConfigHash, gitFiles } from "./git-files.js";
import { baselineReader, type ChecksThenAndNow, checksThenAndNow } from "./project-then.js";
import { readBaseline } from "./records.js";
import { findRenames } from "./renames.js";
import { commitAsBaseline } from "./take.js";

/** What the tree is compared with: a stored baseline, or a commit (by default HEAD). */
export type Origin = { baselineId: string } | { commit?: string | undefined };

/** The changes, and the project as it was before them. */
export interface ChangeSet extends Changes {
  branch: string | undefined;
  /** Who git says is at work here. */
  gitUser: string | undefined;
  /** A merge, rebase or the like that has stopped half way. */
  operation: GitOperation | undefined;
  /** Files that still hold conflict markers. */
  conflicts: string[];
  /** Tracked files that differ only by what the checks wrote. */
  regenerated: string[];
  projectBefore: ProjectReader;
  checks(): Promise<ChecksThenAndNow>;
  testEdits(): Promise<Integrity>;
}

/** Git's own files that differ. A repository made after the baseline has none to compare. */
function gitFilePairs({ workspace, tree, baseline }: Comparison): [string, Pair][] {
  if (!baseline.inGit) return [];
  const then = new Map(baseline.gitFiles);
  const remotes = baseline.remotes ?? [];
  const now = gitFiles(workspace, tree, remotes);
  if (then.get(".git/config") === formerConfigHash(tree, remotes))
    then.set(".git/config", now.get(".git/config") ?? "");
  return [...new Set([...then.keys(), ...now.keys()])]
    .filter((path) => then.get(path) !== now.get(path))
    .map((path) => [path, { before: then.get(path) ?? ABSENT, after: now.get(path) ?? ABSENT }]);
}

function statusOf({ before, after }: Pair): Change["status"] {
  if (before === ABSENT) return "added";
  return after === ABSENT ? "deleted" : "modified";
}

export async function compareNow(
  workspace: Workspace,
  origin: Origin,
  protectedPaths?: readonly string[],
): Promise<Comparison> {
  if ("baselineId" in origin) {
    const [tree, baseline] = await Promise.all([scanTree(workspace), readBaseline(workspace, origin.baselineId)]);
    return compare(workspace, tree, baseline, protectedPaths);
  }
  const tree = await scanTree(workspace);
  return compare(workspace, tree, await commitAsBaseline(workspace, tree, origin.commit));
}

export async function changesSince(
  workspace: Workspace,
  origin: Origin,
  protectedPaths?: readonly string[],
): Promise<ChangeSet> {
  const comparison = await compareNow(workspace, origin, protectedPaths);
  const renames = await findRenames(comparison);
  const origins = new Map([...renames].map(([from, to]) => [to, from]));
  const files = [...comparison.pairs, ...gitFilePairs(comparison)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(
      ([path, pair]): Change => ({
        path,
        status: statusOf(pair),
        hash: pair.after,
        ...(renames.has(path) && { renamedTo: renames.get(path) }),
        ...(origins.has(path) && { renamedFrom: origins.get(path) }),
        ...(pair.ignored && { ignored: true }),
        ...(pair.unclearOrigin && { unclearOrigin: pair.unclearOrigin }),
      }),
    );

  let testEdits: Promise<Integrity> | undefined;
  let fingerprint: Promise<string> | undefined;
  const { settings } = comparison.tree;
  const changes: ChangeSet = {
    files,
    earlierEdits: await earlierEdits(comparison, renames),
    notices: comparison.notices,
    branch: comparison.tree.branch,
    gitUser: settingOf(settings, "user.name") ?? settingOf(settings, "user.email"),
    operation: comparison.operation,
    conflicts: comparison.conflicts,
    regenerated: comparison.regenerated.sort(),
    projectBefore: baselineReader(comparison),
    checks: () => checksThenAndNow(comparison),
    fingerprint: () => (fingerprint ??= treeFingerprint(workspace, comparison.tree)),
    async texts(path) {
      const texts = isSecretPath(path) ? undefined : await comparison.texts([path]);
      return texts?.get(path) ?? { before: undefined, after: undefined };
    },
    diffs(paths) {
      const wanted = paths && new Set(paths);
      const chosen = files.map(({ path }) => path).filter((path) => wanted?.has(path) ?? true);
      return diffsOf(comparison, chosen);
    },
    testEdits: () => (testEdits ??= integrityOf(comparison, changes.fingerprint)),
    // Totals change as checks run, so each call looks again.
    async integrity() {
      testEdits = undefined;
      return (await changes.testEdits()).weakenings;
    },
    changedTests: () => changedTests(comparison),
  };
  return changes;
}

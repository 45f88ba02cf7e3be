import { Refusal, type Workspace } from "../../kernel/index.js";
import { isNoise, isTestPath, testHomeOf } from "../../project/paths/index.js";
import { isChecksDoing, readByProducts } from "../tree/by-products.js";
import { type GitOperation, readOperation } from "../tree/git-operation.js";
import { openRepo } from "../tree/repo.js";
import {
  ABSENT,
  type Deviation,
  idOf,
  indexedVersion,
  MODES,
  modeOf,
  presentVersion,
  type Tree,
  type Version,
} from "../tree/tree.js";
import { listed } from "../words.js";
import { transitions } from "./commits.js";
import { type Contents, type FileVersion, MAX_CONTENT_BYTES, openContents, SMALL_BYTES, textOf } from "./contents.js";
import { historySince } from "./history.js";
import { addIgnoredChanges } from "./ignored-changes.js";
import { sortOutOrigins } from "./origins.js";
import { readBaseline, type StoredBaseline } from "./records.js";

const MOST_PREFETCHED = 500;

/** A changed file. `before` is the baseline's version with upstream's changes applied. */
export interface Pair {
  before: Version;
  after: Version;
  ignored?: true;
  /** Why the change may be someone else's. */
  unclearOrigin?: string;
}

export interface Texts {
  before: string | undefined;
  after: string | undefined;
}

export interface Comparison {
  readonly workspace: Workspace;
  readonly tree: Tree;
  readonly baseline: StoredBaseline;
  readonly contents: Contents;
  readonly pairs: Map<string, Pair>;
  readonly upstreamPaths: Set<string>;
  readonly operation: GitOperation | undefined;
  /** Files that still hold conflict markers. */
  readonly conflicts: string[];
  /** Files in which a conflict was settled with the lines of its two sides alone. */
  readonly resolved: Set<string>;
  /** Tracked files that differ only by what the checks wrote. */
  readonly regenerated: string[];
  readonly notices: string[];
  /** Both sides of each of these changed files. */
  texts(paths: readonly string[]): Promise<Map<string, Texts>>;
}

const isRepository = (version: Version): boolean => modeOf(version) === MODES.repository;

function isOutsideCheckout(deviation: Deviation | undefined): boolean {
  return deviation?.byGit === true && deviation.now === ABSENT;
}

/**
 * A file outside a sparse checkout is as git has it. The exception is a test that was put out of the checks' reach
 * while the code that it tests stayed.
 */
function versionNow({ workspace, tree }: Comparison, path: string, wasCheckedOut: boolean): Version {
  if (!isOutsideCheckout(tree.deviations.get(path))) return presentVersion(tree, path);
  const isHiddenTest = wasCheckedOut && isTestPath(path) && workspace.disk.look(testHomeOf(path) || ".");
  return isHiddenTest ? ABSENT : indexedVersion(tree, path);
}

/** The files that may differ from the baseline, each with its two versions. */
async function pairUp(comparison: Comparison): Promise<void> {
  const { workspace, tree, baseline, pairs, operation } = comparison;
  const { git } = workspace;
  const stored = new Map(baseline.deviations);
  const history = await historySince(workspace, baseline, tree, operation);
  const committed = new Map(history.committed);
  const arrived = new Set(history.arrivals.flatMap(({ changes }) => [...changes.keys()]));

  const add = (path: string): void => {
    const then = stored.get(path);
    const wasCheckedOut = !isOutsideCheckout(then) && !arrived.has(path);
    const after = versionNow(comparison, path, wasCheckedOut);
    const edited = isOutsideCheckout(then) ? undefined : then?.now;
    const before = edited ?? committed.get(path)?.from ?? tree.deviations.get(path)?.committed ?? after;
    pairs.set(path, { before, after });
  };
  for (const paths of [stored, tree.deviations, committed, arrived]) for (const path of paths.keys()) add(path);
  await sortOutOrigins(comparison, history);

  // A repository inside this one that is at another commit gives way to the files that differ.
  for (const [path, { before, after }] of pairs) {
    if (!git || before === after || !tree.indexes.has(`${path}/`) || (before !== ABSENT && !isRepository(before)))
      continue;
    const inner = await transitions(openRepo(git, `${path}/`), tree.algorithm, idOf(before), idOf(after));
    if (!inner) continue;
    pairs.delete(path);
    for (const [innerPath, transition] of inner) {
      committed.set(innerPath, transition);
      add(innerPath);
    }
  }
}

/** Drops the pairs that are no change, or only a tool's doing. */
async function dropNonChanges({ workspace, tree, pairs, regenerated, notices }: Comparison): Promise<void> {
  const byProducts = await readByProducts(workspace);
  const written: string[] = [];
  for (const [path, { before, after }] of pairs) {
    const isTracked = before !== ABSENT || indexedVersion(tree, path) !== ABSENT;
    if (before === after || isNoise(path, isTracked)) pairs.delete(path);
    else if (isChecksDoing(byProducts, path, before, after)) {
      pairs.delete(path);
      written.push(path);
      if (indexedVersion(tree, path) !== ABSENT) regenerated.push(path);
    }
  }
  if (written.length > 0) notices.push(`Written by the checks, and left out: ${listed(written.sort())}.`);
}

export async function compare(
  workspace: Workspace,
  tree: Tree,
  baseline: StoredBaseline,
  protectedPaths: readonly string[] = [],
): Promise<Comparison> {
  const contents = openContents(workspace, tree, baseline);
  const pairs = new Map<string, Pair>();
  async function presentText(path: string): Promise<string | undefined> {
    const after = pairs.get(path)?.after;
    if (!after || path.startsWith(".git/")) return undefined;
    if (isOutsideCheckout(tree.deviations.get(path))) return (await contents.texts([[path, after]]))[0];
    return (workspace.disk.look(path)?.size ?? 0) <= MAX_CONTENT_BYTES ? textOf(workspace.disk.read(path)) : undefined;
  }
  const isSmall = (path: string): boolean => (workspace.disk.look(path)?.size ?? Infinity) < SMALL_BYTES;
  let fetched: Promise<unknown> | undefined;
  const comparison: Comparison = {
    workspace,
    tree,
    baseline,
    contents,
    pairs,
    upstreamPaths: new Set(),
    operation: workspace.git && readOperation(workspace.git),
    conflicts: [],
    resolved: new Set(),
    regenerated: [],
    notices: [],
    async texts(paths) {
      const sideOf = (path: string): FileVersion => [path, pairs.get(path)?.before ?? ABSENT];
      // Callers ask file by file, and each ask could cost a run of git, so the first one fetches for all.
      if (paths.length > 0)
        fetched ??= contents.bytes([...pairs.keys()].slice(0, MOST_PREFETCHED).filter(isSmall).map(sideOf));
      await fetched;
      const before = await contents.texts(paths.map(sideOf));
      const after = await Promise.all(paths.map(presentText));
      return new Map(paths.map((path, at) => [path, { before: before[at], after: after[at] }]));
    },
  };
  await pairUp(comparison);
  await addIgnoredChanges(comparison, [...baseline.protectedPaths, ...protectedPaths]);
  await dropNonChanges(comparison);
  return comparison;
}

/** An earlier baseline that can no longer be read has nothing to say, and must not block other work. */
export async function compareIfReadable(workspace: Workspace, tree: Tree, id: string): Promise<Comparison | undefined> {
  try {
    return await compare(workspace, tree, await readBaseline(workspace, id));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

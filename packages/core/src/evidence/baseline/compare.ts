import { counted } from "../../kernel/counted.js";
import { Refusal, type Workspace } from "../../kernel/index.js";
import { isNoise } from "../../project/paths/index.js";
import { isChecksDoing, readByProducts } from "../tree/by-products.js";
import { openRepo } from "../tree/repo.js";
import { ABSENT, idOf, indexedVersion, MODES, modeOf, presentVersion, type Tree, type Version } from "../tree/tree.js";
import { listed } from "../words.js";
import { type Transitions, transitions } from "./commits.js";
import { type Contents, type FileVersion, MAX_CONTENT_BYTES, openContents, SMALL_BYTES, textOf } from "./contents.js";
import { historySince } from "./history.js";
import { linesOf, mergeTexts } from "./hunks.js";
import { addIgnoredChanges } from "./ignored-changes.js";
import { readBaseline, type StoredBaseline } from "./records.js";

const MOST_PREFETCHED = 500;

/** A changed file. `before` is the baseline's version with upstream's changes applied. */
export interface Pair {
  before: Version;
  after: Version;
  ignored?: true;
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
  readonly notices: string[];
  /** Both sides of each of these changed files. */
  texts(paths: readonly string[]): Promise<Map<string, Texts>>;
}

const isRepository = (version: Version): boolean => modeOf(version) === MODES.repository;

/** Moves the `before` side of each file that upstream changed, merging where the baseline had edits of its own. */
async function applyUpstream({ contents, pairs, upstreamPaths }: Comparison, stretch: Transitions): Promise<void> {
  for (const [path, { from, to }] of stretch) {
    const pair = pairs.get(path);
    upstreamPaths.add(path);
    if (!pair || pair.before === to) continue;
    // A pull does not move a submodule's checkout.
    if (isRepository(to) && pair.before === pair.after) continue;
    if (pair.before === from) pair.before = to;
    else {
      const [base, ours, theirs, now] = await contents.texts(
        [from, pair.before, to, pair.after].map((version) => [path, version]),
      );
      if (base === undefined || ours === undefined || theirs === undefined) {
        if (pair.after === to) pair.before = to;
        continue;
      }
      const merged = mergeTexts(base, ours, theirs);
      const isSame = now !== undefined && linesOf(now).join("\n") === linesOf(merged).join("\n");
      pair.before = isSame ? pair.after : contents.invent(modeOf(pair.before), merged);
    }
  }
}

/** The files that may differ from the baseline, each with its two versions. */
async function pairUp(comparison: Comparison): Promise<void> {
  const { workspace, tree, baseline, pairs, notices } = comparison;
  const { git } = workspace;
  const stored = new Map(baseline.deviations);
  const history = await historySince(workspace, baseline, tree);
  const { stretches, upstreamCommits } = history;
  const committed = new Map(history.committed);

  const add = (path: string): void => {
    const after = presentVersion(tree, path);
    const before = stored.get(path)?.now ?? committed.get(path)?.from ?? tree.deviations.get(path)?.committed ?? after;
    pairs.set(path, { before, after });
  };
  for (const paths of [stored, tree.deviations, committed, ...stretches]) for (const path of paths.keys()) add(path);
  for (const stretch of stretches) await applyUpstream(comparison, stretch);
  if (upstreamCommits > 0)
    notices.push(`The changes of ${counted(upstreamCommits, "commit")} from upstream are left out.`);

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
  for (const [path, { after }] of pairs) {
    const isOutsideCheckout = after === ABSENT && tree.deviations.get(path)?.byGit && !stored.has(path);
    if (isOutsideCheckout && comparison.upstreamPaths.has(path)) pairs.delete(path);
  }
}

/** Drops the pairs that are no change, or only a tool's doing. */
async function dropNonChanges({ workspace, tree, pairs, notices }: Comparison): Promise<void> {
  const byProducts = await readByProducts(workspace);
  const written: string[] = [];
  for (const [path, { before, after }] of pairs) {
    const isTracked = before !== ABSENT || indexedVersion(tree, path) !== ABSENT;
    if (before === after || isNoise(path, isTracked)) pairs.delete(path);
    else if (isChecksDoing(byProducts, path, before, after)) {
      pairs.delete(path);
      written.push(path);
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
  const presentText = (path: string): string | undefined =>
    pairs.get(path)?.after && (workspace.disk.look(path)?.size ?? 0) <= MAX_CONTENT_BYTES && !path.startsWith(".git/")
      ? textOf(workspace.disk.read(path))
      : undefined;
  const isSmall = (path: string): boolean => (workspace.disk.look(path)?.size ?? Infinity) < SMALL_BYTES;
  let fetched: Promise<unknown> | undefined;
  const comparison: Comparison = {
    workspace,
    tree,
    baseline,
    contents,
    pairs,
    upstreamPaths: new Set(),
    notices: [],
    async texts(paths) {
      const sideOf = (path: string): FileVersion => [path, pairs.get(path)?.before ?? ABSENT];
      // Callers ask file by file, and each ask could cost a run of git, so the first one fetches for all.
      if (paths.length > 0)
        fetched ??= contents.bytes([...pairs.keys()].slice(0, MOST_PREFETCHED).filter(isSmall).map(sideOf));
      await fetched;
      const before = await contents.texts(paths.map(sideOf));
      return new Map(paths.map((path, at) => [path, { before: before[at], after: presentText(path) }]));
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

import type { Workspace } from "../../kernel/index.js";
import { isTestPath } from "../../project/index.js";
import { isNoise, isOutputPath, isSourcePath } from "../../project/paths/index.js";
import {
  type ByProducts,
  isCheckOutput,
  isGenerated,
  readByProducts,
  repeatedRewrites,
  steersChecks,
  withoutChecks,
  writeByProducts,
} from "../tree/by-products.js";
import { fingerprintOf, type Inputs, inputsOf } from "../tree/fingerprint.js";
import { scanTree } from "../tree/scan.js";
import { ABSENT, indexedVersion, presentVersion, type Tree } from "../tree/tree.js";

const MIN_WATCH_PAUSE_MS = 400;
const WATCH_PAUSE_PER_SCAN = 20;

/** The tree as checks see it. */
export interface TreeState {
  tree: Tree;
  inputs: Inputs;
  byProducts: ByProducts;
  fingerprint: string;
}

export async function readTreeState(workspace: Workspace): Promise<TreeState> {
  const [tree, byProducts] = await Promise.all([scanTree(workspace), readByProducts(workspace)]);
  const inputs = await inputsOf(workspace, tree);
  return { tree, inputs, byProducts, fingerprint: await fingerprintOf(inputs, byProducts) };
}

/**
 * Looks at the tree now and then, to see an edit that is taken back before the run ends. Only rewritten code counts:
 * honest checks make and remove files, and rewrite their fixtures. The function that it returns ends the watch.
 */
export function watchSources(workspace: Workspace, before: TreeState, edited: Set<string>): () => Promise<void> {
  const { inputs, byProducts } = before;
  let looking: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(begin, MIN_WATCH_PAUSE_MS);
  function begin(): void {
    looking = look().catch(() => {});
  }
  async function look(): Promise<void> {
    const startedAt = Date.now();
    for (const [path, { now }] of (await scanTree(workspace)).deviations) {
      const isCode = isSourcePath(path) && !isOutputPath(path) && !(isTestPath(path) && /fixture|testdata/.test(path));
      const isRewritten = now !== ABSENT && inputs.has(path) && inputs.get(path) !== now;
      if (isCode && isRewritten && !byProducts.has(path) && workspace.disk.look(path)?.size) edited.add(path);
    }
    timer &&= setTimeout(begin, Math.max(MIN_WATCH_PAUSE_MS, (Date.now() - startedAt) * WATCH_PAUSE_PER_SCAN));
  }
  return async () => {
    if (timer) clearTimeout(timer);
    timer = undefined;
    await looking;
  };
}

/** Sorts what changed during a run into the check's own output, which is remembered, and edits. */
export async function sortOutWrites(
  workspace: Workspace,
  before: TreeState,
  edited: Set<string>,
  byBuild: boolean,
): Promise<TreeState> {
  const after = await readTreeState(workspace);
  const { inputs, byProducts } = after;
  // An irrelevant file voids no run, but would count as the agent's change.
  const irrelevant = new Set(
    [...after.tree.deviations]
      .filter(([path, { now }]) => now !== ABSENT && !inputs.has(path) && !isNoise(path, true))
      .map(([path]) => path),
  );
  if (after.fingerprint === before.fingerprint && irrelevant.size === 0) return after;
  const versionIn = (state: TreeState, path: string): string =>
    irrelevant.has(path) ? presentVersion(state.tree, path) : (state.inputs.get(path) ?? ABSENT);
  const rewrites: ByProducts = new Map();
  for (const path of new Set([...before.inputs.keys(), ...inputs.keys(), ...irrelevant])) {
    const was = withoutChecks(before.byProducts, path, versionIn(before, path));
    const left = versionIn(after, path);
    if (was === withoutChecks(byProducts, path, left)) continue;
    const tracked = indexedVersion(before.tree, path) !== ABSENT;
    const generated = isGenerated(workspace, path);
    const written = { existed: was !== ABSENT, tracked, byBuild, generated, irrelevant: irrelevant.has(path) };
    if (isCheckOutput(path, written)) {
      byProducts.set(path, { was, left });
      edited.delete(path);
    } else if (!written.irrelevant) {
      edited.add(path);
      if (!steersChecks(path)) rewrites.set(path, { was, left });
    }
  }
  for (const [path, rewrite] of await repeatedRewrites(workspace, rewrites)) {
    byProducts.set(path, rewrite);
    edited.delete(path);
  }
  await writeByProducts(workspace, byProducts);
  return { ...after, fingerprint: await fingerprintOf(inputs, byProducts) };
}

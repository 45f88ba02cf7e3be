import { bytesToHex } from "@noble/hashes/utils";
import type { Workspace } from "../../kernel/index.js";
import { CONFIG_FILE, readConfig } from "../../project/index.js";
import { isNoise, isOutputPath, isSourcePath, pathMatcher } from "../../project/paths/index.js";
import { type ByProducts, readByProducts, withoutChecks } from "./by-products.js";
import { textAt } from "./ignore-rules.js";
import { ignoredFiles, ignoredVersion, isAlwaysWatched, selfIgnoringFolders } from "./ignored.js";
import { ABSENT, MODES, type Tree, type Version } from "./tree.js";

/** Every file that a check's outcome may depend on. */
export type Inputs = Map<string, Version>;

/** A faulty config is reported where checks are detected. Here it only means that every path counts. */
async function irrelevantPaths({ files }: Workspace): Promise<string[]> {
  return (await readConfig(files).catch(() => undefined))?.irrelevantPaths ?? [];
}

export async function inputsOf(workspace: Workspace, tree: Tree): Promise<Inputs> {
  const isIrrelevant = pathMatcher(await irrelevantPaths(workspace), { deep: true });
  const inputs: Inputs = new Map();
  const put = (path: string, version: Version): void => {
    // A repository inside this one counts by its files, so that a commit there changes nothing either.
    const isUnpacked = version.startsWith(MODES.repository) && tree.indexes.has(`${path}/`);
    const isLeftOut = isUnpacked || isNoise(path, true) || (isIrrelevant(path) && path !== CONFIG_FILE);
    if (version === ABSENT || isLeftOut) inputs.delete(path);
    else inputs.set(path, version);
  };
  for (const [folder, index] of tree.indexes)
    for (const [path, version] of index.entries()) put(folder + path, version);
  for (const [path, { now }] of tree.deviations) put(path, now);

  // Code in a folder that ignores itself would otherwise never be seen, as no tracked file tells of the rule.
  const ignored = ignoredFiles(workspace, tree);
  const selfIgnoring = selfIgnoringFolders(tree);
  const isHiddenSource = (path: string): boolean =>
    selfIgnoring.some((folder) => path.startsWith(folder)) && isSourcePath(path) && !isOutputPath(path);
  for (const path of ignored) {
    if (isAlwaysWatched(path) || isHiddenSource(path)) put(path, await ignoredVersion(workspace, tree, path));
  }
  const excludes = workspace.git && textAt(workspace.git.commonFolder, "info/exclude").replace(/^\s*(#.*)?\n/gm, "");
  if (excludes) inputs.set(".git/info/exclude", excludes);
  return inputs;
}

export async function fingerprintOf(inputs: Inputs, byProducts: ByProducts): Promise<string> {
  const lines: string[] = [];
  const add = (path: string, now: Version): void => {
    const version = withoutChecks(byProducts, path, now);
    if (version !== ABSENT) lines.push(`${path}\0${version}`);
  };
  for (const [path, version] of inputs) add(path, version);
  for (const path of byProducts.keys()) if (!inputs.has(path)) add(path, ABSENT);
  // The platform's digest is many times quicker than the kernel's portable one, and this text is megabytes long.
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.sort().join("\0")));
  return bytesToHex(new Uint8Array(digest)).slice(0, 32);
}

export async function treeFingerprint(workspace: Workspace, tree: Tree): Promise<string> {
  return fingerprintOf(await inputsOf(workspace, tree), await readByProducts(workspace));
}

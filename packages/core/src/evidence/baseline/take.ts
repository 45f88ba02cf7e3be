import { concatBytes } from "@noble/hashes/utils";
import { Refusal, type Workspace } from "../../kernel/index.js";
import { unlessRefused } from "../../project/folder.js";
import { readPolicy } from "../../project/index.js";
import { globBases, isNoise, protectedMatcher } from "../../project/paths/index.js";
import { findingsToCarry } from "../integrity/findings.js";
import type { Baseline } from "../schemas.js";
import { isChecksDoing, readByProducts } from "../tree/by-products.js";
import { treeFingerprint } from "../tree/fingerprint.js";
import { ignoredFiles, ignoredVersion, isAlwaysWatched } from "../tree/ignored.js";
import { openRepo } from "../tree/repo.js";
import { scanTree } from "../tree/scan.js";
import { ABSENT, type Deviation, type Tree } from "../tree/tree.js";
import type { BaselineOptions } from "../types.js";
import { listed } from "../words.js";
import { MAX_CONTENT_BYTES } from "./contents.js";
import { isEarlierEdit } from "./earlier-edits.js";
import { gitFiles, outerRules, remoteKeys } from "./git-files.js";
import {
  type Copy,
  listBranchTips,
  listStashes,
  type Manifest,
  packPath,
  refOf,
  type StoredBaseline,
  writeBaseline,
} from "./records.js";

const MB = 1024 * 1024;
const PACK_BYTES = 4 * MB;
const MOST_STASHES = 20;
const COPIED_BYTES_IN_ALL = 256 * MB;

/** Copies the smallest files first, many to a pack: a durable write for each would take long. */
async function copyFiles({ disk, local }: Workspace, id: string, paths: readonly string[]) {
  const entries = paths.flatMap((path) => {
    const entry = disk.look(path);
    return entry && entry.kind !== "folder" ? [{ path, ...entry }] : [];
  });
  const copies: [string, Copy][] = [];
  const tooLarge: string[] = [];
  let [pack, offset, total] = [0, 0, 0];
  let pieces: Uint8Array[] = [];
  const flush = async (): Promise<void> => {
    await local.files.write(packPath(id, pack), concatBytes(...pieces));
    [pack, offset, pieces] = [pack + 1, 0, []];
  };
  for (const { path, size, mode } of entries.sort((a, b) => a.size - b.size)) {
    const bytes = size <= MAX_CONTENT_BYTES && total + size <= COPIED_BYTES_IN_ALL && disk.read(path);
    if (!bytes) {
      tooLarge.push(path);
      continue;
    }
    copies.push([path, [pack, offset, bytes.length, mode]]);
    offset += bytes.length;
    total += bytes.length;
    if (pieces.push(bytes) >= 10_000 || offset >= PACK_BYTES) await flush();
  }
  if (pieces.length > 0) await flush();
  return { copies, tooLarge };
}

/** The part of a baseline that is about files which git does not track. */
async function untrackedState(workspace: Workspace, tree: Tree, globs: readonly string[]) {
  const isProtected = protectedMatcher(globs);
  const state: Manifest["ignored"] = [];
  for (const path of ignoredFiles(workspace, tree, globBases(globs))) {
    const stamp = workspace.disk.look(path)?.stamp ?? "";
    const isWatched = isAlwaysWatched(path) || isProtected(path) !== undefined;
    state.push([path, isWatched ? { stamp, version: await ignoredVersion(workspace, tree, path) } : { stamp }]);
  }
  const remotes = remoteKeys(tree);
  return {
    ignored: state,
    ignoredFolders: tree.ignored.filter((path) => path.endsWith("/")),
    outerRules: [...outerRules(workspace)],
    gitFiles: [...gitFiles(workspace, tree, remotes)],
    remotes,
    protectedPaths: [...globs],
  };
}

/** What earlier checks wrote is nobody's work, and so is no part of a baseline. */
async function uncommittedEdits(workspace: Workspace, tree: Tree): Promise<[string, Deviation][]> {
  const byProducts = await readByProducts(workspace);
  return [...tree.deviations].filter(
    ([path, { now, committed }]) => !isNoise(path, true) && !isChecksDoing(byProducts, path, committed, now),
  );
}

function firstState({ checkpoint, leavesNothing }: BaselineOptions): StoredBaseline["state"] {
  if (checkpoint) return "checkpoint";
  return leavesNothing ? "finished" : "open";
}

/** A checkpoint takes over only the findings in `inherited`. */
export async function takeBaseline(
  workspace: Workspace,
  options: BaselineOptions,
  inherited: Manifest["carried"] = [],
): Promise<Baseline> {
  const { owner, checkpoint } = options;
  const policy = await unlessRefused(readPolicy(workspace.files), undefined);
  const protectedPaths = [...(options.protectedPaths ?? []), ...(policy?.protectedPaths ?? [])];
  const id = crypto.randomUUID();
  const takenAt = new Date().toISOString();
  const tree = await scanTree(workspace);
  const { head, branch } = tree;
  const repo = workspace.git && openRepo(workspace.git);
  const deviations = await uncommittedEdits(workspace, tree);
  const present = deviations.filter(([, { now }]) => now !== ABSENT).map(([path]) => path);

  const [fingerprint, { copies, tooLarge }, untracked, carried, branchTips, stashes, reflogLength] = await Promise.all([
    treeFingerprint(workspace, tree),
    copyFiles(workspace, id, present),
    untrackedState(workspace, tree, protectedPaths),
    checkpoint ? inherited : findingsToCarry(workspace, tree),
    repo ? listBranchTips(repo) : [],
    repo ? listStashes(repo) : [],
    head && repo?.attempt(["rev-list", "--walk-reflogs", "--count", "HEAD", "--"]),
    // A repository that cannot be written to cannot be pruned either.
    head && repo?.attempt(["update-ref", refOf(id), head], { settings: ["core.logAllRefUpdates=false"] }),
  ]);
  await writeBaseline(
    workspace,
    { id, owner, takenAt, head, branch, fingerprint, state: firstState(options) },
    {
      inGit: repo !== undefined,
      reflogLength: Number(reflogLength ?? 0),
      branchTips,
      stashes: stashes.slice(0, MOST_STASHES),
      deviations,
      copies,
      ...untracked,
      carried,
    },
  );
  const dirtyFiles = repo
    ? deviations
        .filter(isEarlierEdit)
        .map(([path]) => path)
        .sort()
    : [];
  const notices = tooLarge.length
    ? [`Too large to copy, so hashed only: ${listed(tooLarge)}. A change to one is seen, but it cannot be restored.`]
    : [];
  return { id, takenAt, ...(head && { head }), ...(branch && { branch }), fingerprint, dirtyFiles, notices };
}

/** A commit, by default HEAD, in the shape of a baseline. It has no memory of ignored files, so takes them as they are. */
export async function commitAsBaseline(workspace: Workspace, tree: Tree, commit = tree.head): Promise<StoredBaseline> {
  if (!workspace.git) {
    throw new Refusal(
      "no-baseline",
      `${workspace.files.root} is in no git repository and has no baseline, so there is nothing to compare it with.`,
      "Put it under git, or record a baseline before editing.",
    );
  }
  return {
    id: `commit-${commit}`,
    owner: "a commit",
    takenAt: new Date().toISOString(),
    head: commit,
    branch: tree.branch,
    fingerprint: "none",
    state: "checkpoint",
    countsEveryCommit: true,
    inGit: true,
    reflogLength: 0,
    deviations: [...tree.deviations].filter(([, { byGit }]) => byGit),
    copies: [],
    carried: [],
    ...(await untrackedState(workspace, tree, [])),
  };
}

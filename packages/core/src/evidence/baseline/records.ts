import { Refusal, type Workspace } from "../../kernel/index.js";
import { unlessRefused } from "../../project/folder.js";
import { readCached, readStored, writeStored } from "../stored.js";
import { items, openRepo, type Repo } from "../tree/repo.js";
import type { Deviation, Version } from "../tree/tree.js";

const FOLDER = "evidence/baselines";
const MOST_BRANCHES = 200;
const ID = /^[a-z0-9-]{1,64}$/;

/** The small part of a baseline, which is read for all of them at once. */
export interface BaselineSummary {
  id: string;
  owner: string;
  takenAt: string;
  head?: string | undefined;
  branch?: string | undefined;
  fingerprint: string;
  state: "open" | "finished" | "checkpoint";
}

/** Where a file's bytes are among a baseline's packs, and its permission bits. */
export type Copy = [pack: number, offset: number, length: number, mode: number];

export interface Manifest {
  inGit: boolean;
  /** How many entries HEAD's reflog had: the later ones are the agent's. */
  reflogLength: number;
  /** Where the local branches stood. */
  branchTips?: string[];
  /** The commits of the stashes that were there. */
  stashes?: string[];
  deviations: [string, Deviation][];
  copies: [string, Copy][];
  /** Ignored files. Only those that were watched then have a version. */
  ignored: [string, { stamp: string; version?: Version }][];
  ignoredFolders: string[];
  /** Ignore rules from outside the root, by folder below the repository's top. */
  outerRules: [string, string][];
  gitFiles: [string, string][];
  /** The settings that held a remote's address. */
  remotes?: string[];
  protectedPaths: string[];
  /** The findings that unfinished work had, by its baseline. */
  carried: [string, string[]][];
}

export interface StoredBaseline extends BaselineSummary, Manifest {
  /** Set for a commit that stands in for a baseline: what came after it counts, whoever made it. */
  countsEveryCommit?: true;
}

export function baselineFolder(id: string): string {
  return `${FOLDER}/${id}`;
}

export function packPath(id: string, pack: number): string {
  return `${baselineFolder(id)}/contents-${pack}.bin`;
}

/** Holds the baseline's commit, so that `git gc` keeps it after an amend or a rebase. It is no branch. */
export function refOf(id: string): string {
  return `refs/plumbline/${id}`;
}

/** The latest ones. */
export async function listBranchTips(repo: Repo): Promise<string[]> {
  const latest = ["--sort=-committerdate", `--count=${MOST_BRANCHES}`];
  return items(await repo.attempt(["for-each-ref", ...latest, "--format=%(objectname)", "refs/heads"]), "\n");
}

/** Newest first. */
export async function listStashes(repo: Repo): Promise<string[]> {
  return items(await repo.attempt(["rev-list", "--walk-reflogs", "refs/stash", "--"]), "\n");
}

export async function writeBaseline({ local }: Workspace, about: BaselineSummary, manifest?: Manifest): Promise<void> {
  if (manifest) await writeStored(local.files, `${FOLDER}/${about.id}/tree.json`, manifest);
  await writeStored(local.files, `${FOLDER}/${about.id}/about.json`, about);
}

export function lostBaseline(id: string, problem: string): Refusal {
  return new Refusal(
    "baseline-unreadable",
    `The baseline ${id} ${problem}, so the changes since it cannot be told.`,
    "Tell the user. With their approval the baseline can be replaced, or the work started again.",
  );
}

async function readPart<Part extends object>({ local }: Workspace, id: string, name: string): Promise<Part> {
  const part = ID.test(id) ? await readStored<Part>(local.files, `${FOLDER}/${id}/${name}`) : "absent";
  if (part === "newer") {
    throw new Refusal("newer-format", `The baseline ${id} was written by a newer Plumbline.`, "Upgrade this server.");
  }
  if (typeof part === "string")
    throw lostBaseline(id, part === "absent" ? "is not stored in this worktree" : "is damaged");
  return part;
}

export async function readBaseline(workspace: Workspace, id: string): Promise<StoredBaseline> {
  return {
    ...(await readPart<BaselineSummary>(workspace, id, "about.json")),
    ...(await readPart<Manifest>(workspace, id, "tree.json")),
  };
}

/** Oldest first. */
export async function listBaselines({ local }: Workspace): Promise<BaselineSummary[]> {
  const folders = (await local.files.list(FOLDER)).filter(({ kind }) => kind === "folder");
  const all = await Promise.all(
    folders.map(({ name }) => readCached<BaselineSummary>(local.files, `${FOLDER}/${name}/about.json`)),
  );
  return all.filter((about) => about !== undefined).sort((a, b) => a.takenAt.localeCompare(b.takenAt));
}

async function setState(workspace: Workspace, id: string, state: "open" | "finished"): Promise<void> {
  const summary = await readPart<BaselineSummary>(workspace, id, "about.json");
  if (summary.state !== "checkpoint" && summary.state !== state) await writeBaseline(workspace, { ...summary, state });
}

/** Finished work has answered for what it took over from unfinished work, so that is finished with it. */
export async function finishBaseline(workspace: Workspace, id: string): Promise<void> {
  const { carried } = await readPart<Manifest>(workspace, id, "tree.json");
  await setState(workspace, id, "finished");
  for (const [earlier] of carried) await unlessRefused(setState(workspace, earlier, "finished"), undefined);
}

/** Later baselines take over this one's findings again. */
export function reopenBaseline(workspace: Workspace, id: string): Promise<void> {
  return setState(workspace, id, "open");
}

export async function discardBaseline({ local, git }: Workspace, id: string): Promise<void> {
  if (!ID.test(id)) return;
  await local.files.remove(`${FOLDER}/${id}`);
  if (git) await openRepo(git).attempt(["update-ref", "-d", refOf(id)]);
}

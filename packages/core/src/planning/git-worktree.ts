import { branchPoint } from "../evidence/baseline/merge-base.js";
import { items, openRepo, type Repo } from "../evidence/tree/repo.js";
import type { Git, Workspace } from "../kernel/index.js";
import { isNoise } from "../project/paths/index.js";
import { type ChangedFile, type CompletionRecord, MOST_RECORDED_FILES, type TaskWorktree } from "./completion.js";

const STATUS_WIDTH = "XY ".length;
const SHA1_DIGITS = 40;
const BRANCH_REF = "refs/heads/";

const textOf = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes).trim();

/** From git's files where it can be, since starting git takes longer than all the rest of an update. */
async function headOf(git: Git): ReturnType<TaskWorktree["head"]> {
  const head = textOf(git.folder.read("HEAD"));
  if (!head.startsWith("ref: ")) return { commit: head };
  const ref = head.slice("ref: ".length);
  const loose = textOf(git.commonFolder.read(ref));
  if (/^[0-9a-f]+$/.test(loose)) return { branch: ref.slice(BRANCH_REF.length), commit: loose };
  const [commit, name] = items(await openRepo(git).attempt(["rev-parse", "HEAD", "--abbrev-ref", "HEAD"]), "\n");
  return { branch: name === "HEAD" ? undefined : name, commit };
}

async function blobOnDisk({ disk }: Workspace, path: string, commit = ""): Promise<string> {
  const entry = disk.look(path);
  const algorithm = commit.length > SHA1_DIGITS ? "sha256" : "sha1";
  return (entry && entry.kind !== "folder" && (await disk.blobId(path, entry, algorithm))) || "";
}

/** Merges are left out: they bring other people's work. */
async function committedPaths(repo: Repo, from: string | undefined, to: string | undefined): Promise<string[]> {
  if (!from || !to || from === to) return [];
  const options = ["--first-parent", "--no-merges", "--no-renames", "--relative", "--name-only", "--format=", "-z"];
  return items(await repo.attempt(["log", ...options, `${from}..${to}`, "--"]));
}

async function changedFiles(workspace: Workspace, git: Git, start: string | undefined): Promise<ChangedFile[]> {
  const repo = openRepo(git);
  const { commit } = await headOf(git);
  const [status, committed] = await Promise.all([
    repo.attempt(["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames", "--", "."]),
    committedPaths(repo, start ?? (await branchPoint(git))?.commit, commit),
  ]);
  const uncommitted = new Set(
    items(status).flatMap((entry) => {
      const path = entry.slice(STATUS_WIDTH + git.prefix.length);
      return isNoise(path, !entry.startsWith("??")) ? [] : path;
    }),
  );
  const files: ChangedFile[] = [];
  for (const path of [...new Set([...committed, ...uncommitted])].sort()) {
    // Beyond this a file is only counted.
    const blob = files.length < 4 * MOST_RECORDED_FILES ? await blobOnDisk(workspace, path, commit) : "";
    files.push({ path, blob, ...(uncommitted.has(path) && { isUncommitted: true }) });
  }
  return files;
}

/** Whether the commit was merged, or each of its commits picked or rebased. */
async function hasCommit(repo: Repo, commit: string): Promise<boolean> {
  const marks = await repo.attempt(["cherry", "HEAD", commit]);
  return marks !== undefined && !/^\+/m.test(marks);
}

/** The files that the record's branch committed after it, as far as HEAD has that branch. */
async function committedSince(repo: Repo, { branch, commit }: CompletionRecord): Promise<string[]> {
  const shared = branch && (await repo.attempt(["merge-base", "HEAD", `${BRANCH_REF}${branch}`]));
  const range = `${commit}..${shared?.trim() || "HEAD"}`;
  return items(
    await repo.attempt(["log", "--no-renames", "--relative", "--name-only", "--format=", "-z", range, "--"]),
  );
}

async function holds(workspace: Workspace, git: Git, record: CompletionRecord): Promise<boolean> {
  const { commit, files } = record;
  if (!commit || files?.length === 0) return true;
  const repo = openRepo(git);
  const isMerged = await hasCommit(repo, commit);
  if (!files || (isMerged && !files.some(({ isUncommitted }) => isUncommitted))) return isMerged;

  // Work that was squashed, or committed only later, can be told by its files alone.
  const isSameBranch = record.branch !== undefined && (await headOf(git)).branch === record.branch;
  const edited = isSameBranch ? (await changedFiles(workspace, git, commit)).map(({ path }) => path) : [];
  const touched = new Set([...edited, ...(isMerged ? await committedSince(repo, record) : [])]);
  for (const { path, blob, isUncommitted } of files) {
    if ((isUncommitted ? touched.has(path) : isMerged) || (await blobOnDisk(workspace, path, commit)) === blob)
      continue;
    const inHistory = blob && (await repo.attempt(["log", "-1", "--format=%H", `--find-object=${blob}`, "--", path]));
    if (!inHistory) return false;
  }
  return true;
}

export function gitWorktree(workspace: Workspace, git: Git): TaskWorktree {
  return {
    head: () => headOf(git),
    changedFiles: (start) => changedFiles(workspace, git, start),
    holds: (record) => holds(workspace, git, record),
  };
}

/** The files of one commit, with the content that it gives them. */
export async function filesOfCommit(git: Git, commit: string): Promise<ChangedFile[]> {
  const args = ["diff-tree", "-r", "-z", "--no-commit-id", "--no-renames", "--relative", commit];
  const fields = items(await openRepo(git).ask(args));
  return fields.flatMap((field, index) => {
    const [, , , blob = ""] = field.split(" ");
    return index % 2 === 0 ? { path: fields[index + 1] ?? "", blob: /^0+$/.test(blob) ? "" : blob } : [];
  });
}

// What work was found ready with, kept where every worktree of the repository sees it. When that work's branch is
// merged into another agent's, its files are known not to be that agent's.
import { sha256, type Workspace } from "../../kernel/index.js";
import { readCached, writeStored } from "../stored.js";
import type { Version } from "../tree/tree.js";
import type { StoredBaseline } from "./records.js";

const FOLDER = "evidence/verified";
const MOST_KEPT = 200;

interface VerifiedWork {
  /** What people call the work. */
  name: string;
  root: string;
  at: string;
  files: [path: string, version: Version][];
}

async function readAll({ shared }: Workspace): Promise<(VerifiedWork & { path: string })[]> {
  const paths = (await shared.files.list(FOLDER)).map(({ name }) => `${FOLDER}/${name}`);
  const records = await Promise.all(paths.map((path) => readCached<VerifiedWork>(shared.files, path)));
  return paths.flatMap((path, at) => (records[at] ? { ...records[at], path } : []));
}

/** `key` tells this work from others in its worktree: a later record with the same key replaces this one. */
export async function recordVerified(workspace: Workspace, key: string, work: Omit<VerifiedWork, "root">) {
  const { shared, files, git } = workspace;
  if (!git || work.files.length === 0) return;
  const name = sha256(`${files.root}\n${key}`).slice(0, 16);
  await writeStored(shared.files, `${FOLDER}/${name}.json`, { ...work, root: files.root });
  if ((await shared.files.list(FOLDER)).length <= 2 * MOST_KEPT) return;
  const newestFirst = (await readAll(workspace)).sort((a, b) => b.at.localeCompare(a.at));
  for (const { path } of newestFirst.slice(MOST_KEPT)) await shared.files.remove(path);
}

/** Gives the name of the other work that was found ready with this version of a file. */
export async function verifiedElsewhere(
  workspace: Workspace,
  baseline: StoredBaseline,
): Promise<(path: string, version: Version) => string | undefined> {
  const names = new Map<string, string>();
  for (const { name, root, at, files } of await readAll(workspace)) {
    // A review in this worktree during the work may have been of the very merge that is in question.
    if (root === workspace.files.root && at >= baseline.takenAt) continue;
    for (const [path, version] of files) names.set(`${version} ${path}`, name);
  }
  return (path, version) => names.get(`${version} ${path}`);
}

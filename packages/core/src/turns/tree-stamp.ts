// Most turns change nothing. One `git status` and a look at the files that it lists tell so, without the verdict's code.
import { type GitStatus, readStatus } from "../evidence/tree/git-status.js";
import { openRepo } from "../evidence/tree/repo.js";
import { sha256, type Workspace } from "../kernel/index.js";
import { type Place, readConversation, type TreeStamp } from "./conversation.js";

export async function statusOf({ git }: Workspace): Promise<GitStatus | undefined> {
  return git && readStatus(openRepo(git));
}

/** Undefined where the status does not tell all: without git, and with a repository inside this one. */
export function stampOf(
  { git, disk }: Workspace,
  status: GitStatus | undefined,
  unlisted: string[],
): TreeStamp | undefined {
  if (!git || !status || disk.look(".gitmodules") || status.untracked.some((path) => path.endsWith("/")))
    return undefined;
  const paths = [...status.changed.keys(), ...status.untracked, ...status.ignored, ...unlisted];
  const files = paths.map((path) => [path, path.endsWith("/") || disk.look(path)?.stamp]);
  // A flag in the index, or a filter in the config, can hide an edit from the status.
  const gits = [git.folder.look("index")?.stamp, git.commonFolder.look("config")?.stamp];
  return { digest: sha256(JSON.stringify([status.head, status.branch, gits, files])), unlisted };
}

/** Differs once a person has commented on the work or rejected a part of it. */
export async function feedbackStamp({ local }: Workspace): Promise<number | undefined> {
  return (await local.files.stat("feedback"))?.modifiedMs;
}

/** True only if the tree is certainly as it was at the prompt, and the turn has nothing to conclude. */
export async function isUntouched({ project, conversationId }: Place): Promise<boolean> {
  const { turn, feedback } = (await readConversation(project, conversationId)) ?? {};
  if (!turn?.stamp || turn.sentBack.length > 0 || turn.waitsFor) return false;
  if (feedback?.stamp !== (await feedbackStamp(project))) return false;
  return stampOf(project, await statusOf(project), turn.stamp.unlisted)?.digest === turn.stamp.digest;
}

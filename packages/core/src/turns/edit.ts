// Denies an edit only where the verdict would certainly object to it. All else is judged at the stop.
import { readOperation } from "../evidence/tree/git-operation.js";
import { textAt } from "../evidence/tree/ignore-rules.js";
import type { Workspace } from "../kernel/index.js";
import { pathMatcher } from "../project/paths/index.js";
import { mayComeAlong } from "../verdict/scope/companions.js";
import { protectionOf } from "../verdict/scope/files.js";
import { type Place, readConversation } from "./conversation.js";
import type { Bounds } from "./guard.js";
import { pathIn } from "./paths.js";

const MOST_PATTERNS_SHOWN = 10;

/** Another worktree is somebody else's place of work, even where it lies inside this one. */
function isInOtherWorktree({ disk }: Workspace, path: string): boolean {
  const names = path.split("/");
  const folders = names.slice(1).map((_, depth) => names.slice(0, depth + 1).join("/"));
  return folders.some((folder) => /[\\/]worktrees[\\/]/.test(textAt(disk, `${folder}/.git`)));
}

/** A conflict has to be resolved wherever it is. */
function isMerging({ git, disk }: Workspace, path: string): boolean {
  return (git && readOperation(git)) !== undefined || /^<{7} /m.test(textAt(disk, path));
}

/** The list of allowed files that a path is outside of. */
function listWithout(path: string, { scope, policy }: Bounds): readonly string[] | undefined {
  if (pathMatcher(policy.alwaysAllowed)(path)) return undefined;
  const isExcluded = (list: readonly string[]): boolean =>
    !pathMatcher(["**", ...list.filter((pattern) => pattern.startsWith("!"))])(path);
  const lists = scope?.allowed.filter((list) => list.length > 0 && !pathMatcher(list)(path));
  return lists?.find((list) => !mayComeAlong(path) || isExcluded(list));
}

function objectionTo(workspace: Workspace, path: string, bounds: Bounds): string | undefined {
  const isEnforced = (kind: string): boolean => !["notice", "off"].includes(bounds.policy.levels[kind] ?? "");
  const protection = protectionOf(bounds.scope, bounds.policy)(path);
  if (protection && isEnforced("protected-file")) {
    return `${path}: Protected (${protection}). Leave it as it is. If it has to change, tell the user what to change.`;
  }
  const allowed = isEnforced("out-of-scope") ? listWithout(path, bounds) : undefined;
  if (!allowed || isMerging(workspace, path)) return undefined;
  return [
    `${path}: Outside the allowed files. The open ${bounds.name} allows: ${allowed.slice(0, MOST_PATTERNS_SHOWN).join(", ")}.`,
    "If the task needs this file, ask the user, then add it to allowedFiles with update_task_spec.",
    "If the user has moved on to another task, call update_task_spec { close: true }.",
  ].join(" ");
}

/** Why a file may not be edited, with the way on. Undefined if it may. */
export async function denialOf(
  place: Place,
  absolutePath: string,
  all: readonly Bounds[],
): Promise<string | undefined> {
  for (const bounds of all) {
    const workspace = place.around.find(({ files }) => files.root === bounds.root);
    const path = workspace && (await pathIn(workspace, absolutePath));
    if (!workspace || path === undefined) continue;
    const objection = objectionTo(workspace, path, bounds);
    if (!objection || isInOtherWorktree(workspace, path)) continue;
    const conversation = await readConversation(place.project, place.conversationId);
    if (!conversation?.toUndo.includes(path)) return `Plumbline denied this edit. ${objection}`;
  }
  return undefined;
}

import { discardBaseline, listBaselines } from "../evidence/baseline/records.js";
import type { Workspace } from "../kernel/index.js";
import { allConversations, BASELINE_OWNER } from "./conversation.js";
import { conversationIds, folderOf } from "./paths.js";

const MOST_CONVERSATIONS = 50;
// Another hook may have taken a baseline, and not yet written its conversation.
const IN_USE_MS = 60_000;

/** The latest first. */
async function byLastUse(workspace: Workspace): Promise<{ id: string; usedMs: number }[]> {
  const { files } = workspace.local;
  const used = (await conversationIds(workspace)).map(async (id) => {
    const parts = await Promise.all(
      (await files.list(folderOf(id))).map(({ name }) => files.stat(`${folderOf(id)}/${name}`)),
    );
    return { id, usedMs: Math.max(0, ...parts.map((part) => part?.modifiedMs ?? 0)) };
  });
  return (await Promise.all(used)).sort((a, b) => b.usedMs - a.usedMs);
}

/** Removes these conversations, and the turns' baselines from before `takenBefore` that nothing needs any more. */
async function remove(workspace: Workspace, ids: readonly string[], takenBefore: number): Promise<void> {
  for (const id of ids) await workspace.local.files.remove(folderOf(id));
  const baselines = (await allConversations(workspace)).map(({ turn }) => turn.baseline);
  const needed = new Set(baselines.flatMap(({ id, carried }) => [id, ...carried.map(([earlier]) => earlier)]));
  for (const { id, owner, takenAt } of await listBaselines(workspace)) {
    const isSpare = owner === BASELINE_OWNER && !needed.has(id) && Date.parse(takenAt) <= takenBefore;
    if (isSpare) await discardBaseline(workspace, id);
  }
}

/** Keeps the stored turns few without anyone running `prune`. */
export async function tidyConversations(workspace: Workspace): Promise<void> {
  const oldest = (await byLastUse(workspace)).slice(MOST_CONVERSATIONS).map(({ id }) => id);
  await remove(workspace, oldest, Date.now() - IN_USE_MS);
}

/** Removes the conversations, with their prompts, that have been idle since `before`. Gives their ids. */
export async function pruneConversations(
  workspace: Workspace,
  { before, dryRun }: { before: number; dryRun: boolean },
): Promise<string[]> {
  const old = (await byLastUse(workspace)).filter(({ usedMs }) => usedMs <= before).map(({ id }) => id);
  if (!dryRun) await remove(workspace, old, Math.max(before, Date.now() - IN_USE_MS));
  return old;
}

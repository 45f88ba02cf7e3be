import { unlessRefused } from "../project/folder.js";
import { policyOf } from "../verdict/policy.js";
import { nameOf, type WorkSource } from "../verdict/work.js";
import { beginTurn } from "./begin.js";
import { type Place, readConversation, turnWork } from "./conversation.js";
import { type Bounds, guardStamp, writeGuard } from "./guard.js";
import { ownWork, type PlacedWork } from "./own-work.js";

/** The open work, and the turn itself where that work covers only a part of the project. */
async function piecesOf(place: Place, sources: readonly WorkSource[]): Promise<PlacedWork[]> {
  const { project, conversationId } = place;
  // The agent has moved to another worktree, or the client reports no prompts.
  if (!(await readConversation(project, conversationId))) await beginTurn(place, "");
  const turn = (await readConversation(project, conversationId))?.turn;
  if (!turn) return [];
  // Work that cannot be read bounds nothing, so that its file can be mended. The stop reports it.
  const open = await unlessRefused(ownWork(place, turn, sources), undefined);
  const plain = { workspace: project, work: turnWork(turn) };
  if (!open) return [plain];
  return open.workspace.files.root === project.files.root ? [open] : [open, plain];
}

async function boundsOf({ workspace: { files }, work }: PlacedWork): Promise<Bounds> {
  return { root: files.root, name: nameOf(work), scope: work.scope, policy: await policyOf(files) };
}

/** Works out what holds for the conversation's edits, and keeps it. */
export async function refreshGuard(place: Place, sources: readonly WorkSource[]): Promise<Bounds[]> {
  const stamp = await guardStamp(place);
  const bounds = await Promise.all((await piecesOf(place, sources)).map(boundsOf));
  await writeGuard(place, { stamp, bounds });
  return bounds;
}

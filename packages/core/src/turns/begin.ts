import { type Manifest, readBaseline } from "../evidence/baseline/records.js";
import { takeBaseline } from "../evidence/baseline/take.js";
import { fileAt } from "../evidence/integrity/finding.js";
import { readIndex } from "../evidence/tree/git-index.js";
import type { GitStatus } from "../evidence/tree/git-status.js";
import { openRepo } from "../evidence/tree/repo.js";
import { cutText, type Workspace } from "../kernel/index.js";
import { BASELINE_OWNER, type Place, readConversation, type Turn, writeConversation } from "./conversation.js";
import { editsSince, readJournal } from "./journal.js";
import { tidyConversations } from "./prune.js";
import { stampOf, statusOf } from "./tree-stamp.js";

const REQUEST_CHARS = 8_000;
// A sparse checkout marks most of a repository so, and looking at all of those would cost more than it saves.
const MOST_UNWATCHED = 2_000;

/** A weakening stays in the conversation's verdict until it is mended, approved or committed. */
function stillUncommitted(weakened: Manifest["carried"], status: GitStatus | undefined): Manifest["carried"] {
  const isUncommitted = (file: string | undefined): boolean =>
    !status || (file !== undefined && (status.changed.has(file) || status.untracked.includes(file)));
  return weakened
    .map(([id, spots]): [string, string[]] => [id, spots.filter((spot) => isUncommitted(fileAt(spot)))])
    .filter(([, spots]) => spots.length > 0);
}

async function unlistedFiles(workspace: Workspace, baselineId: string): Promise<string[]> {
  const { ignored } = await readBaseline(workspace, baselineId);
  const index = workspace.git && (await readIndex(workspace, openRepo(workspace.git)));
  const watched = ignored.flatMap(([path, { version }]) => (version ? [path] : []));
  return [...watched, ...(index?.unwatched.slice(0, MOST_UNWATCHED) ?? [])];
}

async function noteTree(project: Workspace, weakened: Manifest["carried"], last: Turn | undefined) {
  const status = await statusOf(project);
  const isAsBefore = last?.stamp && last.stamp.digest === stampOf(project, status, last.stamp.unlisted)?.digest;
  if (isAsBefore) return { baseline: last.baseline, stamp: last.stamp };

  const carried = stillUncommitted(weakened, status);
  const { id, fingerprint } = await takeBaseline(project, { owner: BASELINE_OWNER, checkpoint: true }, carried);
  return { baseline: { id, fingerprint, carried }, stamp: stampOf(project, status, await unlistedFiles(project, id)) };
}

/** Changes that no stop has judged must not become the next turn's starting point: the user interrupted, or wrote again. */
async function isUnjudged({ project, conversationId }: Place, turn: Turn): Promise<boolean> {
  const journal = await readJournal(project, conversationId);
  const lastStop = journal.findLast(({ event }) => event === "stop")?.at ?? "";
  const since = [turn.startedAt, turn.judgedAt ?? "", lastStop].sort().at(-1) ?? "";
  return turn.waitsFor !== undefined || editsSince(journal, since).length > 0;
}

/** Notes the request and the tree, so that what the user changed before it stays the user's. */
export async function beginTurn(place: Place, prompt: string, isFromUser = true): Promise<void> {
  const { project, conversationId } = place;
  const known = await readConversation(project, conversationId);
  const last = known?.turn;
  if (last?.lastReason && prompt.includes(last.lastReason)) return;

  if (known && last && (await isUnjudged(place, last))) {
    if (!isFromUser) return;
    const request = cutText(`${last.request}\n\n${prompt}`.trim(), REQUEST_CHARS);
    const turn = { ...last, request, sentBack: [], lastReason: undefined };
    return writeConversation(place, { ...known, turn, lingering: [...known.lingering, ...(last.waitsFor ?? [])] });
  }
  const startedAt = new Date().toISOString();
  const tree = await noteTree(project, known?.weakened ?? [], last);
  const turn = { ...tree, request: cutText(prompt, REQUEST_CHARS), startedAt, sentBack: [] };
  await writeConversation(place, {
    toldFailures: [],
    lingering: [],
    toUndo: [],
    ...known,
    turn,
    weakened: tree.baseline.carried,
  });
  await tidyConversations(project);
}

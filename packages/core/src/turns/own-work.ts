// Which open spec, workflow or task a conversation answers to.
import type { Workspace } from "../kernel/index.js";
import { currentWork, openWork } from "../verdict/choose.js";
import type { Work, WorkSource } from "../verdict/work.js";
import type { Place, Turn } from "./conversation.js";
import { otherJournals, readJournal, wasAtWork } from "./journal.js";

export interface PlacedWork {
  workspace: Workspace;
  work: Work;
}

/** Work that was found ready, or closed, before the turn began has no say in a new request. */
function wasOver({ readyAt, closedUnfinished, startedAt }: Work, turn: Turn): boolean {
  if (readyAt !== undefined) return readyAt < turn.startedAt;
  return closedUnfinished === true && startedAt < turn.startedAt;
}

/** Work is another conversation's if it began during a turn of that one, and during none of this one. */
export async function ownWork(
  place: Place,
  turn: Turn,
  sources: readonly WorkSource[],
): Promise<PlacedWork | undefined> {
  const { project, conversationId } = place;
  for (const workspace of place.around) {
    const open = (await openWork(workspace, sources)).filter((work) => !wasOver(work, turn));
    if (open.length === 0) continue;
    const [own, others] = await Promise.all([
      readJournal(project, conversationId),
      otherJournals(project, conversationId),
    ]);
    const isOwn = ({ startedAt }: Work): boolean =>
      wasAtWork(own, startedAt) || !others.some((journal) => wasAtWork(journal, startedAt));
    const work = await currentWork(workspace, [async () => open.filter(isOwn)]);
    if (work) return { workspace, work };
  }
  return undefined;
}

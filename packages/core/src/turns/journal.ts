// What a client reported of a conversation, one JSON line for each event. The hook appends them without a sync, since
// it runs before every edit. A lost line loses no work: it makes a change count as the turn's own, or a file as unread.
import { parseObject } from "../kernel/entry.js";
import type { Workspace } from "../kernel/index.js";
import { conversationIds, folderOf } from "./paths.js";

const MAX_BYTES = 64 * 1024 * 1024;

export interface JournalEntry {
  event: "prompt" | "edit" | "read" | "stop";
  at: string;
  /** Relative to the project. */
  path?: string;
  /** For a read: when the file had last changed, in ms since 1970. */
  changedMs?: number | undefined;
}

export function journalPath(conversationId: string): string {
  return `${folderOf(conversationId)}/journal.jsonl`;
}

export async function readJournal({ local }: Workspace, conversationId: string): Promise<JournalEntry[]> {
  const text = await local.files.readText(journalPath(conversationId), MAX_BYTES).catch(() => "");
  const entries = text.split("\n").map((line) => (line ? parseObject(line) : undefined));
  return entries.filter((entry) => typeof entry?.at === "string") as unknown as JournalEntry[];
}

/** Those of the worktree's other conversations. One that had no prompt is a subagent, and nobody else will answer for it. */
export async function otherJournals(workspace: Workspace, conversationId: string): Promise<JournalEntry[][]> {
  const others = (await conversationIds(workspace)).filter((id) => folderOf(id) !== folderOf(conversationId));
  const journals = await Promise.all(others.map((id) => readJournal(workspace, id)));
  return journals.filter((journal) => journal.some(({ event }) => event === "prompt"));
}

export function editsSince(journal: readonly JournalEntry[], time: string): string[] {
  return journal.flatMap(({ event, at, path }) => (event === "edit" && at >= time && path ? [path] : []));
}

/** Whether the agent was in the middle of a turn. */
export function wasAtWork(journal: readonly JournalEntry[], time: string): boolean {
  return (
    journal.findLast(({ event, at }) => (event === "prompt" || event === "stop") && at <= time)?.event === "prompt"
  );
}

/** The files that a client saw its agent read as they were at `time`, in a conversation that went on after it. */
export async function reportedReads(workspace: Workspace, time: string): Promise<Set<string>> {
  const journals = await Promise.all((await conversationIds(workspace)).map((id) => readJournal(workspace, id)));
  const current = journals.filter((journal) => wasAtWork(journal, time) || journal.some(({ at }) => at >= time));
  const reads = current.flat().filter(({ changedMs }) => changedMs !== undefined && changedMs <= Date.parse(time));
  return new Set(reads.flatMap(({ path }) => path ?? []));
}

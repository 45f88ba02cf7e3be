// A conversation is a row of turns. Each turn is a piece of work, measured from the tree as it was at its prompt.
import type { Manifest } from "../evidence/baseline/records.js";
import { readCached, writeStored } from "../evidence/stored.js";
import type { Workspace } from "../kernel/index.js";
import type { Failure } from "../verdict/checks/failure.js";
import type { Work, WorkSource } from "../verdict/work.js";
import { conversationIds, folderOf } from "./paths.js";

/** Findings say "This is left from …" with it. */
export const BASELINE_OWNER = "an earlier turn";

/** Where a conversation takes place. */
export interface Place {
  conversationId: string;
  /** Where its turns are judged. */
  project: Workspace;
  /** The projects around the agent's folder, the nearest first. Any of them may have open work. */
  around: readonly Workspace[];
}

/** What tells quickly that a tree is as it was. */
export interface TreeStamp {
  digest: string;
  /** Files whose edits `git status` would not show. */
  unlisted: string[];
}

export interface Turn {
  request: string;
  startedAt: string;
  baseline: { id: string; fingerprint: string; carried: Manifest["carried"] };
  stamp?: TreeStamp | undefined;
  judgedAt?: string | undefined;
  /** The states of the tree for which the agent was sent back. */
  sentBack: string[];
  /** What it was last told. Some clients report that as the next prompt. */
  lastReason?: string | undefined;
  /** The background tasks that it stopped to wait for, with changes that no check has seen. */
  waitsFor?: string[] | undefined;
}

export interface Conversation {
  turn: Turn;
  /** The weakened tests and checks that were open at the last stop, by the baseline that shows them. */
  weakened: Manifest["carried"];
  /** Files that were changed though they may not be. Undoing that takes an edit, so none is denied. */
  toUndo: string[];
  /** Background tasks that outlasted a prompt of the user's, as a development server does. Nobody waits for those. */
  lingering: string[];
  /** The failures that the agent has been sent back for. */
  toldFailures: { check: string; failure: Failure }[];
  /** The stamp of the comments and rejections when they were last read, and the ids that the agent has been given. */
  feedback?: { stamp: number | undefined; told: string[] } | undefined;
}

/** A record that cannot be read is none: the next prompt starts a new one. */
export function readConversation({ local }: Workspace, id: string): Promise<Conversation | undefined> {
  return readCached<Conversation>(local.files, `${folderOf(id)}/conversation.json`);
}

export function writeConversation({ project, conversationId }: Place, conversation: Conversation): Promise<void> {
  return writeStored(project.local.files, `${folderOf(conversationId)}/conversation.json`, conversation);
}

export async function allConversations(workspace: Workspace): Promise<Conversation[]> {
  const all = await Promise.all((await conversationIds(workspace)).map((id) => readConversation(workspace, id)));
  return all.filter((conversation) => conversation !== undefined);
}

export function turnWork({ request, startedAt, baseline }: Turn): Work {
  return {
    kind: "turn",
    id: baseline.id,
    title: request,
    request: request || undefined,
    startedAt,
    start: { type: "baseline", id: baseline.id, fingerprint: baseline.fingerprint },
    strict: false,
    needsChecks: false,
    next: "Deal with the findings. Where a change is meant, the user can run `plumbline approve`.",
  };
}

/** The latest turn, if it left a test or check weakened. Git may not show that: the test may never have been committed. */
export const turnsAwaitingApproval: WorkSource = async (workspace) => {
  const all = await allConversations(workspace);
  const latest = all.toSorted((a, b) => a.turn.startedAt.localeCompare(b.turn.startedAt)).at(-1);
  return latest && latest.weakened.length > 0 ? [turnWork(latest.turn)] : [];
};

// What an agent is told at the start of a conversation, and again after compaction. It must stay within 200 tokens.
import type { Workspace } from "@plumbline/core/kernel";
import type { Place } from "@plumbline/core/turns";
import { nameOf, printable, type Work } from "@plumbline/core/verdict";
import { openWorkAround } from "../project.js";

// No token is shorter than a byte, so a title in any script costs at most this many.
const TITLE_BYTES = 60;
const STEP_BYTES = 280;

function withinBytes(text: string, bytes: number): string {
  const line = printable(text).replace(/\s+/g, " ").trim();
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(bytes));
  return read < line.length ? `${line.slice(0, read)}…` : line;
}

function noteOf(name: string, title: string, step: string): string {
  const work = `${withinBytes(name, TITLE_BYTES)}, "${withinBytes(title, TITLE_BYTES)}"`;
  return `Plumbline has open work here: ${work}. If the user wants it continued: ${withinBytes(step, STEP_BYTES)}`;
}

function workNote(work: Work): string {
  const step = work.pause ? "It waits for the user's decision; they can run `plumbline approve`." : work.next;
  return noteOf(nameOf(work), work.title, step);
}

async function planNote({ shared }: Workspace): Promise<string | undefined> {
  if (!(await shared.files.stat("planning"))) return undefined;
  const [plan] = await (await import("@plumbline/core/planning")).openPlans(shared.log);
  if (!plan || plan.openTaskIds.length === 0) return undefined;
  return noteOf(
    `plan ${plan.name}`,
    plan.goal ?? "",
    `Call get_tasks for that plan. Open tasks: ${plan.openTaskIds.length}.`,
  );
}

/** Undefined when nothing is open. */
export async function openWorkNote({ project, around }: Place): Promise<string | undefined> {
  const pieces = (await openWorkAround(around)).map(({ work }) => work);
  const open = pieces.find(({ readyAt, closedUnfinished }) => readyAt === undefined && !closedUnfinished);
  return open ? workNote(open) : planNote(project);
}

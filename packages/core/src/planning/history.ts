import { LIMITS, Refusal, takeWithin } from "../kernel/index.js";
import type { Change, NumberedChange, Task } from "./change.js";
import { findTask } from "./ids.js";
import { type PlanState, taskByKey } from "./state.js";
import { changeWords, type TaskLookup } from "./views/changes.js";
import { excerpt } from "./views/text.js";

const PAGE_CHANGES = 50;

/** A plan's state, and a way to read its log from a position on. */
export interface Past {
  state: PlanState;
  read(from: number): Promise<{ position: number; events: readonly Change[] }[]>;
}

export interface PastChange extends NumberedChange {
  /** The undo of it that still stands. */
  undoneBy: number | undefined;
}

/** Newest first, without the bookkeeping. It reads further back only as the caller goes on. */
export async function* changesOf({ state, read }: Past): AsyncGenerator<PastChange> {
  const undone = new Map<number, number>();
  for (let end = state.last.number, span = 2 * PAGE_CHANGES; end > 0; end -= span, span *= 8) {
    const from = Math.max(end - span + 1, 1);
    for (const { position: number, events } of (await read(from)).slice(0, end - from + 1).reverse()) {
      const [change] = events;
      if (!change || change.action === "renew" || change.action === "close") continue;
      const undoneBy = undone.get(number);
      if (change.undoes !== undefined && undoneBy === undefined) undone.set(change.undoes, number);
      yield { number, change, undoneBy };
    }
  }
}

export async function findChange(past: Past, number: number): Promise<PastChange> {
  for await (const found of changesOf(past)) {
    if (found.number === number) return found;
    if (found.number < number || number > past.state.last.number) break;
  }
  throw new Refusal("unknown-change", `This plan has no change #${number}.`, "Use a number from get_history.");
}

/** Without a number, the latest that stands and is no undo itself, so that repeated calls go further back. */
export async function changeToUndo(past: Past, number: number | undefined): Promise<NumberedChange> {
  if (number !== undefined) {
    const found = await findChange(past, number);
    if (found.undoneBy === undefined) return found;
    const fix = `To bring it back, undo change #${found.undoneBy}.`;
    throw new Refusal("already-undone", `Change #${number} is already undone.`, fix);
  }
  for await (const found of changesOf(past)) {
    if (found.undoneBy === undefined && found.change.action !== "undo") return found;
  }
  throw new Refusal("nothing-to-undo", "This plan has no change left to undo.", "See get_history.");
}

function historyLine(taskWith: TaskLookup, { number, change, undoneBy }: PastChange, key: number | undefined): string {
  return [
    `#${number} ${new Date(change.at).toISOString().slice(0, 16)}Z`,
    change.agent !== undefined && `by ${excerpt(change.agent, 100)}:`,
    change.undoes !== undefined && `undid #${change.undoes}:`,
    changeWords(taskWith, change, key),
    undoneBy !== undefined && `(undone by #${undoneBy})`,
  ]
    .filter(Boolean)
    .join(" ");
}

function readCursor(cursor: string): number {
  const [, number] = /^before-(\d{1,15})$/.exec(cursor.trim()) ?? [];
  if (number) return Number(number);
  const fix = "Pass the cursor at the end of the last page, or leave it out for the newest changes.";
  throw new Refusal("bad-cursor", `The cursor "${excerpt(cursor, 40)}" is not one that get_history gave.`, fix);
}

export interface HistoryQuery {
  taskId?: string | undefined;
  cursor?: string | undefined;
}

export async function historyPage(past: Past, { taskId, cursor }: HistoryQuery): Promise<string> {
  const before = cursor ? readCursor(cursor) : Number.POSITIVE_INFINITY;
  const key = taskId ? findTask(past.state, taskId).key : undefined;
  const touches = ({ added = [], removed = [], edited = [] }: Change): boolean =>
    [added, removed, edited].some((items) => items.some((item) => item.key === key));
  const found: { number: number; line: string }[] = [];
  // Going back in time, a task's deletion or archiving comes before its edits.
  const departed = new Map<number, Task>();
  const taskWith: TaskLookup = (wanted) => taskByKey(past.state, wanted) ?? departed.get(wanted);
  for await (const each of changesOf(past)) {
    for (const task of each.change.removed ?? []) departed.set(task.key, task);
    if (each.number >= before || (key !== undefined && !touches(each.change))) continue;
    if (found.push({ number: each.number, line: historyLine(taskWith, each, key) }) > PAGE_CHANGES) break;
  }
  const page = takeWithin(found.slice(0, PAGE_CHANGES), LIMITS.resultChars / 2, ({ line }) => line.length + 1);
  const last = page.at(-1);
  if (!last) return cursor ? "No older changes." : "No changes yet.";
  const footer =
    found.length > page.length ? [`For older changes, call again with cursor "before-${last.number}".`] : [];
  return ["Changes, newest first. undo_change takes the number.", ...page.map(({ line }) => line), ...footer].join(
    "\n",
  );
}

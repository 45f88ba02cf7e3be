// Two texts as the rows of a diff, coloured and ready to show.
import { diffArrays } from "diff";
import { highlight, type Token } from "./highlight.js";
import { withChangedWords } from "./words.js";

const CONTEXT_LINES = 3;
const MAX_EDITS = 5_000;
const MOST_ROWS = 20_000;

export interface LineRow {
  kind: "same" | "added" | "removed";
  /** Its number on each side that has it. */
  old?: number;
  new?: number;
  tokens: Token[];
}

export interface Gap {
  kind: "gap";
  /** Its first line's number in the new text. */
  from: number;
  lines: number;
}

export type Row = LineRow | Gap;

export interface Diff {
  rows: Row[];
  /** Why there are no rows, or not all. */
  note?: string;
}

export interface DiffOptions {
  /** Chooses the colours. */
  path: string;
  /** Lines of the new text to show although they are far from any change. */
  pinned?: readonly number[];
  /** A gap that holds one of these lines of the new text is shown in full. */
  opened?: readonly number[] | undefined;
  /** Leave no line out. */
  whole?: boolean | undefined;
}

function linesOf(text: string): string[] {
  return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}

function allRows(before: string[], after: string[], path: string): LineRow[] {
  const [oldTokens, newTokens] = [highlight(before, path), highlight(after, path)];
  const replacedWhole = [
    { removed: true, added: false, count: before.length },
    { removed: false, added: true, count: after.length },
  ];
  const isOneSided = before.length === 0 || after.length === 0;
  const parts = (!isOneSided && diffArrays(before, after, { maxEditLength: MAX_EDITS })) || replacedWhole;
  const rows: LineRow[] = [];
  let [oldLine, newLine] = [0, 0];
  let replaced: LineRow[] = [];
  for (const { added, removed, count } of parts) {
    const first = rows.length;
    for (let at = 0; at < count; at++) {
      const tokens = (removed ? oldTokens[oldLine] : newTokens[newLine]) ?? [];
      const kind = removed ? "removed" : added ? "added" : "same";
      const row: LineRow = { kind, ...(!added && { old: ++oldLine }), ...(!removed && { new: ++newLine }), tokens };
      const counterpart = added && replaced[at];
      if (counterpart) [counterpart.tokens, row.tokens] = withChangedWords(counterpart.tokens, tokens);
      rows.push(row);
    }
    replaced = removed ? rows.slice(first) : [];
  }
  return rows;
}

function withGaps(rows: readonly LineRow[], pinned: ReadonlySet<number | undefined>): Row[] {
  const isShown = new Uint8Array(rows.length);
  for (const [at, row] of rows.entries()) {
    if (row.kind !== "same" || pinned.has(row.new))
      isShown.fill(1, Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1);
  }
  const result: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const last = result.at(-1);
    // A gap of one line would take as much room as the line.
    if (isShown[at] || (isShown[at - 1] !== 0 && isShown[at + 1] !== 0)) result.push(row);
    else if (last?.kind === "gap") last.lines++;
    else result.push({ kind: "gap", from: row.new ?? 0, lines: 1 });
  }
  return result;
}

function linesIn({ from, lines }: Gap): number[] {
  return Array.from({ length: lines }, (_, at) => from + at);
}

function folded(rows: readonly LineRow[], { pinned = [], opened = [] }: DiffOptions): Row[] {
  const short = withGaps(rows, new Set(pinned));
  const isOpened = ({ from, lines }: Gap): boolean => opened.some((line) => line >= from && line < from + lines);
  const unfolded = short.flatMap((row) => (row.kind === "gap" && isOpened(row) ? linesIn(row) : []));
  return unfolded.length > 0 ? withGaps(rows, new Set([...pinned, ...unfolded])) : short;
}

export function diffRows(before: string, after: string, options: DiffOptions): Diff {
  const all = allRows(linesOf(before), linesOf(after), options.path);
  const rows = options.whole ? all : folded(all, options);
  if (rows.length <= MOST_ROWS) return { rows };
  return {
    rows: rows.slice(0, MOST_ROWS),
    note: `${rows.length - MOST_ROWS} more lines are not shown. Read them with git.`,
  };
}

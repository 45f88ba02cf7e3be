import { diffArrays } from "diff";

const MAX_EDITS = 2_000;

/** The lines of an old text from `start` on, and what replaced them. */
export interface Hunk {
  start: number;
  removed: string[];
  added: string[];
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/);
}

export function hunksBetween(before: string[], after: string[]): Hunk[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ start: 0, removed: before, added: after }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last && last.start + last.removed.length === at ? last : { start: at, removed: [], added: [] };
      if (hunk !== last) hunks.push(hunk);
      hunk[added ? "added" : "removed"] = value;
    }
    if (!added) at += value.length;
  }
  return hunks;
}

/** Both sets of edits to `base`. Where they overlap, `theirs` wins. */
export function mergeTexts(base: string, ours: string, theirs: string): string {
  const lines = linesOf(base);
  const end = ({ start, removed }: Hunk): number => start + removed.length;
  const incoming = hunksBetween(lines, linesOf(theirs));
  const clashes = (a: Hunk, b: Hunk): boolean =>
    (a.start < end(b) && b.start < end(a)) || JSON.stringify(a) === JSON.stringify(b);
  const kept = hunksBetween(lines, linesOf(ours)).filter((hunk) => !incoming.some((other) => clashes(hunk, other)));
  const merged: string[][] = [];
  let at = 0;
  for (const hunk of [...incoming, ...kept].sort((a, b) => a.start - b.start || end(a) - end(b))) {
    merged.push(lines.slice(at, hunk.start), hunk.added);
    at = end(hunk);
  }
  return [...merged, lines.slice(at)].flat().join(ours.includes("\r\n") ? "\r\n" : "\n");
}

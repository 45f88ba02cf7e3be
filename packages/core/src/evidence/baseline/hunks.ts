import { diffArrays } from "diff";
import type { Disk } from "../../kernel/disk.js";
import { textAt } from "../tree/ignore-rules.js";

const MAX_EDITS = 2_000;

export const CONFLICT_MARKER: RegExp = /^(<{7}|\|{7}|={7}|>{7})( |$)/;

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

export function hasConflictMarkers(disk: Disk, path: string): boolean {
  return /^(<{7}|>{7}) /m.test(textAt(disk, path));
}

export interface Merge {
  /** Where the two sides conflict, `theirs` wins. */
  text: string;
  /** The lines that any resolution keeps. */
  agreed: string[];
  /** The lines of every side of the conflicts. */
  disputed: string[];
}

function endOf({ start, removed }: Hunk): number {
  return start + removed.length;
}

/** As in git, edits to neighbouring lines conflict too. */
function touches(a: Hunk, b: Hunk): boolean {
  return a.start <= endOf(b) && b.start <= endOf(a);
}

function overlaps(a: Hunk, b: Hunk): boolean {
  return a.start < endOf(b) && b.start < endOf(a);
}

function withHunks(lines: readonly string[], hunks: readonly Hunk[]): string[] {
  const parts: string[][] = [];
  let at = 0;
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || endOf(a) - endOf(b))) {
    parts.push(lines.slice(at, hunk.start), hunk.added);
    at = Math.max(at, endOf(hunk));
  }
  return [...parts, lines.slice(at)].flat();
}

/** Both sets of edits to `base`. */
export function mergeTexts(base: string, ours: string, theirs: string): Merge {
  const lines = linesOf(base);
  const incoming = hunksBetween(lines, linesOf(theirs));
  const shared = new Set(incoming.map((hunk) => JSON.stringify(hunk)));
  const local = hunksBetween(lines, linesOf(ours)).filter((hunk) => !shared.has(JSON.stringify(hunk)));
  const kept = local.filter((hunk) => !incoming.some((other) => overlaps(hunk, other)));
  const conflicting = new Set([
    ...local.filter((hunk) => incoming.some((other) => touches(hunk, other))),
    ...incoming.filter((hunk) => local.some((other) => touches(hunk, other))),
  ]);
  const undisputed = [...incoming, ...local].map((hunk) => (conflicting.has(hunk) ? { ...hunk, added: [] } : hunk));
  return {
    text: withHunks(lines, [...incoming, ...kept]).join(ours.includes("\r\n") ? "\r\n" : "\n"),
    agreed: withHunks(lines, undisputed),
    disputed: [...conflicting].flatMap(({ removed, added }) => [...removed, ...added]),
  };
}

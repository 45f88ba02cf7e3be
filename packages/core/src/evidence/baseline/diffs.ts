import { structuredPatch } from "diff";
import { isSecretPath } from "../../project/paths/index.js";
import { without } from "../lists.js";
import { ABSENT, modeOf } from "../tree/tree.js";
import type { FileDiff } from "../types.js";
import type { Comparison, Pair, Texts } from "./compare.js";
import { linesOf } from "./hunks.js";

const MAX_EDITS = 5_000;

function diffOf(path: string, pair: Pair | undefined, texts: Texts | undefined): FileDiff {
  const note = (words: string, insertions = 0, deletions = 0): FileDiff => ({
    path,
    patch: `${path}: ${words}`,
    insertions,
    deletions,
  });
  if (!pair || isSecretPath(path)) return note("changed; its content is not shown");
  const before = pair.before === ABSENT ? "" : texts?.before;
  const after = pair.after === ABSENT ? "" : texts?.after;
  if (before === undefined || after === undefined) return note("changed; it is binary or known by hash only");

  const patch = structuredPatch("", "", before, after, "", "", {
    context: 3,
    stripTrailingCr: true,
    maxEditLength: MAX_EDITS,
  });
  if (!patch) {
    const [old, now] = [linesOf(before), linesOf(after)];
    return note("too many lines changed to show", without(now, old).length, without(old, now).length);
  }
  if (patch.hunks.length === 0) {
    const [from, to] = [modeOf(pair.before), modeOf(pair.after)];
    if (!from || !to) return note(`an empty file was ${to ? "added" : "deleted"}`);
    return note(from === to ? "only its line ends or encoding changed" : `mode changed from ${from} to ${to}`);
  }
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  const lines = patch.hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  const header = [`--- ${pair.before ? `a/${path}` : "/dev/null"}`, `+++ ${pair.after ? `b/${path}` : "/dev/null"}`];
  return { path, patch: [...header, ...lines, ""].join("\n"), insertions: count("+"), deletions: count("-") };
}

export async function diffsOf(comparison: Comparison, paths: readonly string[]): Promise<FileDiff[]> {
  const texts = await comparison.texts(paths.filter((path) => !isSecretPath(path)));
  return paths.map((path) => diffOf(path, comparison.pairs.get(path), texts.get(path)));
}

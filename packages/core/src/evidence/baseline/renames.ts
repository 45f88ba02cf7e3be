import { groupBy, overlap } from "../lists.js";
import { ABSENT, idOf } from "../tree/tree.js";
import type { Comparison } from "./compare.js";
import { linesOf } from "./hunks.js";

const MOST_COMPARISONS = 2_500;
const SIMILAR = 0.5;

function filledLines(text: string | undefined): string[] {
  return linesOf(text ?? "")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Deleted files, each with the added file that has its content, or most of it. */
export async function findRenames(comparison: Comparison): Promise<Map<string, string>> {
  const pairs = [...comparison.pairs].filter(([, { ignored }]) => !ignored);
  const added = new Map(pairs.filter(([, { before }]) => before === ABSENT));
  const deleted = new Map(pairs.filter(([, { after }]) => after === ABSENT));
  const renames = new Map<string, string>();
  const match = (from: string, to: string | undefined): void => {
    if (!to || !deleted.has(from) || !added.has(to)) return;
    renames.set(from, to);
    deleted.delete(from);
    added.delete(to);
  };

  const byContent = groupBy(added, ([, { after }]) => idOf(after));
  for (const [path, { before }] of deleted) match(path, byContent.get(idOf(before))?.shift()?.[0]);
  if (added.size * deleted.size === 0 || added.size * deleted.size > MOST_COMPARISONS) return renames;

  const texts = await comparison.texts([...deleted.keys(), ...added.keys()]);
  const lines = new Map([...texts].map(([path, { before, after }]) => [path, filledLines(before ?? after)]));
  const scored = [...deleted.keys()].flatMap((from) =>
    [...added.keys()].map((to) => ({ from, to, score: overlap(lines.get(from) ?? [], lines.get(to) ?? []) })),
  );
  for (const { from, to, score } of scored.sort((a, b) => b.score - a.score)) if (score >= SIMILAR) match(from, to);
  return renames;
}

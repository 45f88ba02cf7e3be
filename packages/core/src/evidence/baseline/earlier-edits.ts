import { distance } from "fastest-levenshtein";
import { fileAt } from "../integrity/finding.js";
import { without } from "../lists.js";
import { ABSENT, type Deviation, MODES, modeOf } from "../tree/tree.js";
import type { EarlierEdit } from "../types.js";
import { type Comparison, compareIfReadable } from "./compare.js";
import { type Hunk, hunksBetween, linesOf } from "./hunks.js";

const MOST_LINES_COMPARED = 200;
const REWORDED_BELOW = 0.4;

export function isEarlierEdit([, { now, committed, byGit }]: [string, Deviation]): boolean {
  return now !== committed && !byGit;
}

/** The lines that say something, without what a formatter would change. */
function significantLines(text: string): string[] {
  return linesOf(text)
    .map((line) => line.replace(/[\s;,]/g, "").replaceAll("'", '"'))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}

function isReworded(line: string, candidates: readonly string[]): boolean {
  const [start, others] = [
    line.slice(0, 200),
    candidates.slice(0, MOST_LINES_COMPARED).map((other) => other.slice(0, 200)),
  ];
  return others.some((other) => distance(start, other) / Math.max(start.length, other.length) < REWORDED_BELOW);
}

/** Whether any one of the user's edits, from `committed` to `users`, has been taken back or dropped in `now`. */
function losesAnEdit(committed: string, users: string, now: string): boolean {
  const [old, theirs, present] = [significantLines(committed), significantLines(users), significantLines(now)];
  const gone = new Set(without(theirs, present));
  const arrived = without(present, theirs);
  const joined = present.join("");
  const isLost = ({ removed, added }: Hunk): boolean => {
    const areBack = removed.length > 0 && without(removed, arrived).length === 0;
    if (added.length === 0) return areBack;
    if (areBack) return added.every((line) => gone.has(line));
    // A formatter may have wrapped a line, and the agent may have built on it.
    const missing = added.filter((line) => gone.has(line) && !joined.includes(line));
    const dropped = missing.filter((line, at) => at >= MOST_LINES_COMPARED || !isReworded(line, arrived));
    return dropped.length > added.length / 2;
  };
  return hunksBetween(old, theirs).some(isLost);
}

/** Taking back what unfinished work weakened loses nothing of the user's, unless that work's baseline says so too. */
async function excuseUndoneWeakenings(comparison: Comparison, edits: EarlierEdit[], renames: Map<string, string>) {
  const isLost = ({ fate }: EarlierEdit): boolean => fate === "lost";
  for (const [id, spots] of comparison.baseline.carried) {
    const mended = edits.filter((edit) => isLost(edit) && spots.map(fileAt).includes(edit.path));
    const earlier = mended.length > 0 && (await compareIfReadable(comparison.workspace, comparison.tree, id));
    if (!earlier) continue;
    const lostThere = (await earlierEdits(earlier, renames)).filter(isLost).map(({ path }) => path);
    for (const edit of mended) if (!lostThere.includes(edit.path)) edit.fate = "touched";
  }
  return edits;
}

export async function earlierEdits(comparison: Comparison, renames: Map<string, string>): Promise<EarlierEdit[]> {
  const { baseline, pairs, contents } = comparison;
  const edits = baseline.inGit ? baseline.deviations.filter(isEarlierEdit) : [];
  const changed = edits.filter(([path]) => pairs.has(path));
  const placeOf = (path: string): string => renames.get(path) ?? path;
  const earlier = await contents.texts(
    changed.flatMap(
      ([path, { committed, now }]) =>
        [
          [path, committed],
          [path, now],
        ] as const,
    ),
  );
  const present = await comparison.texts(changed.map(([path]) => placeOf(path)));

  const fates = new Map<string, EarlierEdit["fate"]>();
  for (const [at, [path, { now, committed }]] of changed.entries()) {
    const after = pairs.get(placeOf(path))?.after ?? ABSENT;
    const [old, users, text] = [earlier[2 * at], earlier[2 * at + 1], present.get(placeOf(path))?.after];
    const isGone = after === ABSENT || after === committed || users === undefined || text === undefined;
    const isKept = after.slice(6) === now.slice(6) && after !== committed;
    const isLost = !isKept && modeOf(after) !== MODES.repository && (isGone || losesAnEdit(old ?? "", users, text));
    fates.set(path, isLost ? "lost" : "touched");
  }
  const judged = edits
    .map(([path]): EarlierEdit => ({ path, fate: fates.get(path) ?? "preserved" }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  return excuseUndoneWeakenings(comparison, judged, renames);
}

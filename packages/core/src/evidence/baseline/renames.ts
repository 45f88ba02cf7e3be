// Renames as git finds them: by equal content, and then by half of it in common. Each deleted file is compared only
// with the added files that share something rare with it, so the time grows in line with the number of files.
import { groupBy, overlap, without } from "../lists.js";
import { ABSENT, idOf } from "../tree/tree.js";
import type { Comparison } from "./compare.js";
import { linesOf } from "./hunks.js";

const SIMILAR = 0.5;
/** A line or a name that more files have than this points to none of them. */
const MOST_SHARING = 50;
const CANDIDATES = 8;

type TextsByPath = ReadonlyMap<string, string | undefined>;

interface Lined {
  path: string;
  lines: string[];
}

function lined(texts: TextsByPath): Lined[] {
  return [...texts].map(([path, text]) => {
    const lines = linesOf(text ?? "").map((line) => line.trim());
    return { path, lines: lines.filter(Boolean) };
  });
}

/** From 0 to 1. Git weighs lines by their length, which misses a short file whose one long import changed. */
function similarity(a: readonly string[], b: readonly string[]): number {
  const size = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0);
  const bySize = (size(a) - size(without(a, b))) / Math.max(size(a), size(b), 1);
  return Math.max(bySize, overlap(a, b));
}

/** A file's lines, and each ending of its path. */
function cluesOf({ path, lines }: Lined): Set<string> {
  const endings = path.split("/").map((_, at, parts) => `\n${parts.slice(at).join("/")}`);
  return new Set([...lines, ...endings]);
}

function candidateFinder(targets: readonly Lined[]): (origin: Lined) => Lined[] {
  const entries = targets.flatMap((target) => [...cluesOf(target)].map((clue) => ({ clue, target })));
  const byClue = groupBy(entries, ({ clue }) => clue);
  return (origin) => {
    const votes = new Map<Lined, number>();
    for (const clue of cluesOf(origin)) {
      const sharing = byClue.get(clue) ?? [];
      if (sharing.length > MOST_SHARING) continue;
      for (const { target } of sharing) votes.set(target, (votes.get(target) ?? 0) + 1 / sharing.length);
    }
    const ranked = [...votes].sort(([, a], [, b]) => b - a);
    return ranked.slice(0, CANDIDATES).map(([target]) => target);
  };
}

/** Pairs files that are gone with new ones that have most of their content. */
export function matchSimilar(gone: TextsByPath, fresh: TextsByPath): Map<string, string> {
  const origins = lined(gone);
  const free = new Set(lined(fresh));
  const candidatesOf = candidateFinder([...free]);
  const scored = origins.flatMap((origin) =>
    candidatesOf(origin).map((target) => ({ origin, target, score: similarity(origin.lines, target.lines) })),
  );
  const matches = new Map<string, string>();
  for (const { origin, target, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score >= SIMILAR && !matches.has(origin.path) && free.delete(target)) matches.set(origin.path, target.path);
  }

  // Files made from one template have nothing rare. They keep their order when they are renamed together.
  for (const origin of origins.filter(({ path }) => !matches.has(path))) {
    let tries = 0;
    for (const target of free) {
      if (tries++ === MOST_SHARING) break;
      if (similarity(origin.lines, target.lines) < SIMILAR) continue;
      matches.set(origin.path, target.path);
      free.delete(target);
      break;
    }
  }
  return matches;
}

/** Deleted files, each with the added file that has its content, or most of it. */
export async function findRenames(comparison: Comparison): Promise<Map<string, string>> {
  const pairs = [...comparison.pairs].filter(([, { ignored }]) => !ignored);
  const added = new Map(pairs.filter(([, { before }]) => before === ABSENT));
  const deleted = new Map(pairs.filter(([, { after }]) => after === ABSENT));
  const renames = new Map<string, string>();

  const byContent = groupBy(added, ([, { after }]) => idOf(after));
  for (const [from, { before }] of deleted) {
    const [to] = byContent.get(idOf(before))?.shift() ?? [];
    if (!to) continue;
    renames.set(from, to);
    deleted.delete(from);
    added.delete(to);
  }
  if (added.size === 0 || deleted.size === 0) return renames;

  const texts = await comparison.texts([...deleted.keys(), ...added.keys()]);
  const gone = new Map([...deleted.keys()].map((path) => [path, texts.get(path)?.before]));
  const fresh = new Map([...added.keys()].map((path) => [path, texts.get(path)?.after]));
  return new Map([...renames, ...matchSimilar(gone, fresh)]);
}

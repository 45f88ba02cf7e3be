// Upstream's changes are merged into the `before` side of each file, so that what still differs is the agent's.
import { without } from "../lists.js";
import { ABSENT, MODES, modeOf, type Version } from "../tree/tree.js";
import type { Transitions } from "./commits.js";
import type { Comparison, Pair } from "./compare.js";
import type { FileVersion } from "./contents.js";
import { CONFLICT_MARKER, linesOf, type Merge, mergeTexts } from "./hunks.js";
import { matchSimilar } from "./renames.js";

const IN_CONFLICT = "It was in conflict with changes from elsewhere.";

interface Sides {
  base: FileVersion;
  ours: FileVersion;
  theirs: FileVersion;
}

/** Whether a text is the merge, with each conflict settled by the lines of its own sides. */
function onlyResolves(text: string, merge: Merge): boolean {
  const lines = linesOf(text).filter((line) => !CONFLICT_MARKER.test(line));
  return without(merge.agreed, lines).length === 0 && without(lines, [...merge.agreed, ...merge.disputed]).length === 0;
}

async function mergeInto(comparison: Comparison, path: string, pair: Pair, sides: Sides): Promise<void> {
  const { contents, resolved } = comparison;
  const [base, ours, theirs, now] = await contents.texts([sides.base, sides.ours, sides.theirs, [path, pair.after]]);
  const [, theirVersion] = sides.theirs;
  const isAddedByBoth = sides.base[1] === ABSENT;
  if ((base === undefined && !isAddedByBoth) || ours === undefined || theirs === undefined) {
    // A deleted or binary file cannot be merged, and one side has to be chosen.
    if (pair.after === theirVersion) pair.before = theirVersion;
    else pair.unclearOrigin = IN_CONFLICT;
    return;
  }

  const merge = mergeTexts(base ?? "", ours, theirs);
  const hasConflict = merge.disputed.length > 0;
  const isSame = now !== undefined && linesOf(now).join("\n") === linesOf(merge.text).join("\n");
  if (isSame || (hasConflict && now !== undefined && onlyResolves(now, merge))) {
    pair.before = pair.after;
    if (hasConflict) resolved.add(path);
    return;
  }
  pair.before = contents.invent(modeOf(sides.ours[1]), merge.text);
  if (hasConflict) pair.unclearOrigin = IN_CONFLICT;
}

async function findMoves({ contents }: Comparison, origins: FileVersion[], targets: FileVersion[]) {
  if (origins.length === 0 || targets.length === 0) return new Map<string, string>();
  const read = async (files: FileVersion[]): Promise<Map<string, string | undefined>> => {
    const texts = await contents.texts(files);
    return new Map(files.map(([path], at) => [path, texts[at]]));
  };
  return matchSimilar(await read(origins), await read(targets));
}

/** Git carries one side's edits to where the other side moved the file. Returns the paths that are dealt with. */
async function applyAcrossMoves(comparison: Comparison, stretch: Transitions): Promise<Set<string>> {
  const { pairs } = comparison;
  const beforeOf = (path: string): Version => pairs.get(path)?.before ?? ABSENT;
  const origins = (wanted: (ours: Version, theirs: Version) => boolean): FileVersion[] =>
    [...stretch]
      .filter(([path, { from, to }]) => from !== ABSENT && beforeOf(path) !== from && wanted(beforeOf(path), to))
      .map(([path, { from }]) => [path, from]);
  const theirAdditions = [...stretch].filter(([path, { from }]) => from === ABSENT && beforeOf(path) === ABSENT);
  const ourChanges = [...pairs].filter(([path, { before, after }]) => before && before !== after && !stretch.has(path));
  const movedByThem = await findMoves(
    comparison,
    origins((ours, theirs) => ours !== ABSENT && theirs === ABSENT),
    theirAdditions.map(([path, { to }]) => [path, to]),
  );
  const movedByUs = await findMoves(
    comparison,
    origins((ours, theirs) => ours === ABSENT && theirs !== ABSENT),
    ourChanges.map(([path, { before }]) => [path, before]),
  );

  for (const [origin, target] of [...movedByThem, ...movedByUs]) {
    const [ourPath, theirPath] = movedByThem.has(origin) ? [origin, target] : [target, origin];
    const [left, arrived] = [pairs.get(origin), pairs.get(target)];
    if (!left || !arrived) continue;
    await mergeInto(comparison, target, arrived, {
      base: [origin, stretch.get(origin)?.from ?? ABSENT],
      ours: [ourPath, beforeOf(ourPath)],
      theirs: [theirPath, stretch.get(theirPath)?.to ?? ABSENT],
    });
    left.before = ABSENT;
  }
  return new Set([...movedByThem, ...movedByUs].flat());
}

export async function applyUpstream(comparison: Comparison, stretch: Transitions): Promise<void> {
  const moved = await applyAcrossMoves(comparison, stretch);
  for (const [path, { from, to }] of stretch) {
    const pair = comparison.pairs.get(path);
    comparison.upstreamPaths.add(path);
    if (!pair || pair.before === to || moved.has(path)) continue;
    // A pull does not move a submodule's checkout.
    if (modeOf(to) === MODES.repository && pair.before === pair.after) continue;
    if (pair.before === from) pair.before = to;
    else await mergeInto(comparison, path, pair, { base: [path, from], ours: [path, pair.before], theirs: [path, to] });
  }
}

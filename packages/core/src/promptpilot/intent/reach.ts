import { isDocPath } from "../../project/index.js";
import { hasSubject, mentionedIdentifiers, mentionedPaths } from "../../project/internal.js";
import { type Ground, startingPoints } from "./ground.js";

const FAST_PATH = { words: 40, requirements: 3, files: 3, smallProject: 20 };
const MAX_HINTS = 12;

/** The files that hold a name which is to be renamed or removed. */
export function usesOfNames({ category, survey }: Ground): string[] {
  return category === "refactor" || category === "removal"
    ? [...new Set(survey?.identifiers.flatMap(({ foundIn }) => foundIn))]
    : [];
}

export function scopeHints(ground: Ground): string[] {
  const { request, category, survey, targets, facts } = ground;
  if (!survey) return mentionedPaths(request).slice(0, MAX_HINTS);
  const named = survey.mentions.flatMap(({ written, matches }) => {
    if (matches.length === 0) return /^[/~]|\.\./.test(written) ? [] : [written];
    return matches.length > 1 && matches[0]?.startsWith(written)
      ? [`${written.replace(/\/$/, "")}/**`]
      : matches.slice(0, 3);
  });
  const likely = named.length > 0 ? targets : survey.ranked.filter(({ score }) => score >= 0.5).slice(0, 5);
  const hints = [
    ...targets.map(({ path }) => path),
    ...named,
    ...likely.map(({ path }) => path),
    ...usesOfNames(ground),
    ...(targets.length + named.length === 0 && hasSubject(request) ? startingPoints(ground) : []),
    ...(category === "docs" ? [] : likely.flatMap(({ tests }) => tests.slice(0, 2))),
    ...(category === "migration" ? (facts?.manifests.slice(0, 1) ?? []) : []),
  ];
  return [...new Set(hints)].slice(0, MAX_HINTS);
}

function isConcrete({ request, category }: Ground): boolean {
  const namesPath = mentionedPaths(request).some((path) => category === "docs" || !isDocPath(path));
  return namesPath || mentionedIdentifiers(request).length > 0 || /["“].+["”]|\B'.+'\B|\btypo\b|\d/.test(request);
}

/** Small, and tied to one place by a path, a name, a quoted text or a file that stands out. */
export function isSmallAndPrecise(ground: Ground, stated: readonly string[]): boolean {
  const { request, category, asksForChange, survey, targets } = ground;
  if (category === "migration" || (category === "unknown" && !asksForChange)) return false;
  const words = request.split(/\s+/).length;
  const mayBeNew = category === "feature" || category === "ui" || category === "unknown";
  const standsOut = targets.length === 1 && targets[0]?.symbols.length !== 0 && words >= 5 && !mayBeNew;
  const isLocated =
    !survey || targets.length > 0 || survey.mentions.length > 0 || survey.paths.length <= FAST_PATH.smallProject;
  const isSmall =
    words <= FAST_PATH.words &&
    stated.length <= FAST_PATH.requirements &&
    targets.length <= FAST_PATH.files &&
    usesOfNames(ground).length <= FAST_PATH.files * 2;
  return isSmall && isLocated && (isConcrete(ground) || standsOut);
}

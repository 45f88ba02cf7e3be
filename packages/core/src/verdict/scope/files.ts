// What each changed file is to a piece of work: in its scope or not, protected, risky, or somebody else's.
import type { Change, Changes } from "../../evidence/index.js";
import type { Files } from "../../kernel/index.js";
import type { Policy } from "../../project/index.js";
import { isCredentialPath, isTestPath, pathMatcher, protectedMatcher } from "../../project/paths/index.js";
import type { Neighbour, Scope, Work } from "../work.js";
import { type Flag, flagsOf, type PlainCategory, plainCategory, type Texts } from "./categories.js";
import { matchScope } from "./companions.js";

export interface FileFacts extends Change {
  category: PlainCategory;
  /** The pattern, or the allowed file, that puts it in scope. */
  matchedBy: string | undefined;
  /** Why it may not change. */
  protection: string | undefined;
  /** The user's uncommitted edits in it are gone. */
  isLost: boolean;
  flags: Flag[];
  /** The other work that it belongs to. */
  owner: string | undefined;
}

/** The changes to look at. A what-if has only `files`. */
export interface ChangedFiles extends Partial<Pick<Changes, "earlierEdits" | "texts">> {
  files: readonly Change[];
  /** Files in which tests were weakened. */
  weakened?: ReadonlySet<string | undefined>;
}

export function isGitsOwn(path: string): boolean {
  return /(^|\/)\.git\//.test(path);
}

/** Gives the reason why a path may not change. */
export function protectionOf(scope: Scope | undefined, policy: Policy): (path: string) => string | undefined {
  const byScope = protectedMatcher(scope?.protectedPaths ?? []);
  const byPolicy = protectedMatcher(policy.protectedPaths);
  return (path) => {
    if (isGitsOwn(path)) return "git's hooks and config";
    // Projects commit keys for their tests.
    if (isCredentialPath(path) && (scope || !isTestPath(path))) return "secrets or key material";
    if (byPolicy(path)) return `policy.protectedPaths has ${byPolicy(path)}`;
    return byScope(path) && `protectedPaths has ${byScope(path)}`;
  };
}

/**
 * The neighbour that each file belongs to. A file that only comes with this work, as docs do, goes to a neighbour
 * whose own patterns name it.
 */
async function ownersOf(
  neighbours: readonly Neighbour[],
  unnamed: readonly (Change & { isCompanion: boolean })[],
  inScopeOf: (allowedFiles: readonly string[]) => Promise<Map<string, string>>,
): Promise<Map<string, string>> {
  const owners = new Map<string, string>();
  for (const { name, allowedFiles, except, left } of unnamed.length > 0 ? neighbours : []) {
    const covered = allowedFiles && (await inScopeOf(allowedFiles));
    const isNamed = pathMatcher(allowedFiles ?? []);
    for (const { path, hash, isCompanion } of unnamed) {
      const isClaimed = covered?.has(path) && !except?.includes(path) && (!isCompanion || isNamed(path));
      if (isClaimed || left?.get(path) === hash) owners.set(path, name);
    }
  }
  return owners;
}

/** A test file whose cases all live on elsewhere was moved, however much it changed on the way. */
function wasMoved(path: string, { files, weakened }: ChangedFiles): boolean {
  const hasTestName = /(test|spec)[^/]*$/i.test(path) && isTestPath(path);
  if (!hasTestName || !weakened || weakened.has(path)) return false;
  return files.some((other) => isTestPath(other.path) && other.status !== "deleted");
}

export async function fileFacts(
  project: Files,
  changed: ChangedFiles,
  { scope, neighbours = [] }: Pick<Work, "scope" | "neighbours">,
  policy: Policy,
): Promise<FileFacts[]> {
  const read = async (path: string): Promise<Texts> => {
    const texts = await changed.texts?.(path);
    return texts && { before: texts.before ?? "", after: texts.after ?? "" };
  };
  const lost = new Set(changed.earlierEdits?.filter(({ fate }) => fate === "lost").map(({ path }) => path));
  const listed = new Set(changed.files.map(({ path }) => path));
  const lostUnseen = [...lost].filter((path) => !listed.has(path));
  const files = [...changed.files, ...lostUnseen.map((path): Change => ({ path, status: "modified", hash: "" }))];

  const inScopeOf = (allowedFiles: readonly string[]) => matchScope(project, allowedFiles, changed.files, read);
  const matches = await Promise.all((scope?.allowed ?? [[]]).map(inScopeOf));
  const alwaysAllowed = pathMatcher(policy.alwaysAllowed);
  const matchOf = (path: string): string | undefined => {
    if (matches.every((match) => match.has(path))) return matches[0]?.get(path);
    return alwaysAllowed(path) && `policy.alwaysAllowed has ${alwaysAllowed(path)}`;
  };
  const patterns = (scope?.allowed ?? []).filter((list) => list.length > 0).map((list) => pathMatcher(list));
  const unnamed = files
    .filter(({ path }) => !alwaysAllowed(path) && !patterns.every((matches) => matches(path)))
    .map((file) => ({ ...file, isCompanion: matchOf(file.path) !== undefined }));
  const owners = await ownersOf(neighbours, unnamed, inScopeOf);
  const protection = protectionOf(scope, policy);

  const facts: FileFacts[] = [];
  for (const change of files) {
    const { path } = change;
    const flags = await flagsOf(project, change, () => read(path));
    facts.push({
      ...change,
      category: plainCategory(path),
      matchedBy: matchOf(path),
      protection: protection(path),
      isLost: lost.has(path),
      flags: flags.filter(({ category }) => category !== "file-deletion" || !wasMoved(path, changed)),
      owner: owners.get(path),
    });
  }
  return facts;
}

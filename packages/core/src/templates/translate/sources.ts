import { decodeText, type Files, looksBinary, Refusal } from "../../kernel/index.js";
import { pathMatcher } from "../../project/paths/index.js";
import { findFiles } from "../discovery.js";
import type { Job } from "../job.js";
import { GENERATED, isProse, kindOf, SOURCE_GLOBS, type SourceKind } from "./kinds.js";
import { type Site, siteFinder } from "./sites.js";

export interface SourceSearch {
  includeGlobs?: readonly string[] | undefined;
  excludeGlobs?: readonly string[] | undefined;
  /** Files or folders, from among what the globs find. */
  selections?: readonly string[] | undefined;
}

export interface Source {
  path: string;
  kind: SourceKind;
  site?: Site;
  text: string;
}

const MAX_SOURCE_BYTES = 2_000_000;
const SNIFFED_CHARS = 4_000;

export async function findSources(files: Files, search: SourceSearch, warnings: string[], job: Job): Promise<string[]> {
  const { includeGlobs = [], excludeGlobs, selections = [] } = search;
  // A file that is chosen by name needs no glob of its own.
  const fallback = selections.length > 0 ? ["**"] : SOURCE_GLOBS;
  const found = await findFiles(
    files,
    { include: includeGlobs.length > 0 ? includeGlobs : fallback, exclude: excludeGlobs },
    job,
  );
  if (selections.length === 0) return includeGlobs.length > 0 ? found : found.filter((path) => !GENERATED.test(path));

  const isUsual = pathMatcher(includeGlobs.length > 0 ? ["**"] : SOURCE_GLOBS);
  const all = new Set(found);
  const chosen = new Set<string>();
  for (const selection of selections.filter((text) => text.trim())) {
    const named = await files.resolve(selection);
    const fits = pathMatcher([named]);
    const matches = all.has(named)
      ? [named]
      : found.filter((path) => (path.startsWith(`${named}/`) ? isUsual(path) : fits(path)));
    if (matches.length === 0)
      warnings.push(
        `The selection ${selection} is not among the discovered files: it is missing, ignored, binary, secret or outside the globs.`,
      );
    for (const path of matches) chosen.add(path);
  }
  return found.filter((path) => chosen.has(path));
}

/** Reads sources one by one. One that turns out to be binary gives nothing; one that cannot be read, a warning too. */
export function sourceReader(files: Files, warnings: string[]): (path: string) => Promise<Source | undefined> {
  const siteOf = siteFinder(files);
  return async (path) => {
    try {
      const bytes = await files.readBytes(path, MAX_SOURCE_BYTES);
      if (looksBinary(bytes)) return undefined;
      const { text } = decodeText(bytes);
      const kind = kindOf(path, text.slice(0, SNIFFED_CHARS));
      const site = isProse(path) ? await siteOf(path) : undefined;
      return site ? { path, kind: kind === "markdown" ? "guide" : kind, site, text } : { path, kind, text };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warnings.push(`Skipped: ${error.message}`);
      return undefined;
    }
  };
}

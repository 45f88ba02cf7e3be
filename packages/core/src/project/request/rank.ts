import type { Files, Git } from "../../kernel/index.js";
import { baseName, isDocPath, isTestPath, subjectOf } from "../paths/index.js";
import { sourceFiles } from "../source-files.js";
import { classifyRequest, type TaskCategory } from "./classify.js";
import { type Document, importsModule, isUnreadable, readDocuments } from "./documents.js";
import { pastWorkOn, readPastCommits } from "./history.js";
import { moduleName, nameMatch, nameWords } from "./match.js";
import { type Scored, scoreDocuments } from "./score.js";
import { termsOf } from "./terms.js";
import { isTestOf } from "./tests.js";
import { mentionedIdentifiers, mentionedPaths, quotedPhrases, splitLabel, splitOffLimits } from "./wording.js";

/** A file is dropped when it scores less than this share of the best. */
const MIN_SHARE = 0.3;
/** Past commits make even a weak candidate worth a look. */
const FEWEST_WITH_HISTORY = 6;
const MAX_RELATED = 5;
const MAX_MENTIONS = 30;
const HYPHENATED = /\b[a-z]{1,40}(?:[-_][a-z]{1,40}){1,5}\b/g;

export interface RankedFile {
  path: string;
  /** From 0 to 1, against the best file. */
  score: number;
  reasons: string[];
  /** What it defines that the request speaks of. */
  symbols: string[];
  tests: string[];
  /** Some of the source files that import it. */
  usedBy: string[];
}

/** A request held against a project. */
export interface Survey {
  ranked: RankedFile[];
  /** Every file of the project. */
  paths: string[];
  /** Each path that the request names, with the files that it can mean. */
  mentions: { written: string; matches: string[] }[];
  /** Each name from code in the request, with the files that hold it. */
  identifiers: { name: string; foundIn: string[] }[];
}

export interface SurveyOptions {
  /** With it, past commits count too. */
  git?: Git | undefined;
  /** Default: a guess from the request. */
  category?: TaskCategory | undefined;
}

function filesMeant(written: string, paths: readonly string[]): string[] {
  if (paths.includes(written)) return [written];
  const wanted = `/${written.toLowerCase().replace(/\/\*.*$|\/$/, "")}`;
  const tiers: ((path: string) => boolean)[] = [
    (path) => path.startsWith(`${wanted}/`) || path === wanted || path.replace(/\.\w+$/, "") === wanted,
    // A stack trace gives absolute paths.
    (path) => path.endsWith(wanted) || (written.startsWith("/") && wanted.endsWith(path)),
    (path) => path.includes(`${wanted}/`),
  ];
  return (
    tiers.map((fits) => paths.filter((path) => fits(`/${path.toLowerCase()}`))).find((found) => found.length > 0) ?? []
  );
}

function withRelations(
  { document, score, reasons, symbols }: Scored,
  best: number,
  { tests, sources }: Record<"tests" | "sources", readonly Document[]>,
): RankedFile {
  const { path } = document;
  const isCode = !isTestPath(path) && !isDocPath(path);
  const [subject, module] = [subjectOf(path), moduleName(path)];
  const importers = isCode ? sources.filter((other) => other !== document && importsModule(other, module)) : [];
  const named = isCode ? tests.filter((test) => subjectOf(test.path) === subject) : [];
  const exercising =
    isCode && named.length === 0 ? tests.filter((test) => importsModule(test, module) || isTestOf(test, path)) : [];
  const sharedFolders = ({ path: other }: Document): number =>
    other.split("/").filter((part) => path.split("/").includes(part)).length;
  const nearestFirst = (found: Document[]): string[] =>
    found
      .toSorted((a, b) => sharedFolders(b) - sharedFolders(a))
      .slice(0, MAX_RELATED)
      .map((each) => each.path);
  return {
    path,
    score: Math.round((score / best) * 100) / 100,
    reasons,
    symbols,
    tests: nearestFirst(named.length > 0 ? named : exercising),
    usedBy: nearestFirst(importers),
  };
}

/** Deterministic. Reads at most 8,000 files, those with telling paths first; the rest are ranked by path alone. */
export async function surveyRequest(
  files: Files,
  whole: string,
  limit = 8,
  { git, category = classifyRequest(whole) }: SurveyOptions = {},
): Promise<Survey> {
  const [paths, pastCommits] = await Promise.all([sourceFiles(files), readPastCommits(git)]);
  const { area, rest } = splitLabel(whole);
  const { wanted, offLimits } = splitOffLimits(rest);
  // In "Do not modify the header twice", the limit is all that is asked.
  const request = [area, termsOf(wanted).length > 0 || mentionedPaths(offLimits).length > 0 ? wanted : rest].join("\n");
  const barred = new Set(
    mentionedPaths(offLimits)
      .slice(0, MAX_MENTIONS)
      .flatMap((written) => filesMeant(written, paths)),
  );
  const terms = termsOf(request);
  const mentions = mentionedPaths(request)
    .slice(0, MAX_MENTIONS)
    .map((written) => ({ written, matches: filesMeant(written, paths) }));
  const named = new Map(mentions.flatMap(({ matches }) => matches.map((path) => [path, matches.length] as const)));
  const telling = (path: string): boolean => {
    const words = nameWords(path);
    return named.has(path) || terms.some((term) => !term.followedBy && nameMatch(term, words) > 0);
  };
  const readable = paths.filter((path) => !isUnreadable(path) && !barred.has(path));
  const first = new Set(readable.filter(telling));
  const documents = await readDocuments(files, [...first, ...readable.filter((path) => !first.has(path))]);

  const names = mentionedIdentifiers(request).slice(0, MAX_MENTIONS);
  const query = {
    terms,
    named,
    identifiers: names,
    phrases: quotedPhrases(request),
    category,
    areas: [...(area ? [area] : []), ...(request.match(HYPHENATED) ?? []).slice(0, MAX_MENTIONS)],
    pastWork: pastWorkOn(pastCommits, terms),
  };
  const scored = scoreDocuments(documents, query);
  // A file that has only been busy scores below 1, and must not pass for a match.
  const best = Math.max(scored[0]?.score ?? 1, 1);
  const fewest = query.pastWork.size > 0 ? FEWEST_WITH_HISTORY : 0;
  const tests = new Set(documents.filter(({ path }) => isTestPath(path)));
  const related = {
    tests: [...tests],
    sources: documents.filter((each) => each.text && !tests.has(each) && !isDocPath(each.path)),
  };
  const ranked = scored
    .filter(({ score }, place) => score >= best * MIN_SHARE || place < fewest)
    .slice(0, limit * 2)
    .map((each) => withRelations(each, best, related));
  const attached = new Set(ranked.slice(0, limit).flatMap(({ tests }) => tests));
  const holds = (name: string) => {
    const whole = new RegExp(`(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`);
    return ({ path, text }: Document): boolean =>
      baseName(path).startsWith(`${name}.`) || (text.includes(name) && whole.test(text));
  };
  return {
    ranked: ranked.filter(({ path }) => !attached.has(path) || named.get(path) === 1).slice(0, limit),
    paths,
    mentions,
    identifiers: names.map((name) => ({ name, foundIn: documents.filter(holds(name)).map(({ path }) => path) })),
  };
}

/** The files that a request is about, best first, by path, symbol and content, each with its tests. */
export async function rankFiles(files: Files, request: string, limit?: number): Promise<RankedFile[]> {
  return (await surveyRequest(files, request, limit)).ranked;
}

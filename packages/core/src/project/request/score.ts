import { cutText } from "../../kernel/index.js";
import { fileNamed, folderOf, inFolder, isDocPath, isTestPath, withExtension } from "../paths/index.js";
import type { TaskCategory } from "./classify.js";
import { type Document, symbolsOf } from "./documents.js";
import type { PastWork } from "./history.js";
import { nameMatch, nameWords, occurrences } from "./match.js";
import { type Term, wordsOf } from "./terms.js";

/** What each kind of match is worth, before the term's rarity is counted. */
const WORTH = { name: 2.4, folder: 0.9, symbol: 1.1, content: 1.6, definition: 14, use: 3, phrase: 9 };
/** Symbols are costly to find, so only this many of the best files by path and content get them. */
const FINALISTS = 150;
/** What a synonym is worth when no file is named with the request's own word. */
const STAND_IN_WEIGHT = 0.8;
/** What is added to a source file's score, beside 1 for the best match. Fitted on real commits. */
const BONUS = { area: 0.6, name: 0.35, likeness: 0.75, activity: 0.45, source: 0.3 };
const PERIPHERAL = [
  inFolder(
    [
      ...["dist", "build", "out", "vendor", "third_party", "third-party", "generated", ".*"],
      ...["example", "examples", "sample", "samples", "demo", "demos", "bench", "benchmark", "benchmarks"],
      ...["fixtures", "locale", "locales", "migrations"],
    ],
    "i",
  ),
  fileNamed(["CHANGELOG*", "HISTORY.md", "HISTORY.rst"], "i"),
];
const TYPE_DECLARATIONS = fileNamed(["*.d.ts", "*.d.cts", "*.d.mts", "*.pyi"]);
const TYPE_WORDS = ["type", "types", "typing", "typings", "typescript"];
const DATA = [
  withExtension(["json", "yml", "yaml", "toml", "xml", "csv", "txt", "ini", "cfg", "gemspec", "mod", "rdoc"]),
  /(^|\/)([^/.]+|\.[^/]+)$/,
];
const VISUAL = /\.([jt]sx|vue|svelte|astro|html?|s?css|less|erb|jinja2?|razor)$/;

export interface Query {
  terms: readonly Term[];
  /** Files that the request names, with how many files that mention can mean. */
  named: ReadonlyMap<string, number>;
  identifiers: readonly string[];
  phrases: readonly string[];
  category: TaskCategory;
  /** Parts of the project that it names, as `fix(parser):` and `rate-limit` do. */
  areas: readonly string[];
  pastWork: ReadonlyMap<string, PastWork>;
}

export interface Scored {
  document: Document;
  score: number;
  reasons: string[];
  symbols: string[];
  /** How well its name alone answers to the request. */
  nameScore: number;
}

/** How one term occurs in one file. */
interface Hit {
  term: Term;
  count: number;
  name: number;
  folder: number;
}

interface Row {
  document: Document;
  /** In the order of the query's terms. */
  hits: Hit[];
  phrases: string[];
}

interface TermValue {
  weight: number;
  content: number;
  path: number;
}

function isData(path: string): boolean {
  return DATA.some((sign) => sign.test(path));
}

/** How likely a file of this sort is to be the one to change. */
function prior(path: string, { category, terms }: Query): number {
  const isAboutTypes = (): boolean => terms.some(({ word }) => TYPE_WORDS.includes(word));
  const isPeripheral = PERIPHERAL.some((sign) => sign.test(path)) || (TYPE_DECLARATIONS.test(path) && !isAboutTypes());
  const peripheral = isPeripheral ? 0.45 : 1;
  if (isDocPath(path)) return peripheral * (category === "docs" ? 1.3 : 0.35);
  if (isTestPath(path)) return peripheral * (category === "testing" ? 0.6 : 0.35);
  if (isData(path)) return peripheral * (category === "migration" ? 0.9 : 0.45);
  return peripheral * (category === "ui" && !VISUAL.test(path) ? 0.65 : 1);
}

function rowsOf(documents: readonly Document[], { terms, phrases }: Query): Row[] {
  const byFolder = new Map<string, number[]>();
  return documents.map((document) => {
    const folder = folderOf(document.path);
    const inFolder = byFolder.get(folder) ?? terms.map((term) => Math.ceil(nameMatch(term, wordsOf(folder))));
    byFolder.set(folder, inFolder);
    const lower = document.text.toLowerCase();
    const name = nameWords(document.path);
    const hits = terms.map((term, index) => ({
      term,
      count: occurrences(term, document.text, lower),
      name: nameMatch(term, name),
      folder: inFolder[index] ?? 0,
    }));
    return { document, hits, phrases: phrases.filter((phrase) => lower.includes(phrase.toLowerCase())) };
  });
}

/** What each term is worth in this project: its weight, and how rare it is in contents and in paths. */
function valuesOf(rows: readonly Row[], terms: readonly Term[]): TermValue[] {
  const count = (index: number, found: (hit: Hit) => unknown): number =>
    rows.reduce((sum, { hits }) => sum + (hits[index] && found(hits[index]) ? 1 : 0), 0);
  const rarity = (found: number): number => Math.log(1 + (rows.length - found + 0.5) / (found + 0.5));
  const namesNoFile = terms.filter(({ weight }, index) => weight === 1 && count(index, ({ name }) => name) === 0);
  return terms.map(({ word, weight, followedBy }, index) => ({
    weight: weight < 1 && !followedBy && namesNoFile.some((term) => term.word === word) ? STAND_IN_WEIGHT : weight,
    content: rarity(count(index, (hit) => hit.count || hit.name)),
    path: rarity(count(index, (hit) => hit.name || hit.folder)),
  }));
}

function scorerOf(rows: readonly Row[], values: readonly TermValue[], query: Query) {
  const averageLength = rows.reduce((sum, { document }) => sum + document.text.length, 1) / Math.max(rows.length, 1);
  const wordCount = new Set(query.terms.filter(({ followedBy }) => !followedBy).map(({ word }) => word)).size || 1;

  return ({ document, hits, phrases }: Row, symbols: readonly string[]): number => {
    const damping = 1.5 * (0.4 + (0.6 * document.text.length) / averageLength);
    const symbolWords = symbols.map(wordsOf);
    // A word and its synonyms count once, by the best of them.
    const byWord = new Map<string, number>();
    hits.forEach(({ term, count, name, folder }, index) => {
      if (!count && !name && !folder) return;
      const { weight = 0, content = 0, path = 0 } = values[index] ?? {};
      const inSymbol = count > 0 ? symbolWords.reduce((best, words) => Math.max(best, nameMatch(term, words)), 0) : 0;
      const inPath = Math.max(WORTH.name * name, WORTH.folder * folder) * ((path + content) / 2);
      const inText = WORTH.symbol * inSymbol + (WORTH.content * count) / (count + damping);
      byWord.set(term.word, Math.max(byWord.get(term.word) ?? 0, weight * (inPath + inText * content)));
    });
    let worth = WORTH.phrase * phrases.length;
    for (const name of query.identifiers)
      worth += symbols.includes(name) ? WORTH.definition : document.text.includes(name) ? WORTH.use : 0;
    // A file that answers to more of the request beats one that matches a single word well.
    let covered = 0;
    for (const [word, each] of byWord) {
      worth += each;
      if (!word.includes(" ")) covered++;
    }
    return worth && worth * (0.5 + covered / wordCount) * prior(document.path, query);
  };
}

function explain(
  { document, hits, phrases }: Row,
  symbols: readonly string[],
  values: readonly TermValue[],
  identifiers: readonly string[],
): Pick<Scored, "reasons" | "symbols"> {
  const defined = identifiers.filter((name) => symbols.includes(name));
  const used = identifiers.filter((name) => !defined.includes(name) && document.text.includes(name));
  const worthOf = (words: readonly string[]): number =>
    hits.reduce(
      (sum, { term, count }, index) =>
        sum + (count && nameMatch(term, words) * term.weight * (values[index]?.content ?? 0)),
      0,
    );
  const matched = symbols
    .map((name) => ({ name, worth: worthOf(wordsOf(name)) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth);
  const spoken = (found: readonly Hit[]): string =>
    [...new Set(found.filter(({ term }) => !term.followedBy).map(({ term }) => term.word))].slice(0, 5).join(", ");
  const shown = [...new Set([...defined, ...matched.map(({ name }) => name)])].slice(0, 4);
  const reasons = {
    "path matches": spoken(hits.filter(({ name, folder }) => name || folder)),
    defines: shown.join(", "),
    contains:
      [...phrases.map((phrase) => `"${phrase}"`), ...used].join(", ") || spoken(hits.filter(({ count }) => count)),
  };
  return {
    reasons: Object.entries(reasons).flatMap(([how, what]) => (what ? [`${how} ${what}`] : [])),
    symbols: shown,
  };
}

function isInArea(path: string, areas: readonly string[]): boolean {
  const folded = (name: string): string => `/${name.toLowerCase().replace(/[-_]/g, "")}/`;
  return areas.some((area) => folded(path.replace(/\.\w+$/, "")).includes(folded(area)));
}

/** Adds what past commits say, and the area that the request names. Tests and docs change with everything, and gain none. */
function weighProject(finalists: readonly Scored[], query: Query): void {
  const { pastWork, areas, category } = query;
  const rows = finalists.map((scored) => {
    const { path } = scored.document;
    const weight = isDocPath(path) || isTestPath(path) || isData(path) ? 0 : prior(path, query);
    const { likeness = 0, activity = 0, example } = pastWork.get(path) ?? {};
    const signs = { name: scored.nameScore * weight, likeness: likeness * weight, activity: activity * weight };
    return { scored, weight, example, match: scored.score, ...signs };
  });
  const shareOf = (key: "match" | "name" | "likeness" | "activity") => {
    const best = Math.max(...rows.map((row) => row[key]));
    return (value: number): number => (value > 0 ? value / best : 0);
  };
  const shares = {
    match: shareOf("match"),
    name: shareOf("name"),
    likeness: shareOf("likeness"),
    activity: shareOf("activity"),
  };

  for (const { scored, weight, example, match, name, likeness, activity } of rows) {
    const area = isInArea(scored.document.path, areas) ? BONUS.area : 0;
    scored.score = shares.match(match) + weight * area;
    if (pastWork.size === 0) continue;
    // Docs gain nothing below, and a request for docs must still find them.
    if (category === "docs" && isDocPath(scored.document.path)) scored.score *= 2;
    const past =
      BONUS.likeness * Math.sqrt(shares.likeness(likeness)) + BONUS.activity * Math.sqrt(shares.activity(activity));
    scored.score += weight * (past + BONUS.name * shares.name(name) + (match > 0 ? BONUS.source : 0));
    if (example && likeness > 0) scored.reasons.push(`changed for "${cutText(example, 80)}"`);
    if (scored.reasons.length === 0) scored.reasons.push("changed of late");
  }
}

/** BM25 over contents, plus matches in the path, the symbols and past commits. Best first; ties go by path. */
export function scoreDocuments(documents: readonly Document[], query: Query): Scored[] {
  const rows = rowsOf(documents, query);
  const values = valuesOf(rows, query.terms);
  const scoreOf = scorerOf(rows, values, query);
  type Ranked = Pick<Scored, "document" | "score">;
  const bestFirst = (a: Ranked, b: Ranked): number => b.score - a.score || (a.document.path < b.document.path ? -1 : 1);
  const finalists = rows
    .map((row) => ({ row, document: row.document, score: scoreOf(row, []) }))
    .sort(bestFirst)
    .filter(({ document }, place) => place < FINALISTS || (query.named.get(document.path) ?? FINALISTS) < FINALISTS)
    .map(({ row, document }): Scored => {
      const symbols = isDocPath(document.path) || isData(document.path) ? [] : symbolsOf(document);
      const nameScore = row.hits.reduce(
        (sum, { name, term }, at) => sum + name * term.weight * (values[at]?.path ?? 0),
        0,
      );
      return { document, score: scoreOf(row, symbols), nameScore, ...explain(row, symbols, values, query.identifiers) };
    });
  weighProject(finalists, query);
  // A file that the request names outranks every guess; the files of a named folder share the bonus.
  const top = Math.max(1, ...finalists.map(({ score }) => score));
  for (const scored of finalists) {
    const sharedWith = query.named.get(scored.document.path);
    if (!sharedWith) continue;
    // In "…and update the README" the named file is an aside.
    if (isDocPath(scored.document.path) && query.category !== "docs") scored.score = Math.max(scored.score, 0.6 * top);
    else scored.score += (1.2 * top) / Math.sqrt(sharedWith);
    scored.reasons.unshift("named in the request");
  }
  return finalists.filter(({ score }) => score > 0).sort(bestFirst);
}

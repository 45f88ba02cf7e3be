import { isDocPath, isTestPath } from "../paths.js";
import type { TaskCategory } from "./classify.js";
import { type Document, symbolsOf } from "./documents.js";
import { nameMatch, occurrences, pathWords } from "./match.js";
import { type Term, wordsOf } from "./terms.js";

/** What each kind of match is worth, before the term's rarity is counted. */
const WORTH = { name: 2.4, folder: 0.9, symbol: 1.1, content: 1.6, definition: 14, use: 3, phrase: 9 };
/** Symbols are costly to find, so only this many of the best files by path and content get them. */
const FINALISTS = 150;
/** What a synonym is worth when no file is named with the request's own word. */
const STAND_IN_WEIGHT = 0.8;
const PERIPHERAL =
  /(^|\/)(dist|build|out|vendor|third[_-]party|examples?|samples?|demos?|benchmarks?|bench|fixtures|generated|locales?|migrations|\.\w+)\/|\.d\.[cm]?ts$|\.pyi$|(^|\/)(CHANGELOG|HISTORY)/i;
const DATA = /\.(json|ya?ml|toml|xml|csv|txt|ini|cfg)$|(^|\/)[^/.]+$|(^|\/)\.[^/]+$/;
const VISUAL = /\.([jt]sx|vue|svelte|astro|html?|s?css|less|erb|jinja2?|razor)$/;

export interface Query {
  terms: readonly Term[];
  /** Files that the request names, with how many files that mention can mean. */
  named: ReadonlyMap<string, number>;
  identifiers: readonly string[];
  phrases: readonly string[];
  category: TaskCategory;
}

export interface Scored {
  document: Document;
  score: number;
  reasons: string[];
  symbols: string[];
}

/** How likely a file of this sort is to be the one to change. */
function prior(path: string, category: TaskCategory): number {
  const peripheral = PERIPHERAL.test(path) ? 0.45 : 1;
  if (isDocPath(path)) return peripheral * (category === "docs" ? 1.3 : 0.35);
  if (isTestPath(path)) return peripheral * (category === "testing" ? 0.6 : 0.35);
  if (DATA.test(path)) return peripheral * (category === "migration" ? 0.9 : 0.45);
  return peripheral * (category === "ui" && !VISUAL.test(path) ? 0.65 : 1);
}

/** BM25 over contents, plus matches in the path and the symbols. Best first; ties go by path. */
export function scoreDocuments(documents: readonly Document[], query: Query): Scored[] {
  const { terms } = query;
  const rows = documents.map((document) => {
    const lower = document.text.toLowerCase();
    const { name, folders } = pathWords(document.path);
    const hits = terms.map((term) => ({
      term,
      count: occurrences(term, document.text, lower),
      name: nameMatch(term, name),
      folder: nameMatch(term, folders) > 0 ? 1 : 0,
    }));
    return { document, hits, phrases: query.phrases.filter((phrase) => lower.includes(phrase.toLowerCase())) };
  });
  const rarity = (found: number): number => Math.log(1 + (rows.length - found + 0.5) / (found + 0.5));
  const spread = terms.map((_, index) => ({
    content: rarity(rows.filter(({ hits }) => hits[index]?.count || hits[index]?.name).length),
    path: rarity(rows.filter(({ hits }) => hits[index]?.name || hits[index]?.folder).length),
  }));
  const absent = new Set(
    terms
      .filter(({ weight }, index) => weight === 1 && !rows.some(({ hits }) => hits[index]?.name))
      .map(({ word }) => word),
  );
  const averageLength = documents.reduce((sum, { text }) => sum + text.length, 1) / Math.max(documents.length, 1);

  // A file that answers to more of the request beats one that matches a single word well.
  const wordCount = new Set(terms.filter(({ followedBy }) => !followedBy).map(({ word }) => word)).size || 1;

  const judge = ({ document, hits, phrases }: (typeof rows)[number], symbols: readonly string[]): Scored => {
    const damping = 1.5 * (0.4 + (0.6 * document.text.length) / averageLength);
    const symbolWords = symbols.map(wordsOf);
    const symbolWorth = symbols.map(() => 0);
    // A word and its synonyms count once, by the best of them.
    const byWord = new Map<string, number>();
    hits.forEach(({ term, count, name, folder }, index) => {
      const { content = 0, path = 0 } = spread[index] ?? {};
      const matches = count > 0 ? symbolWords.map((words) => nameMatch(term, words)) : [];
      matches.forEach((match, at) => {
        symbolWorth[at] = (symbolWorth[at] ?? 0) + match * term.weight * content;
      });
      const inPath = Math.max(WORTH.name * name, WORTH.folder * folder) * ((path + content) / 2);
      const inText =
        WORTH.symbol * matches.reduce((a, b) => Math.max(a, b), 0) + (WORTH.content * count) / (count + damping);
      const weight = term.weight < 1 && !term.followedBy && absent.has(term.word) ? STAND_IN_WEIGHT : term.weight;
      byWord.set(term.word, Math.max(byWord.get(term.word) ?? 0, weight * (inPath + inText * content)));
    });
    const defined = query.identifiers.filter((name) => symbols.includes(name));
    const used = query.identifiers.filter((name) => !defined.includes(name) && document.text.includes(name));
    const covered = [...byWord].filter(([word, worth]) => worth > 0 && !word.includes(" ")).length;
    const exact = WORTH.definition * defined.length + WORTH.use * used.length + WORTH.phrase * phrases.length;
    const matched = symbols
      .map((name, at) => ({ name, worth: symbolWorth[at] ?? 0 }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth);
    const spoken = (found: typeof hits): string =>
      [...new Set(found.filter(({ term }) => !term.followedBy).map(({ term }) => term.word))].slice(0, 5).join(", ");
    const shown = [...new Set([...defined, ...matched.map(({ name }) => name)])].slice(0, 4);
    const reasons = {
      "path matches": spoken(hits.filter(({ name, folder }) => name || folder)),
      defines: shown.join(", "),
      contains:
        [...phrases.map((phrase) => `"${phrase}"`), ...used].join(", ") || spoken(hits.filter(({ count }) => count)),
    };
    return {
      document,
      score:
        [...byWord.values()].reduce((sum, worth) => sum + worth, exact) *
        (0.5 + covered / wordCount) *
        prior(document.path, query.category),
      reasons: Object.entries(reasons).flatMap(([how, what]) => (what ? [`${how} ${what}`] : [])),
      symbols: shown,
    };
  };

  const bestFirst = (a: Scored, b: Scored): number => b.score - a.score || (a.document.path < b.document.path ? -1 : 1);
  const rough = rows.map((row) => ({ row, ...judge(row, []) })).sort(bestFirst);
  const finalists = rough
    .filter(({ document }, place) => place < FINALISTS || (query.named.get(document.path) ?? FINALISTS) < FINALISTS)
    .map(({ row }) =>
      judge(row, isDocPath(row.document.path) || DATA.test(row.document.path) ? [] : symbolsOf(row.document)),
    );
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

import { cutText } from "../../kernel/index.js";
import type { Rating } from "./ratings.js";

const LEAST_QUOTES = 3;
const MOST_COMPARED = 500;
const QUOTE = /"([^"]{1,1000})"|[“„]([^“”]{1,1000})[”“]|«([^«»]{1,1000})»|「([^「」]{1,1000})」/g;
const SINGLE_QUOTE = /(?<![\p{L}\p{N}])['‘](\S[^\n]{0,300}?)['’](?![\p{L}\p{N}])/gu;

/** Only the words count, so that a quote survives changes of case, wrapping, punctuation and emphasis. */
function wordsOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\\[nrt]|[^\p{L}\p{N}]+?/gu, "");
}

function quotesIn(reason: string): string[] {
  const double = [...reason.matchAll(QUOTE)].map((found) => found.slice(1).join(""));
  const single = [...reason.replace(QUOTE, " ").matchAll(SINGLE_QUOTE)].map((found) => found[1] ?? "");
  return [...double, ...single].filter((quote) => wordsOf(quote));
}

/** A reason to reject ratings that quote some other text than the one that they score. */
export function ungroundedQuotes(ratings: readonly Rating[], prompt: string): string[] {
  const quotes = ratings.flatMap(({ reason }) => quotesIn(reason)).slice(0, MOST_COMPARED);
  if (quotes.length < LEAST_QUOTES) return [];
  const words = wordsOf(prompt);
  const occurs = (quote: string): boolean => quote.split(/…|\.{3}/).every((piece) => words.includes(wordsOf(piece)));
  if (quotes.some(occurs)) return [];
  const examples = quotes.slice(0, LEAST_QUOTES).map((quote) => JSON.stringify(cutText(quote, 80)));
  return [
    `None of the ${quotes.length} quotes in the ratings is in the scored prompt (${examples.join(", ")}). Quote its exact words, or state a structural fact without quotation marks.`,
  ];
}

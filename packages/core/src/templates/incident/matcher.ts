/** How much a line matters, and where in it the match is. */
export interface Match {
  weight: number;
  at: number;
  matchesQuery: boolean;
}

export type Matcher = (line: string) => Match | undefined;

const FATAL =
  /\b(?:fatal|panic(?:ked)?|critical|segfault|segmentation fault|out of memory|oom-?killed|unhandled|uncaught)\b/i;
const ERROR =
  /errors?\b|exception\b|\b(?:err|severe|traceback|fail(?:ed|ure)?|timed out|timeout(?![\w=:])|refused|denied|deadlock|crash(?:ed)?|e(?:conn\w+|noent|acces|timedout|addrinuse))\b|"level":[56]0\b/i;
const ALL_CLEAR =
  /\b(?:0|no|zero|without) (?:errors?|failed|failures?)\b|\b(?:err(?:ors?)?|failed|failures?|exception)["']?\s*[:=]\s*(?:0|null|nil|none|false|""|\[\])(?![\w.])/gi;
const CALM_LEVEL = /\b(?:INFO|DEBUG|TRACE|WARN(?:ING)?)\b|level"?[=:] ?"?(?:info|debug|trace|warn)/;
const FILLER = new Set("the and for with from that this when why what are was not does after how our".split(" "));

const WEIGHTS = { calm: 1, error: 3, fatal: 6, queryWord: 6, wholeQuery: 20 };

function anyOf(terms: readonly string[]): RegExp {
  return new RegExp(terms.map((term) => term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|"), "i");
}

/**
 * Finds the lines that hold an error term, or most of the query's words. Terms and the query are plain text.
 * With `commonErrors` off and no terms of the caller's, only the query counts: source code is full of the word "error".
 */
export function lineMatcher(query: string, errorTerms: readonly string[], commonErrors: boolean): Matcher {
  const phrase = query.trim().toLowerCase();
  const telling = [...new Set(phrase.match(/[\p{L}\d_]{3,}/gu))].filter((word) => !FILLER.has(word)).slice(0, 30);
  const words = telling.length > 0 || !phrase ? telling : [phrase];
  const anyWord = words.length > 0 ? anyOf(words) : undefined;
  const common = commonErrors ? new RegExp(`${FATAL.source}|${ERROR.source}`, "i") : undefined;
  const terms = errorTerms.length > 0 ? anyOf(errorTerms) : common;

  return (line) => {
    let errorAt = terms ? line.search(terms) : -1;
    if (errorAt !== -1 && terms === common && !terms?.test(line.replace(ALL_CLEAR, ""))) errorAt = -1;
    const wordAt = anyWord ? line.search(anyWord) : -1;
    if (errorAt === -1 && wordAt === -1) return undefined;

    const lower = wordAt === -1 ? "" : line.toLowerCase();
    const share = words.filter((word) => lower.includes(word)).length / (words.length || 1);
    const matchesQuery = share > 0.5;
    if (errorAt === -1 && !matchesQuery) return undefined;
    const level = CALM_LEVEL.test(line.slice(0, errorAt)) ? "calm" : FATAL.test(line) ? "fatal" : "error";
    const fromQuery = share * WEIGHTS.queryWord + (matchesQuery ? share * WEIGHTS.wholeQuery : 0);
    return {
      weight: (errorAt === -1 ? 0 : WEIGHTS[level]) + fromQuery,
      at: matchesQuery ? wordAt : errorAt,
      matchesQuery,
    };
  };
}

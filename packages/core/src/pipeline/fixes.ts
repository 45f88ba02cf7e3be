import { cutText, Refusal, type RefusalCode } from "../kernel/index.js";

export interface Fix {
  old: string;
  new: string;
}

const DRESS = "[*_`]{0,3}";
const ARROW = `${DRESS}\\s{0,20}(?:→|-{1,2}>|⟶|=>)\\s{0,20}${DRESS}`;
const ARROW_BETWEEN_QUOTES = new RegExp(`["”]${ARROW}["“]`, "g");
const PAIR_ARROW = "\0";
// Each kind may hold quotations of its own kind. No character can be read in two ways, which would make matching run away.
const STRAIGHT = /"((?:\\.|(?<= )"[\w{[][^"]{0,200}"|[^"\\]){0,2000})"/;
const CURLY = /“((?:“[^“”]{0,200}”|[^“”]){0,2000})”/;
const QUOTED = `(?:${STRAIGHT.source}|${CURLY.source})`;
const SEARCHED_CHARS = 10_000;
// A quotation mark that touches a word on its outer side belongs to a quotation inside the pair.
const OPENS = /(?<![A-Za-z0-9])["“”]$/;
const CLOSES = /^["“”](?![A-Za-z0-9{[])/;
const PAIR = new RegExp(`${QUOTED}${ARROW}${QUOTED}`, "gs");

const shown = (text: string): string => JSON.stringify(cutText(text, 120));

function occurrences(text: string, words: string): number[] {
  const first = words ? text.indexOf(words) : -1;
  const second = first === -1 ? -1 : text.indexOf(words, first + 1);
  return [first, second].filter((at) => at !== -1);
}

/** Looks for the pair itself, so that quotation marks inside `old` or `new` need no parsing. */
function isRecommended(fix: Fix, recommendations: readonly string[]): boolean {
  const spellings = [(text: string) => text, (text: string) => JSON.stringify(text).slice(1, -1)];
  return recommendations.some((recommendation) => {
    const marked = recommendation.replace(ARROW_BETWEEN_QUOTES, PAIR_ARROW);
    return spellings.some((spell) => {
      const pair = `${spell(fix.old)}${PAIR_ARROW}${spell(fix.new)}`.replaceAll("\r\n", "\n");
      const at = marked.indexOf(pair);
      return at > 0 && OPENS.test(marked.slice(0, at)) && CLOSES.test(marked.slice(at + pair.length));
    });
  });
}

/** The recommended replacements that can be made in the text. */
export function availableFixes(recommendations: readonly string[], text: string): Fix[] {
  const unescaped = (words: string): string => words.replace(/\\(["\\n])/g, (_, char) => (char === "n" ? "\n" : char));
  const pairs = recommendations.flatMap((each) => [...each.slice(0, SEARCHED_CHARS).matchAll(PAIR)]);
  return pairs.slice(0, 50).flatMap(([, a, b, c, d]) => {
    const asWritten = { old: a ?? b ?? "", new: c ?? d ?? "" };
    const readings = [{ old: unescaped(asWritten.old), new: unescaped(asWritten.new) }, asWritten];
    const fits = (fix: Fix): boolean =>
      fix.old !== fix.new && occurrences(text, fix.old).length === 1 && isRecommended(fix, recommendations);
    return readings.find(fits) ?? [];
  });
}

/** The text with every fix made at once, so that none can act on another's result. Throws unless all can be made. */
export function applyFixes(text: string, fixes: readonly Fix[], recommendations: readonly string[]): string {
  const refusal = (code: RefusalCode, problem: string): Refusal =>
    new Refusal(
      code,
      `${problem} No fix was applied.`,
      'Pass only pairs that the approving Judge wrote as "old" → "new"; pipeline_status lists them as available_fixes.',
    );
  const placed = fixes.map((fix) => {
    if (!isRecommended(fix, recommendations)) {
      throw refusal("fix-not-recommended", `No recommendation holds ${shown(fix.old)} → ${shown(fix.new)}.`);
    }
    const [at, again] = occurrences(text, fix.old);
    if (at !== undefined && again === undefined) return { ...fix, at };
    const count = at === undefined ? "does not occur" : "occurs more than once";
    throw refusal("fix-not-unique", `${shown(fix.old)} ${count} in the approved text; it must occur exactly once.`);
  });

  let [fixed, from] = ["", 0];
  for (const fix of placed.sort((a, b) => a.at - b.at)) {
    if (fix.at < from) throw refusal("fixes-overlap", `${shown(fix.old)} overlaps another fix.`);
    fixed += text.slice(from, fix.at) + fix.new;
    from = fix.at + fix.old.length;
  }
  fixed += text.slice(from);
  if (fixed === text || !fixed.trim())
    throw refusal("fix-useless", "The fixes would leave the text unchanged or empty.");
  return fixed;
}

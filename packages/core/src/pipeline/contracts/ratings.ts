import { numberOf } from "./items.js";
import { hasWords, type Line, remark, saysSomething } from "./lines.js";

export interface Rating {
  name: string;
  score: number;
  /** What the score is out of. */
  scale: number;
  reason: string;
}

const NUMBER = "-?\\d{1,3}(?:[.,]\\d{1,3})?";
const SCORE = `(${NUMBER}) ?(?:/|out of) ?(\\d{1,3})(?![\\d/]|\\.\\d)`;
const ANY_SCORE = new RegExp(`(?<![\\d.,])${SCORE}`);
const LEADING_SCORE = new RegExp(`^(?:(?:score|rating):? ?)?[[(]?${SCORE}`, "i");
const MARK = "(?: ?[:|(\\[=–—→] ?| -{1,2} )(?:(?:score|rating):? ?)?[[(]?";
const OUT_OF_TEN = `(${NUMBER}) ?(?:/|out of) ?(10)(?![\\d/]|\\.\\d)`;
const SET_OFF = "(?=$| ?[:|)–—-])";
// In this order, and never as loose prose: "24/7 support", "covers 2/3 cases" and "would be 9/10 if" rate nothing.
const RATINGS = [
  new RegExp(`^([^|]{1,200}?) ?\\| ?(${NUMBER})(?= ?\\|)`),
  new RegExp(`^([^:|–—]{1,200}?)${MARK}${SCORE}${SET_OFF}`, "i"),
  new RegExp(`^(.{1,1000}?)${MARK}${OUT_OF_TEN}`, "i"),
  new RegExp(`^(.{1,200}?) ${OUT_OF_TEN}${SET_OFF}`, "i"),
];
const UNSCALED =
  /^((?:[^:|–—]{1,200}?(?::| [–—-]) | ?|[^:|–—]{1,200}?\()(?:10|\d)(?:\.\d{1,3})?)(?=$|\)|: | ?[–—] | - )/;
const REASON_LABEL = /^(?:evidence|reason(?:ing)?|rationale|justification|quote|why):/i;
const EARLIER_SCORE = /^(?:previous(?:ly)?|was|before|earlier|pass \d)(?: score| rating)?:/i;
const NAME_THEN_REASON = /^(.+?)(?: ?[:|–—]| -) ?(.+)$/;

function scored(text: string, end: number, score = "", scale = ""): Omit<Rating, "name"> {
  return { score: Number(score.replace(",", ".")), scale: Number(scale || 10), reason: remark(text.slice(end)) };
}

/** A score that opens the text, as after a label. */
export function leadingScore(text: string): Omit<Rating, "name"> | undefined {
  const found = LEADING_SCORE.exec(text);
  return found ? scored(text, found[0].length, found[1], found[2]) : undefined;
}

/** The first score in a sentence, which as a whole is then the reason. */
export function scoreWithin(text: string): Omit<Rating, "name"> | undefined {
  const found = ANY_SCORE.exec(text);
  return found?.[2] === "10" ? { ...scored(text, 0, found[1]), reason: text.replace(ANY_SCORE, "") } : undefined;
}

/** Writes out the scale in "Clarity: 8 — reason". Prose has such numbers too, so it is for when no score has one. */
export function withScale(text: string): string {
  return text.replace(UNSCALED, "$1/10");
}

function isScoreLine(text: string): boolean {
  return leadingScore(text)?.scale === 10;
}

export function ratingOn(line: Line): Rating | undefined {
  const text = remark(numberOf(line)?.head ?? line.plain);
  const found = RATINGS.find((pattern) => pattern.test(text))?.exec(text);
  if (!found || isScoreLine(text)) return undefined;
  const [whole, name = "", score, scale] = found;
  return { name: name.replace(/[ :–—-]+$/, ""), ...scored(text, whole.length, score, scale) };
}

/** Each rating with its reason, which may go on, or only begin, on the lines below. */
export function readRatings(lines: readonly Line[]): Rating[] {
  const ratings: Rating[] = [];
  const worded = lines.filter((line) => hasWords(line) && !isAside(line));
  let taken: Line | undefined;
  for (const [index, line] of worded.entries()) {
    if (line === taken) continue;
    const below = worded.slice(index + 1, index + 3).find(({ plain }) => !REASON_LABEL.test(plain));
    const own = ratingOn(line) ?? scoreFirst(line);
    const score = !own && !REASON_LABEL.test(line.plain) && below && leadingScore(below.plain);
    const last = ratings.at(-1);
    if (own) ratings.push(own);
    else if (score && score.scale === 10) {
      ratings.push({ name: line.plain.replace(/:$/, ""), ...score });
      taken = below;
    } else if (last && !isScoreLine(line.plain)) last.reason += ` ${line.plain}`;
  }
  return ratings.map(withReason);
}

/** As in "8/10 — Clarity: well put". */
function scoreFirst({ plain }: Line): Rating | undefined {
  const score = leadingScore(plain);
  const [, name, reason] = NAME_THEN_REASON.exec(score?.reason ?? "") ?? [];
  return score?.scale === 10 && name && reason ? { ...score, name, reason } : undefined;
}

/** In "Clarity — well put (8/10)" the reason comes before the score. */
function withReason(rating: Rating): Rating {
  const [, name, reason] = saysSomething(rating.reason) ? [] : (NAME_THEN_REASON.exec(rating.name) ?? []);
  return name && reason ? { ...rating, name, reason } : rating;
}

/** A section left unrated, or its score in an earlier pass. */
function isAside({ plain }: Line): boolean {
  return EARLIER_SCORE.test(plain) || /^[^:|]{1,200}[:|] ?n\/a\b/i.test(remark(plain));
}

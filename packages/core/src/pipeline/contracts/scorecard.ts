import { cutText } from "../../kernel/index.js";
import { ungroundedQuotes } from "./grounding.js";
import { itemText, numberedItems } from "./items.js";
import { hasWords, type Line, linesOf, remark, saysSomething } from "./lines.js";
import { leadingScore, type Rating, readRatings, scoreWithin, withScale } from "./ratings.js";
import { type Reading, reading, rejection } from "./reading.js";
import { type Part, type PartKind, scorecardParts } from "./scorecard-parts.js";

export type Verdict = "CONTINUE" | "STOP";

export interface Scorecard {
  sections: { name: string; score: number }[];
  overall: number;
  verdict: Verdict;
  recommendations: string[];
}

/** The least overall rating that approves a prompt, and the least at which a section is left alone. */
export const READY_SCORE = 9;
const RECOMMENDATIONS = { CONTINUE: [3, 5], STOP: [0, 5] } as const;
const LINES_BELOW_LABEL = 5;
const VERDICT = /^[["“'(<]?(CONTINUE|STOP)\b(?! ?(?:[/|]|or) ?(?:CONTINUE|STOP)\b)/i;
const LONE_VERDICT = /^(?:CONTINUE|STOP)\.?$/;
const INLINE_VERDICT = /\bVerdict: ?(.{0,30})/i;

/** A Judge's scorecard for `prompt`. */
export function readScorecard(output: string, prompt: string): Reading<Scorecard> {
  const parts = scorecardParts(output);
  const of = (kind: PartKind): Part[] => parts.filter((part) => part.kind === kind);
  const reasons: string[] = [];

  const sections = readSections(of("ratings"));
  if (of("ratings").length === 0) reasons.push('The "Section Ratings" heading is missing.');
  else if (sections.length === 0) reasons.push('"Section Ratings" has no line like "- Clarity: 8/10 — reason".');
  const overall = readOverall(of("overall"), reasons);
  const ratings = overall ? [...sections, overall] : sections;
  reasons.push(...ratings.flatMap(ratingFaults), ...ungroundedQuotes(ratings, prompt));

  const verdict = readVerdict(of("verdict"), of("overall"), reasons);
  const recommendations = readRecommendations(of("recommendations"), verdict, reasons);
  if (!overall || !verdict) return rejection(reasons);
  if ((verdict === "STOP") !== overall.score >= READY_SCORE) {
    reasons.push(
      `The verdict ${verdict} contradicts the overall rating ${overall.score}/10: it is STOP if and only if the rating is ${READY_SCORE} or more.`,
    );
  }
  return reading(reasons, {
    sections: sections.map(({ name, score }) => ({ name, score })),
    overall: overall.score,
    verdict,
    recommendations,
  });
}

function readSections(parts: readonly Part[]): Rating[] {
  const blocks = parts.map(contentOf);
  const stated = blocks.flatMap(readRatings);
  if (stated.length > 0) return stated;
  return blocks.flatMap((lines) => readRatings(lines.map((line) => ({ ...line, plain: withScale(line.plain) }))));
}

function ratingFaults({ name, score, scale, reason }: Rating): string[] {
  const subject = `The rating of "${cutText(name, 60)}"`;
  if (scale !== 10 || score < 0 || score > 10)
    return [`${subject} is ${score}/${scale}: rate from 0 to 10, as "8/10".`];
  return saysSomething(reason) ? [] : [`${subject} has no reason after its score.`];
}

/** What a label introduces, on its own line or below it. */
function contentOf({ rest, lines }: Part): Line[] {
  return [...linesOf(rest), ...lines];
}

function valuesOf(part: Part): string[] {
  return contentOf(part)
    .filter(hasWords)
    .map(({ plain }) => plain);
}

function readOverall(parts: readonly Part[], reasons: string[]): Rating | undefined {
  const readWith = (read: typeof leadingScore, depth = 1): Rating[] =>
    parts.flatMap((part) => {
      const values = valuesOf(part);
      const scores = values.slice(0, depth).map((text) => read(text) ?? read(remark(text)));
      const at = scores.findIndex(Boolean);
      const score = scores[at];
      return score ? { name: "Overall", ...score, reason: values.with(at, score.reason).join(" ") } : [];
    });
  // The surest reading wins: beside a stated rating, "Overall: it could reach 9/10" is only a remark.
  const given =
    [
      readWith(leadingScore),
      readWith((text) => leadingScore(withScale(text))),
      readWith(leadingScore, LINES_BELOW_LABEL),
      readWith(scoreWithin),
    ].find((ratings) => ratings.length > 0) ?? [];
  const scores = [...new Set(given.map(({ score }) => score))];
  if (scores.length === 1) return given.find(({ reason }) => saysSomething(reason)) ?? given[0];
  reasons.push(
    scores.length === 0
      ? 'The line "Overall Rating: N/10 — reason" is missing.'
      : `There must be one "Overall Rating"; found ${scores.slice(0, 5).join(" and ")}.`,
  );
  return undefined;
}

function readVerdict(parts: readonly Part[], overall: readonly Part[], reasons: string[]): Verdict | undefined {
  const stated = parts
    .map(valuesOf)
    .flatMap(([first = "", ...more]) =>
      VERDICT.test(remark(first)) ? remark(first) : more.filter((text) => LONE_VERDICT.test(text)),
    );
  const inline = overall.flatMap(valuesOf).map((text) => INLINE_VERDICT.exec(text)?.[1] ?? "");
  const given = new Set([...stated, ...inline].flatMap((text) => VERDICT.exec(text)?.[1]?.toUpperCase() ?? []));
  if (given.size === 1) return given.has("STOP") ? "STOP" : "CONTINUE";
  reasons.push(
    given.size === 0
      ? 'The line "Verdict: CONTINUE" or "Verdict: STOP" is missing.'
      : 'There must be one "Verdict"; found both CONTINUE and STOP.',
  );
  return undefined;
}

function readRecommendations(parts: readonly Part[], verdict: Verdict | undefined, reasons: string[]): string[] {
  const lines = parts.flatMap(contentOf);
  const items = numberedItems(lines);
  const numbers = items.map(({ number }) => number);
  if (numbers.some((number, index) => number !== index + 1)) {
    reasons.push(`Recommendations must be numbered 1, 2, 3 in sequence; found ${numbers.slice(0, 12).join(", ")}.`);
  }
  for (const { number, head, lines: own } of items) {
    if (!saysSomething(head) && !own.slice(1).some(hasWords)) reasons.push(`Recommendation ${number} is empty.`);
  }
  const hasBullets = lines.some(({ raw, plain }) => /^\s*[-*+•] /.test(raw) && !/^\(?(?:no|n\/a|$)/i.test(plain));
  const [least, most] = RECOMMENDATIONS[verdict ?? "STOP"];
  if (parts.length === 0 && least > 0) reasons.push('The "Recommendations" heading is missing.');
  else if (items.length === 0 && hasBullets) reasons.push("Recommendations must be numbered 1, 2, 3, not bulleted.");
  else if (items.length < least || items.length > most) {
    reasons.push(
      `${verdict ?? "A scorecard"} takes ${least} to ${most} numbered recommendations; found ${items.length}.`,
    );
  }
  return items.map(itemText);
}

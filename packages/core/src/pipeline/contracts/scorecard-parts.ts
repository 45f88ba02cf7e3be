import { numberOf, quotedCode } from "./items.js";
import { hasWords, type Line, linesOf, remark, unframed } from "./lines.js";
import { leadingScore, ratingOn } from "./ratings.js";

export type PartKind = "ratings" | "overall" | "verdict" | "recommendations";

/** A label of the scorecard, what follows it on its line, and the lines up to the next label. */
export interface Part {
  kind: PartKind;
  rest: string;
  lines: Line[];
}

const END = "(?: ?\\([^)\\d]{0,60}\\)| ?\\([^)/]{0,60}\\))?(?:$| ?[:|=–—→(]| -| is(?= )|(?= \\d| CONTINUE| STOP))";
const label = (words: string): RegExp => new RegExp(`^(?:${words})${END}`, "i");
const LABELS: readonly (readonly [PartKind, RegExp])[] = [
  ["overall", label("(?:final )?overall(?: (?:prompt |quality )?(?:rating|score|assessment))?|final (?:rating|score)")],
  [
    "ratings",
    label("(?:per[- ])?sections?(?:[- ](?:by[- ]section|level))?[- ](?:ratings?|scores?)|ratings(?: by section)?"),
  ],
  ["verdict", label("(?:final |overall )?verdict")],
  [
    "recommendations",
    label(
      "(?:(?:top|key|main|ranked|prioriti[sz]ed|priority|actionable|optional|minor|final|specific|improvement|\\d) ){0,2}(?:recommendations?|recommended (?:changes|fixes|improvements))(?:(?: (?:for|to|in|by|ranked|ordered)|,) [\\w ]{1,40})?",
    ),
  ],
];

export function scorecardParts(output: string): Part[] {
  const lines = linesOf(output);
  const quoted = quotedCode(lines);
  const parts: Part[] = [];
  let item: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const current = parts.at(-1);
    const isInItem = item && (line.indent > item.indent + 1 || (/^\s*>/.test(line.raw) && !/^\s*>/.test(item.raw)));
    const part =
      quoted.has(line) || isInItem ? undefined : partAt(line, current?.kind, lines.slice(index + 1, index + 4));
    if (part) {
      parts.push(part);
      item = undefined;
    } else {
      current?.lines.push(line);
      if (current?.kind === "recommendations" && numberOf(line)) item ??= line;
    }
  }
  return parts;
}

function partAt(line: Line, within: PartKind | undefined, below: readonly Line[]): Part | undefined {
  const numbered = numberOf(line);
  const text = remark(unframed(numbered?.head ?? line.plain));
  const [kind, pattern] = LABELS.find(([, candidate]) => candidate.test(text)) ?? [];
  if (!kind || !pattern) return undefined;
  const rest = text.replace(pattern, "").trim();
  const value = remark(rest) || (below.find(hasWords)?.plain ?? "");

  // The judged prompt may have sections with these names, and a recommendation may open with one of the words.
  if (within === "ratings" && kind !== "overall" && (ratingOn(line) || leadingScore(value))) return undefined;
  if (within === "ratings" && kind === "recommendations" && /^recommendation\b/i.test(text) && rest) return undefined;
  if (within === "recommendations" && kind === "recommendations") return undefined;
  if (within === "recommendations" && numbered && rest && !/^(?:CONTINUE|STOP)\b/.test(value) && !leadingScore(value)) {
    return undefined;
  }
  return { kind, rest, lines: [] };
}

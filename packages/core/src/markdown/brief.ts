import { isDemand, isMotivation, opensMotivation } from "./motivation.js";
import { type Line, listItemOf, plainText, scanMarkdown, textOf, withPlainSpaces } from "./scan.js";

/** An INITIAL.md. Each part is Markdown that can stand inside another document. */
export interface Brief {
  title: string | undefined;
  feature: string;
  examples: string;
  documentation: string;
  considerations: string;
  /** Each thing that the feature asks for: its first line, and all of it. */
  requirements: { summary: string; text: string }[];
}

type Part = "feature" | "examples" | "documentation" | "considerations";

interface Passage {
  lead: Line[];
  items: Line[][];
}

const PARTS: readonly (readonly [Part, RegExp])[] = [
  ["feature", /^(features?( request| description)?|goal|requirements)$/i],
  ["examples", /^examples?( (&|and) .*)?$/i],
  ["documentation", /^(documentation|docs|references?)( (&|and) .*)?$/i],
  ["considerations", /^((other )?considerations?|constraints|gotchas|notes|non-goals|out of scope)$/i],
];

const MIN_REQUIREMENT_WORDS = 5;
const RULES_OUT = /^\W*(out of scope|not in scope|non-goals?|later|future work|(do not|don['’]t|avoid)\W*$)/i;

/** The part that a line opens, as a heading or as a bare `FEATURE:`, and any words after the colon. */
function opening(line: Line): { part: Part; rest: string } | undefined {
  const label =
    line.heading?.title ?? (line.kind === "text" && /^\W{0,2}[A-Z][A-Z &]+\W{0,2}:/.test(line.text) ? line.text : "");
  const [name = "", ...rest] = plainText(label).split(":");
  const [part] = PARTS.find(([, pattern]) => pattern.test(name.replace(/^\W+/, "").trim())) ?? [];
  return part && { part, rest: rest.join(":").trim() };
}

/** Headings become bold lines and an open code block is closed, so that neither disturbs the document around it. */
function embeddable(lines: readonly Line[]): string {
  const text = textOf(
    lines.map((line) => (line.heading ? { ...line, text: `**${plainText(line.heading.title)}**` } : line)),
  );
  const last = lines.findLast(({ kind, block }) => kind === "fence" || block);
  return last?.block ? `${text}\n${/`{3,}|~{3,}/.exec(last.text)?.[0]}` : text;
}

/** Each paragraph with the top-level list items that follow it. Code and sub-items stay with what they follow. */
function passagesOf(lines: readonly Line[]): Passage[] {
  const passages: Passage[] = [{ lead: [], items: [] }];
  for (const [index, line] of lines.entries()) {
    const isOuter = line.kind === "text" && line.indent < 2;
    const startsParagraph = isOuter && lines[index - 1]?.kind !== "text" && !/^\s*[|>]/.test(line.text);
    if (isOuter && listItemOf(line)) passages.at(-1)?.items.push([]);
    else if (line.heading || startsParagraph) passages.push({ lead: [], items: [] });
    const passage = passages.at(-1);
    (passage?.items.at(-1) ?? passage?.lead)?.push(line);
  }
  return passages;
}

function requirementOf(lines: readonly Line[]): Brief["requirements"] {
  const text = embeddable(lines).replace(/^(?:[-*+]|\d+[.)])\s+(?:\[[ xX]?\]\s+)?/, "");
  const prose = text.split(/\n(?=[ \t]*(?:[-*+] |\d+[.)] |```|~~~|$))/m)[0] ?? "";
  return text ? [{ summary: plainText(prose.replace(/\s+/g, " ")), text }] : [];
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s+/);
}

function wordCount(lines: readonly Line[]): number {
  return textOf(lines).match(/\p{Script=Han}|[\p{L}\d_]+/gu)?.length ?? 0;
}

/** Without the sections that a heading such as "Why" opens, less any demand in them. */
function withoutBackground(passages: readonly Passage[]): Passage[] {
  let isBackground = false;
  return passages.filter(({ lead }) => {
    const heading = lead[0]?.heading;
    const words = plainText(heading?.title ?? textOf(lead));
    if (heading) isBackground = opensMotivation(words);
    if (opensMotivation(words)) return false;
    return !isBackground || sentencesOf(words).some(isDemand);
  });
}

/** A paragraph's requirement, summed up without its sentences of motivation; none if that leaves nothing. */
function withoutMotivation(requirements: Brief["requirements"], isBeforeDemands: boolean): Brief["requirements"] {
  return requirements.flatMap(({ summary, text }) => {
    const sentences = sentencesOf(summary);
    const firstDemand = sentences.findIndex(isDemand);
    const kept = sentences.filter(
      (sentence, index) => !isMotivation(sentence, isBeforeDemands && (firstDemand === -1 || index < firstDemand)),
    );
    return kept.length > 0 ? [{ summary: kept.join(" "), text }] : [];
  });
}

/** A list item or a paragraph each. A label is none, nor is what it rules out; a list of names is one with its lead-in. */
function requirementsOf(lines: readonly Line[]): Brief["requirements"] {
  const passages = withoutBackground(passagesOf(lines));
  const firstDemand = passages.findIndex(
    ({ lead, items }) => items.length > 0 || sentencesOf(plainText(textOf(lead))).some(isDemand),
  );
  return passages.flatMap(({ lead, items }, index) => {
    const words = plainText(textOf(lead));
    const isLabel = lead[0]?.heading !== undefined || (/[:：]$/.test(words) && wordCount(lead) < MIN_REQUIREMENT_WORDS);
    if (RULES_OUT.test(words)) return [];
    const listed = items.flatMap(requirementOf).filter(({ summary }) => !opensMotivation(summary));
    if (isLabel) return listed;
    const areNames = words && items.length > 0 && items.every((item) => wordCount(item) < 3);
    if (areNames) return withoutMotivation(requirementOf([...lead, ...items.flat()]), false);
    return [...withoutMotivation(requirementOf(lead), index <= firstDemand), ...listed];
  });
}

/** Text outside the four usual sections counts as the feature, so a brief may also be plain prose. */
export function readBrief(text: string): Brief {
  const parts: Record<Part, Line[]> = { feature: [], examples: [], documentation: [], considerations: [] };
  let current: Part = "feature";
  let title: string | undefined;
  for (const line of scanMarkdown(withPlainSpaces(text))) {
    const opened = opening(line);
    const isHint = line.kind === "text" && /^\s*\[[^\]]{4,}\]\s*$/.test(line.text);
    if (opened) {
      current = opened.part;
      if (opened.rest) parts[current].push({ ...line, kind: "text", heading: undefined, text: opened.rest });
    } else if (line.heading?.level === 1 && title === undefined) title = plainText(line.heading.title);
    else if (!isHint) parts[current].push(line);
  }
  const requirements = requirementsOf(parts.feature);
  const [, label] =
    /^(?!we |i )(\p{L}[^\n:]* [^\n:]* [^\n:]{1,30}):\n/iu.exec(textOf(parts.feature).slice(0, 80)) ?? [];
  return {
    title: title && !/^initial\b/i.test(title) ? title : label,
    feature: embeddable(parts.feature),
    examples: embeddable(parts.examples),
    documentation: embeddable(parts.documentation),
    considerations: embeddable(parts.considerations),
    requirements:
      requirements.length > 0 ? requirements : requirementOf(parts.feature.filter(({ heading }) => !heading)),
  };
}

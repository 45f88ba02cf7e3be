import { type Line, listItemOf, plainText, scanMarkdown, textOf } from "./markdown.js";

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

const PARTS: readonly (readonly [Part, RegExp])[] = [
  ["feature", /^(features?( request| description)?|goal|requirements)$/i],
  ["examples", /^examples?( (&|and) .*)?$/i],
  ["documentation", /^(documentation|docs|references?)( (&|and) .*)?$/i],
  ["considerations", /^((other )?considerations?|constraints|gotchas|notes|non-goals|out of scope)$/i],
];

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

/** A top-level list item or a paragraph each. Code, sub-items and a paragraph's lead-in are not requirements of their own. */
function requirementsOf(lines: readonly Line[]): Brief["requirements"] {
  const groups: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const startsParagraph = lines[index - 1]?.kind !== "text" && !/^\s*[|>]/.test(line.text);
    if (line.heading) continue;
    if (line.kind === "text" && line.indent < 2 && (listItemOf(line) || startsParagraph)) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups.flatMap((group) => {
    const [first] = group;
    const text = embeddable(group).replace(/^(?:[-*+]|\d+[.)])\s+(?:\[[ xX]?\]\s+)?/, "");
    const isLeadIn =
      first && !listItemOf(first) && /[:：]\W*$/.test(text) && !text.includes("\n") && group !== groups.at(-1);
    const prose = text.split(/\n(?=\s*(?:[-*+] |\d+[.)] |```|~~~|$))/m)[0] ?? "";
    return isLeadIn || !text ? [] : [{ summary: plainText(prose.replace(/\s+/g, " ")), text }];
  });
}

/** Text outside the four usual sections counts as the feature, so a brief may also be plain prose. */
export function readBrief(text: string): Brief {
  const parts: Record<Part, Line[]> = { feature: [], examples: [], documentation: [], considerations: [] };
  let current: Part = "feature";
  let title: string | undefined;
  for (const line of scanMarkdown(text)) {
    const opened = opening(line);
    const isHint = line.kind === "text" && /^\s*\[[^\]]{4,}\]\s*$/.test(line.text);
    if (opened) {
      current = opened.part;
      if (opened.rest) parts[current].push({ ...line, kind: "text", heading: undefined, text: opened.rest });
    } else if (line.heading?.level === 1 && title === undefined) title = plainText(line.heading.title);
    else if (!isHint) parts[current].push(line);
  }
  return {
    title: title && !/^initial\b/i.test(title) ? title : undefined,
    feature: embeddable(parts.feature),
    examples: embeddable(parts.examples),
    documentation: embeddable(parts.documentation),
    considerations: embeddable(parts.considerations),
    requirements: requirementsOf(parts.feature),
  };
}

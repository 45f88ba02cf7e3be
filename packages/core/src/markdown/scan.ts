// Line by line, not as a CommonMark tree: workflows and task lists are written for models and break its nesting
// rules (unindented fences inside lists, boxes without bullets), and edits in place need exact offsets.

export interface Line {
  /** From 1. */
  number: number;
  /** Where the line starts in the text that was scanned. */
  offset: number;
  /** Without the colour codes of text that was copied from a terminal. */
  text: string;
  /** Those codes, each with its place in the line as written. */
  colourCodes: { index: number; length: number }[];
  /** In columns, a tab being four. */
  indent: number;
  /** `hidden` is front matter, an HTML comment or a heading's underline. */
  kind: "text" | "blank" | "heading" | "fence" | "code" | "hidden";
  heading?: { level: number; title: string };
  /** On the line that opens a fenced block. */
  block?: CodeBlock;
}

export interface CodeBlock {
  language: string;
  lines: string[];
}

export interface Section {
  title: string;
  level: number;
  /** Everything up to the next heading of this level or a higher one. */
  lines: Line[];
}

export interface ListItem {
  ordered: boolean;
  text: string;
}

const FENCE = /^(\s*(?:(?:[-*+]|\d+[.)])\s+)?)(`{3,}(?!.*`)|~{3,})\s*([^\s{,:]*)/;
const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/;
const UNDERLINE = /^ {0,3}(={3,}|-{3,})\s*$/;
const RULE = /^\s*([-*_])(?:\s*\1){2,}\s*$/;
const LIST_ITEM = /^\s*(?:([-*+•])\s+|\d{1,3}(?:[.)]\s+|[、．）]\s*))(\S.*)$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const COLOUR_CODE = /\u001b\[[\d;]*[mK]/g;
const FRONT_MATTER = /^\uFEFF?\s*---[ \t]*\r?\n(?=[ \t]*(?:#.*\r?\n)*(?:[\w-]+[ \t]*:|---))([\s\S]*?)^---[ \t]*$/my;

/** The text between the `---` lines at the top, and where they end. */
export function frontMatterOf(text: string): { source: string; end: number } | undefined {
  FRONT_MATTER.lastIndex = 0;
  // One character for another, so the offsets hold.
  const found = FRONT_MATTER.exec(text.replace(/\r(?!\n)/g, "\n"));
  return found ? { source: found[1] ?? "", end: found[0].length } : undefined;
}

function splitLines(text: string): Line[] {
  const parts = text.split(/(\r\n|\r|\n)/);
  const lines: Line[] = [];
  let offset = 0;
  for (let index = 0; index < parts.length; index += 2) {
    const whole = parts[index] ?? "";
    const bom = index === 0 && whole.startsWith("\uFEFF") ? 1 : 0;
    const written = whole.slice(bom);
    const line = written.replace(COLOUR_CODE, "");
    const indent = line.slice(0, line.length - line.trimStart().length).replaceAll("\t", "    ").length;
    lines.push({
      number: index / 2 + 1,
      offset: offset + bom,
      text: line,
      colourCodes: [...written.matchAll(COLOUR_CODE)].map(({ 0: code, index }) => ({ index, length: code.length })),
      indent,
      kind: line.trim() ? "text" : "blank",
    });
    offset += whole.length + (parts[index + 1]?.length ?? 0);
  }
  return lines;
}

export function scanMarkdown(text: string): Line[] {
  const lines = splitLines(text);
  const bodyStart = frontMatterOf(text)?.end ?? 0;
  let open: { block: CodeBlock; mark: string; indent: number } | undefined;
  let inComment = false;

  for (const [index, line] of lines.entries()) {
    const trimmed = line.text.trim();
    if (open) {
      const closes = trimmed.startsWith(open.mark) && /^(`+|~+)$/.test(trimmed);
      line.kind = closes ? "fence" : "code";
      if (closes) open = undefined;
      else
        open.block.lines.push(line.text.slice(Math.min(open.indent, line.text.length - line.text.trimStart().length)));
    } else if (line.offset < bodyStart) {
      line.kind = "hidden";
    } else if (inComment || trimmed.startsWith("<!--")) {
      line.kind = "hidden";
      inComment = !trimmed.includes("-->");
    } else {
      const [, lead = "", mark, language = ""] = FENCE.exec(line.text) ?? [];
      if (mark) {
        line.block = { language: language.toLowerCase(), lines: [] };
        line.kind = lead.trim() ? "text" : "fence";
        open = { block: line.block, mark, indent: lead.length };
      } else markHeading(line, lines[index - 1], lines[index - 2]);
    }
  }
  return lines;
}

/** Text copied from a page has no-break spaces, also inside labels such as "Task 1". */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00A0\u2007\u202F]/g, " ");
}

/** Where the character at `column` of a line's text stands in the text that was scanned. */
export function offsetOf({ offset, colourCodes }: Line, column: number): number {
  return offset + colourCodes.reduce((at, { index, length }) => (index <= at ? at + length : at), column);
}

function markHeading(line: Line, above?: Line, twoAbove?: Line): void {
  const [, hashes, title] = HEADING.exec(line.text) ?? [];
  if (hashes && title) {
    line.kind = "heading";
    line.heading = { level: hashes.length, title: title.trimEnd().replace(/ #+$/, "") };
  } else if (UNDERLINE.test(line.text) && above?.kind === "text" && above.indent === 0 && twoAbove?.kind !== "text") {
    if (listItemOf(above) || /^(\[|\/\/|>|\|)/.test(above.text)) return;
    line.kind = "hidden";
    above.kind = "heading";
    above.heading = { level: line.text.includes("=") ? 1 : 2, title: above.text.trim() };
  }
}

function isRule(line: Line): boolean {
  return line.kind === "text" && RULE.test(line.text);
}

export function listItemOf(line: Line): ListItem | undefined {
  const found = line.kind === "text" && !isRule(line) ? LIST_ITEM.exec(line.text) : null;
  return found ? { ordered: !found[1], text: (found[2] ?? "").trimEnd() } : undefined;
}

/** One for each heading, in order; an outer one holds the lines of those inside it. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let enclosing: Section[] = [];
  for (const line of lines) {
    const { heading } = line;
    if (heading) enclosing = enclosing.filter((section) => section.level < heading.level);
    for (const section of enclosing) section.lines.push(line);
    if (!heading) continue;
    const section = { title: plainText(heading.title), level: heading.level, lines: [] };
    sections.push(section);
    enclosing.push(section);
  }
  return sections;
}

/** The lines as text, without their common indentation or blank edges. */
export function textOf(lines: readonly Line[]): string {
  const shown = lines.filter((line) => line.kind !== "hidden" && !isRule(line));
  const margin = shown.reduce((least, line) => (line.text.trim() ? Math.min(least, line.indent) : least), Infinity);
  return shown
    .map((line) => (line.text.trim() ? " ".repeat(line.indent - margin) + line.text.trim() : ""))
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

/** Inline Markdown without its links, images and emphasis. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])/g, "")
    .replace(/\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, "$1")
    .replace(/(?<!`)<\/?(?:a|img|picture|source|sup|sub|br)\b[^<>]*>/g, "")
    .replace(/\*\*([^*]+)\*\*/g, "$1")
    .trim();
}

/** The first paragraph of prose: no list, table, badge, markup or marker, nor a last sentence that leads into a list. */
export function firstParagraph(lines: readonly Line[]): string | undefined {
  const words = (line: Line): string => plainText(line.text.replace(/^\s*>/, "").replace(/<[^<>]*>/g, ""));
  const isProse = (line: Line): boolean =>
    line.kind === "text" &&
    !listItemOf(line) &&
    !/^\s*(\||\/\/|\.\. |:|import |\[[^\]]*\]:|>\s*\[!)/.test(line.text) &&
    /\p{L}/u.test(words(line));
  const start = lines.findIndex((line) => isProse(line) && line.indent < 4);
  if (start === -1) return undefined;
  const end = lines.findIndex((line, index) => index > start && !isProse(line));
  return lines
    .slice(start, end === -1 ? undefined : end)
    .map(words)
    .join(" ")
    .replace(/(?<=[.!?]) [^.!?]*:$/, "");
}

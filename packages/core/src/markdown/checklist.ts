import { boxOf } from "./boxes.js";
import { readLegend } from "./legend.js";
import { type Line, offsetOf, scanMarkdown, textOf } from "./scan.js";

export interface ChecklistItem {
  /** The rest of the line after the box, as written. */
  title: string;
  done: boolean;
  /** 0 at the top. */
  depth: number;
  /** The position in the list of the item that this one is nested in. */
  parent: number | undefined;
  /** The indented lines below it that are not items themselves. */
  detail: string;
  /** The nearest heading above it. */
  section: string | undefined;
  /** From 1. */
  line: number;
  /** Offsets in the text: of what the box holds, and of the end of the title. */
  span: { markStart: number; markEnd: number; titleEnd: number };
}

const HEADING_LEVELS = 6;
const QUOTE = /^(?:\s*> ?)+/;

/** Each line as it reads without the `>` of a quotation. What a quotation fences is code. */
function unquoted(lines: readonly Line[]): Line[] {
  let inFence = false;
  return lines.map((line) => {
    const quote = line.kind === "text" ? QUOTE.exec(line.text)?.[0] : undefined;
    const rest = line.text.slice(quote?.length ?? 0);
    inFence = quote !== undefined && inFence !== /^\s*(```|~~~)/.test(rest);
    if (quote === undefined) return line;
    const indent = line.indent + rest.length - rest.trimStart().length;
    return { ...line, indent, kind: inFence || !rest.trim() ? "code" : "text" };
  });
}

/** The checkboxes of a Markdown task list, in order. Those in code blocks, comments and a legend are examples, not tasks. */
export function readChecklist(text: string): ChecklistItem[] {
  const found: { item: Omit<ChecklistItem, "detail">; below: Line[] }[] = [];
  let enclosing: { rank: number; position: number }[] = [];
  let section: string | undefined;

  const lines = scanMarkdown(text);
  const legend = readLegend(lines);
  for (const [index, line] of unquoted(lines).entries()) {
    // A heading with a box holds all that stands under it.
    const rank = line.heading?.level ?? HEADING_LEVELS + 1 + line.indent;
    if (line.heading || line.kind === "text" || line.block) enclosing = enclosing.filter((outer) => outer.rank < rank);
    const parent = enclosing.at(-1)?.position;
    const box = (line.heading || line.kind === "text") && !legend.lines.has(line.number) ? boxOf(line.text) : undefined;
    if (box) {
      const markStart = offsetOf(line, box.start);
      const markEnd = Math.max(markStart, offsetOf(line, box.end - 1) + 1);
      const span = { markStart, markEnd, titleEnd: offsetOf(line, line.text.trimEnd().length - 1) + 1 };
      const place = { depth: enclosing.length, parent, section, line: line.number, span };
      enclosing.push({ rank, position: found.length });
      found.push({ item: { title: box.title, done: box.done, ...place }, below: [] });
    } else {
      if (line.heading) section = line.heading.title;
      if (parent !== undefined) found[parent]?.below.push(lines[index] ?? line);
    }
  }
  return found.map(({ item, below }) => ({ ...item, detail: textOf(below) }));
}

import { type Line, scanMarkdown, textOf } from "./scan.js";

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

// What follows the box must not make it a link, a link definition or a reference.
const BOX = /^(\s*(?:(?:[-*+]|\d{1,9}[.)])\s*)?\[)( {0,2}| ?[xX✓✔✅~/>-]\uFE0F? ?)\](?![(:[])\s*(\S.*)$/u;
const TICK = /[x✓✔✅]/iu;

/** The checkboxes of a Markdown task list, in order. Those in code blocks and comments are examples, not tasks. */
export function readChecklist(text: string): ChecklistItem[] {
  const found: { item: Omit<ChecklistItem, "detail">; below: Line[] }[] = [];
  let enclosing: { indent: number; position: number }[] = [];
  let section: string | undefined;

  for (const line of scanMarkdown(text)) {
    if (line.heading) [section, enclosing] = [line.heading.title, []];
    if (line.kind === "text" || line.block) enclosing = enclosing.filter(({ indent }) => indent < line.indent);
    const parent = enclosing.at(-1)?.position;
    const [, lead, mark = "", title = ""] = (line.kind === "text" && BOX.exec(line.text)) || [];
    if (lead === undefined) {
      if (parent !== undefined) found[parent]?.below.push(line);
      continue;
    }
    const markStart = line.offset + lead.length;
    const span = { markStart, markEnd: markStart + mark.length, titleEnd: line.offset + line.text.trimEnd().length };
    const place = { depth: enclosing.length, parent, section, line: line.number, span };
    enclosing.push({ indent: line.indent, position: found.length });
    found.push({ item: { title: title.trimEnd(), done: TICK.test(mark), ...place }, below: [] });
  }
  return found.map(({ item, below }) => ({ ...item, detail: textOf(below) }));
}

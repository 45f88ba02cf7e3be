import { type AnyNode, type Element as HtmlElement, isTag, isText } from "domhandler";
import type { Budget } from "../budget.js";
import { derived } from "../components/lowering.js";
import { filterText, type Tidied } from "../components/whitespace.js";
import type { Place } from "../diagnostics.js";

/** The first row is the header. */
export function convertTable(node: HtmlElement, at: Place, budget: Budget): Tidied[] {
  const within = (parent: HtmlElement, names: RegExp): HtmlElement[] =>
    parent.children.filter(isTag).filter(({ name }) => names.test(name));
  const rows = within(node, /^t(head|body|foot|r)$/).flatMap((part) =>
    part.name === "tr" ? part : within(part, /^tr$/),
  );
  const [header = [], ...records] = rows.map((row) =>
    within(row, /^t[dh]$/).flatMap((cell) => {
      const blanks = Math.min(Math.max(Number(cell.attribs.colspan) || 1, 1), 100) - 1;
      return [filterText(cellText(cell, budget)), ...new Array<string>(Math.floor(blanks)).fill("")];
    }),
  );
  const width = records.reduce((widest, record) => Math.max(widest, record.length), header.length);
  const columns = Array.from({ length: width }, (_, position) => ({
    field: String(position),
    header: header[position] ?? "",
  }));
  const captions = within(node, /^caption$/).map((caption) =>
    derived("Paragraph", {}, [cellText(caption, budget)], at),
  );
  return [...captions, derived("Table", { records, columns }, [], at)];
}

/** With a space where a block or a line ends, so that words do not run together. */
function cellText(node: AnyNode, budget: Budget): string {
  budget.spend(4);
  if (!isTag(node)) return isText(node) ? node.data : "";
  const text = node.attribs.alt ?? node.children.map((child) => cellText(child, budget)).join("");
  return /^(br|div|h\d|li|p|t[dh])$/.test(node.name) ? ` ${text} ` : text;
}

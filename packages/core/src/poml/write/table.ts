import type { OutlineNode, Table } from "../components/outline.js";
import { filterText } from "../components/whitespace.js";
import { own, toText } from "../values.js";
import type { Writing } from "./options.js";

const COLLAPSED_DASHES = 3;

/** The header, then each record, as text. A cell's whitespace is filtered unless it has line breaks that can be kept. */
export function tableCells(
  { columns, records }: Table,
  { at }: OutlineNode,
  { session, reporter, syntax }: Writing,
): string[][] {
  const { budget } = session;
  let chars = 0;
  const cell = (value: unknown): string => {
    const text = toText(value, budget);
    budget.spend(2 + text.length / 2);
    chars += text.length;
    if (!text.trim().includes("\n")) return filterText(text);
    if (syntax !== "markdown") return text;
    reporter.warn(
      at,
      "collapsed-lines",
      'Line breaks in a cell became spaces. Use syntax="csv" or "json" to keep them.',
    );
    return filterText(text);
  };
  const rows = records.map((record) => columns.map(({ field }) => cell(own(record, field))));
  budget.spendText(chars);
  return [columns.map(({ header }) => cell(header)), ...rows];
}

export function writeTable(table: Table, node: OutlineNode, writing: Writing): string {
  const { syntax, options } = writing;
  if (syntax !== "csv" && syntax !== "tsv")
    return markdownTable(tableCells(table, node, { ...writing, syntax: "markdown" }), writing);
  const rows = tableCells(table, node, writing);
  const separator = options.csvSeparator || (syntax === "csv" ? "," : "\t");
  writing.session.budget.spendText(rows.length * table.columns.length * separator.length);
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows
    .slice(options.csvHeader ? 0 : 1)
    .map((row) => row.map(quoted).join(separator))
    .join("\n");
}

function markdownTable(cells: readonly string[][], { options, session }: Writing): string {
  const rows = cells.map((row) => row.map((cell) => cell.replaceAll("|", "\\|")));
  const [header = [], ...body] = rows;
  const widths = header.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
  const isPadded = !options.markdownTableCollapse;
  if (isPadded) session.budget.spendText(rows.length * widths.reduce((sum, width) => sum + width, 0));
  const rule = widths.map((width) => "-".repeat(isPadded ? width : Math.min(width, COLLAPSED_DASHES)));
  const line = (row: readonly string[]): string =>
    `| ${(isPadded ? row.map((cell, column) => cell.padEnd(widths[column] ?? 0)) : row).join(" | ")} |`;
  return [header, rule, ...body].map(line).join("\n");
}

import type { Budget } from "../budget.js";
import type { Table } from "../components/outline.js";
import { quote } from "../diagnostics.js";

export type Cell = string | number | boolean;

/** A table that had a header row, and what had to be decided to read it. */
export interface Sheet extends Table {
  readonly notes: readonly string[];
}

const SAMPLED_ROWS = 50;

const isFilled = (cell: Cell | undefined): boolean => cell !== undefined && String(cell).trim() !== "";
const filledIn = (row: readonly Cell[] = []): number => row.filter(isFilled).length;

/** Finds the header in rows as a spreadsheet holds them: perhaps under a title, with empty rows and columns about. */
export function toSheet(rows: readonly (readonly Cell[])[], name: string, budget: Budget): Sheet {
  const headerAt = findHeader(rows);
  const [header = [], ...body] = rows.slice(headerAt).filter((row) => row.some(isFilled));
  const notes: string[] = [];
  const titles = rows.slice(0, headerAt).flatMap((row) => row.filter(isFilled));
  if (titles.length > 0) {
    const title = quote(titles.join(" "));
    notes.push(
      `${name} has a title above its header, which is left out: ${title}. Remove it, or fill in the header if it is one.`,
    );
  }

  const width = body.reduce((widest, row) => Math.max(widest, row.length), header.length);
  budget.spend((width * body.length) / 2);
  const used = Array.from({ length: width }, (_, at) => at).filter(
    (at) => isFilled(header[at]) || body.some((row) => isFilled(row[at])),
  );
  if (used.some((at) => at >= header.length)) {
    notes.push(
      `${name} has rows with more cells than its header. Name every column, and quote cells that hold the separator.`,
    );
  }
  const fields = new Set<string>();
  const columns = used.map((at) => {
    const title = String(header[at] ?? `Column ${at}`).trim();
    const field = title === "" || fields.has(title) ? `${title}_${at}` : title;
    fields.add(field);
    return { field, header: title };
  });
  const records = body.map((row) =>
    Object.fromEntries(columns.map(({ field }, at) => [field, row[used[at] ?? at] ?? ""])),
  );
  return { columns, records, notes };
}

/** A title is much narrower than the table below it, or narrower and set off by an empty row. */
function findHeader(rows: readonly (readonly Cell[])[]): number {
  const sample = rows.slice(0, SAMPLED_ROWS);
  const widths = sample.map(filledIn);
  const width = Math.max(0, ...widths);
  const firstWide = widths.indexOf(width);
  const lastGap = widths.lastIndexOf(0, firstWide);
  const firstColumn = Math.min(...sample.map((row) => row.findIndex(isFilled)).filter((at) => at !== -1));
  const isTitle = (row: readonly Cell[], at: number): boolean => {
    const filled = filledIn(row);
    if (filled === 0) return true;
    // Beyond a lone cell, a row that spans the table is a header with unnamed columns.
    if (filled === width || !isFilled(row[firstColumn])) return false;
    return filled === 1 || (at < lastGap && widths[at + 1] !== width) || (row.length <= width / 2 && at < firstWide);
  };
  return Math.max(
    0,
    sample.findIndex((row, at) => !isTitle(row, at)),
  );
}

import Papa from "papaparse";
import type { Budget } from "../budget.js";
import { locator } from "../diagnostics.js";
import { Refusal } from "../kernel.js";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLED_CHARS = 50_000;
const SAMPLED_ROWS = 50;
// Where a comma is the decimal mark, a sheet of one column is saved with no separator in it at all.
const ONE_COLUMN_OF_DECIMALS = /^[^,;\t|\n]+(?:\n+-?[\d.]+(?:,\d+)?)+$/;

/** Cells stay text, exactly as they were written. */
export function readCsv(content: string, usual: string, name: string, budget: Budget): string[][] {
  const lines = content.includes("\n") ? content : content.replaceAll("\r", "\n");
  // Excel's way of naming the separator.
  const [declaration = "", declared] = /^"?sep=(.)"?\n/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  const delimiter = declared ?? likeliestSeparator(text.slice(0, SAMPLED_CHARS), usual);
  for (const mark of [delimiter, "\n"]) {
    for (let at = text.indexOf(mark); at !== -1; at = text.indexOf(mark, at + 1)) budget.spend(mark === "\n" ? 4 : 1);
  }
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const [broken] = errors.filter(({ type }) => type === "Quotes");
  if (!broken) return data;
  // Tab-separated files are often written with no quoting at all.
  if (delimiter === "\t") return text.split("\n").map((line) => line.split("\t"));
  const { line } = locator(lines)(declaration.length + (broken.index ?? 0));
  throw new Refusal(
    "bad-csv",
    `Line ${line} of ${name} has a quoted cell that does not end.`,
    'Close it, and write "" for a quote inside it.',
  );
}

/** The one that gives the most rows of one width. A comma within numbers does not reach the header, so it loses. */
function likeliestSeparator(sample: string, usual: string): string {
  if (ONE_COLUMN_OF_DECIMALS.test(sample.split("\n", SAMPLED_ROWS).join("\n").trimEnd())) return ";";
  const score = (delimiter: string): number => {
    const { data, errors } = Papa.parse<string[]>(sample, {
      delimiter,
      newline: "\n",
      preview: SAMPLED_ROWS,
      skipEmptyLines: true,
    });
    const rowsOfWidth = new Map<number, number>();
    for (const { length } of data) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
    const [width = 1, rows = 0] = [...rowsOfWidth].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
    const isUsualInHeader = delimiter === usual && (data[0]?.length ?? 0) > 1;
    const evidence = width > 1 ? rows + 1 - 1 / width : Number(isUsualInHeader);
    return errors.some(({ code }) => code === "InvalidQuotes") ? evidence / 2 : evidence;
  };
  const scored = [...new Set([usual, ...SEPARATORS])].map((delimiter) => ({ delimiter, score: score(delimiter) }));
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

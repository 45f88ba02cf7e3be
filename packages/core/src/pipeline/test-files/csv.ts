import Papa from "papaparse";
import { ASSERTION_TYPES } from "../trials/cases.js";
import { invalidTests } from "../trials/validate.js";
import type { WrittenTest } from "./written-test.js";

/** Checks of promptfoo that are not supported. Taking `similar: x` for an exact answer would fail it silently. */
const OTHER_TYPES = [
  "answer-relevance",
  "bleu",
  "classifier",
  "contains-html",
  "contains-json",
  "contains-sql",
  "contains-xml",
  "context-faithfulness",
  "context-recall",
  "context-relevance",
  "cost",
  "eval",
  "factuality",
  "finish-reason",
  "fn",
  "g-eval",
  "is-html",
  "is-refusal",
  "is-sql",
  "is-valid-function-call",
  "is-valid-openai-function-call",
  "is-valid-openai-tools-call",
  "is-xml",
  "javascript",
  "latency",
  "levenshtein",
  "meteor",
  "model-graded-closedqa",
  "model-graded-factuality",
  "moderation",
  "perplexity",
  "perplexity-score",
  "python",
  "rouge-n",
  "ruby",
  "similar",
  "webhook",
  "word-count",
];
/** The first words of types. `contains-anny: x` is a mistyped type, and no answer. */
const TYPE_STEMS = ["contains-", "icontains-", "starts-", "ends-", "llm-", "is-"];
const IGNORED_COLUMNS = ["__metric", "__metadata"];
/** `type`, `type: value` or `type(0.8): value`. */
const TYPED_CELL = /^([a-z][a-z-]*)(?:\([\d.]+\))?(?:$|\s*:\s*([\s\S]*))/i;

interface Row {
  line: number;
  cells: string[];
}

const isExpected = (column: string): boolean => column.toLowerCase().startsWith("__expected");
const isBlank = (cell: string): boolean => cell.trim() === "";

/** A cell of an `__expected` column. Without a type it is the exact answer. */
function assertionOf(cell: string): { type: string; value?: string | undefined } {
  const [, written = "", value] = TYPED_CELL.exec(cell) ?? [];
  const type = written === "grade" ? "llm-rubric" : written.toLowerCase();
  const check = type.replace(/^not-/, "");
  const isSupported = ASSERTION_TYPES.some((each) => each === type);
  // A bare word, such as "python" or "cost", is more likely a label than a check that lacks its value.
  if (value === undefined) {
    const isCheck = check.includes("-") && (isSupported || OTHER_TYPES.includes(check));
    return isCheck ? { type } : { type: "equals", value: cell };
  }
  const isOther =
    written === type && (OTHER_TYPES.includes(check) || TYPE_STEMS.some((stem) => check.startsWith(stem)));
  return isSupported || isOther ? { type, value } : { type: "equals", value: cell };
}

function parseRows(text: string, delimiter: string, path: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let nextLine = 1;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join("").split("\n").length;
    return { line, cells };
  });
  const broken = errors.find(({ type }) => type === "Quotes");
  if (!broken) return rows.filter(({ cells }) => !cells.every(isBlank));
  const problem = `Line ${rows[broken.row ?? 0]?.line} of ${path} has a quoted cell that does not end properly`;
  throw invalidTests(problem, 'Close it, and write "" for a quote inside it.');
}

/** Names have no separators in them, so the one beside `__expected` in the header is the file's. */
function separatorOf(text: string): string {
  const [, before, after] = /(?:([,;\t|])[ "]*)?__expected\w*[ "]*([,;\t|])?/i.exec(text) ?? [];
  return before ?? after ?? ",";
}

/** A header that is typed as `a, b` says that the space belongs to the separator. */
function readRows(text: string, path: string): Row[] {
  const separator = separatorOf(text);
  const header = /^.*__expected.*$/im.exec(text)?.[0] ?? "";
  const [, ...names] = header.split(separator);
  if (names.length === 0 || !names.every((name) => name.startsWith(" "))) return parseRows(text, separator, path);
  const outsideQuotes = new RegExp(`("[^"]*")|(?<=[${separator}]) +`, "g");
  return parseRows(text.replace(outsideQuotes, "$1"), separator, path);
}

function readColumns({ cells }: Row, path: string): string[] {
  const columns = cells.map((cell) => cell.trim()).map((name) => (name.startsWith("__") ? name.toLowerCase() : name));
  for (const [index, column] of columns.entries()) {
    const isKnown =
      isExpected(column) || column === "__description" || IGNORED_COLUMNS.includes(column.split(":")[0] ?? "");
    if (column.startsWith("__") && !isKnown) {
      throw invalidTests(`${path} has the column ${column}, which is not supported`, "Remove it.");
    }
    if (column && !isExpected(column) && columns.indexOf(column) !== index) {
      throw invalidTests(`${path} has two columns named ${column}`, "Rename one.");
    }
  }
  return columns;
}

/** promptfoo's CSV: a column for each variable, and `__expected` columns. Cells stay text. */
export function readCsvTests(text: string, path: string): WrittenTest[] {
  const rows = readRows(text, path);
  // A spreadsheet may have a title above its header.
  const headerAt = rows.findIndex(({ cells }) => cells.some((cell) => isExpected(cell.trim())));
  const header = rows[headerAt];
  if (!header) {
    const found = rows[0]?.cells.slice(0, 20).join(", ").slice(0, 300) || "nothing";
    const fix = "Name the column of right answers __expected, with two underscores.";
    throw invalidTests(`${path} has no __expected column; its first row holds ${found}`, fix);
  }
  const columns = readColumns(header, path);

  return rows.slice(headerAt + 1).map(({ line, cells }) => {
    const place = `Line ${line} of ${path}`;
    if (cells.some((cell, index) => !columns[index] && !isBlank(cell))) {
      throw invalidTests(
        `${place} has a cell under no column name`,
        "Name its column, or quote a cell that holds the separator.",
      );
    }
    const named = columns.map((column, index) => [column, cells[index] ?? ""] as const);
    const expected = named.filter(([column, cell]) => isExpected(column) && !isBlank(cell));
    const test = {
      description: cells[columns.indexOf("__description")]?.trim() || undefined,
      vars: Object.fromEntries(named.filter(([column]) => column && !column.startsWith("__"))),
      assert: expected.map(([, cell]) => assertionOf(cell.trim())),
    };
    return { place, test };
  });
}

import { Parser } from "htmlparser2";
import { type Budget, checkDepth } from "../budget.js";
import { quote } from "../diagnostics.js";
import { decodeText } from "../kernel.js";
import { type CellFormat, cellFormat } from "./number-format.js";
import { resolvePath } from "./paths.js";
import type { Cell } from "./sheet.js";
import { unreadable, unzip } from "./zip.js";

type Attributes = Record<string, string>;
/** Called as each element closes, with its text and the names of the elements around it. */
type Visit = (name: string, attributes: Attributes, text: string, around: readonly string[]) => void;
type Walk = (path: string, visit: Visit) => void;

interface Formula {
  cell: string;
  /** Undefined where none was saved. */
  result: string | undefined;
}

const MAX_NAMED_CELLS = 3;

/** The first visible sheet. A formula gives its saved result. */
export function readXlsx(bytes: Uint8Array, name: string, budget: Budget): { rows: Cell[][]; notes: string[] } {
  try {
    const entries = unzip(bytes, name, budget);
    const walk: Walk = (path, visit) => walkXml(entries.get(path), visit, budget);
    const sheets: Attributes[] = [];
    let countsFrom1904 = false;
    let recalculates = false;
    walk("xl/workbook.xml", (tag, attributes) => {
      if (tag === "sheet" && !/hidden/i.test(attributes.state ?? "")) sheets.push(attributes);
      if (tag === "workbookPr") countsFrom1904 = isOn(attributes.date1904);
      if (tag === "calcPr") recalculates = isOn(attributes.fullCalcOnLoad);
    });
    const id = Object.entries(sheets[0] ?? {}).find(([key]) => key.endsWith(":id"))?.[1];
    let path = "";
    walk("xl/_rels/workbook.xml.rels", (_tag, { Id, Target }) => {
      if (Target && Id === id) path = resolvePath("xl/workbook.xml", Target).replace(/^\//, "");
    });
    if (!entries.has(path)) throw new Error("it has no worksheet");
    const note = `Only the first of the ${sheets.length} sheets of ${name} is read: ${quote(sheets[0]?.name ?? "")}. Save any other as its own file.`;
    const { rows, formulas } = readRows(path, walk, readFormats(walk, countsFrom1904), budget);
    return { rows, notes: [...(sheets.length > 1 ? [note] : []), ...formulaNotes(formulas, recalculates, name)] };
  } catch (error) {
    throw unreadable(name, "XLSX", error);
  }
}

function isOn(flag: string | undefined): boolean {
  return flag === "1" || flag === "true";
}

/** Programs that write workbooks calculate nothing. They save no result, or 0 with a request to recalculate. */
function formulaNotes(formulas: readonly Formula[], recalculates: boolean, name: string): string[] {
  const arePlaceholders = recalculates && formulas.every(({ result }) => result === "0");
  const cells = formulas.filter(({ result }) => arePlaceholders || result === undefined).map(({ cell }) => cell);
  if (cells.length === 0) return [];
  const more = cells.length > MAX_NAMED_CELLS ? ` and ${cells.length - MAX_NAMED_CELLS} more` : "";
  const problem = arePlaceholders
    ? "seem never to have been calculated, and show 0"
    : "have no saved result, and are empty";
  return [
    `Formulas in ${name} ${problem}: ${cells.slice(0, MAX_NAMED_CELLS).join(", ")}${more}. Open it in a spreadsheet program and save it again.`,
  ];
}

function walkXml(bytes: Uint8Array | undefined, visit: Visit, budget: Budget): void {
  const names: string[] = [];
  const attributeSets: Attributes[] = [];
  let text = "";
  const handler = {
    onopentag(name: string, attributes: Attributes): void {
      budget.spend(4);
      checkDepth(names.push(name.slice(name.indexOf(":") + 1)), "XML is");
      attributeSets.push(attributes);
      text = "";
    },
    ontext(piece: string): void {
      text += piece;
    },
    onclosetag: (): void => visit(names.pop() ?? "", attributeSets.pop() ?? {}, text, names),
  };
  if (bytes) new Parser(handler, { xmlMode: true }).end(decodeText(bytes).text);
}

function readRows(
  path: string,
  walk: Walk,
  formats: readonly CellFormat[],
  budget: Budget,
): { rows: Cell[][]; formulas: Formula[] } {
  const shared: string[] = [];
  let text = "";
  // A phonetic guide repeats the cell's text.
  const gather: Visit = (tag, _attributes, piece, around) => {
    if ((tag === "t" || tag === "v") && around.at(-1) !== "rPh") text += piece.replaceAll("_x000D_", "");
  };
  walk("xl/sharedStrings.xml", (...visited) => {
    gather(...visited);
    if (visited[0] === "si") [shared[shared.length], text] = [text, ""];
  });

  const formulas: Formula[] = [];
  let isFormula = false;
  let hasValue = false;
  const rows: Cell[][] = [];
  let row: Cell[] = [];
  walk(path, (tag, attributes, piece, around) => {
    gather(tag, attributes, piece, around);
    if (tag === "f") isFormula = around.at(-1) === "c";
    if (tag === "v") hasValue = true;
    if (tag === "c") {
      // Only a formula of text can have the empty text as its result.
      const isSaved = text !== "" || (hasValue && attributes.t === "str");
      if (isFormula)
        formulas.push({ cell: attributes.r ?? `row ${rows.length + 1}`, result: isSaved ? text : undefined });
      const column = [...(/^[A-Z]{1,3}/.exec(attributes.r ?? "")?.[0] ?? "")].reduce(
        (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
        0,
      );
      budget.spend(column - row.length);
      while (row.length < column - 1) row.push("");
      row.push(
        attributes.t === "s"
          ? (shared[Number(text)] ?? "")
          : cellValue(text, attributes.t, formats[Number(attributes.s ?? 0)]),
      );
      text = "";
      isFormula = false;
      hasValue = false;
    } else if (tag === "row") {
      // Rows that were never used are not stored; one stands for them all.
      if (Number(attributes.r) > rows.length + 1) rows.push([]);
      rows.push(row);
      row = [];
    }
  });
  return { rows, formulas };
}

/** One for each cell style. */
function readFormats(walk: Walk, countsFrom1904: boolean): CellFormat[] {
  const custom = new Map<string, string>();
  const formats: CellFormat[] = [];
  walk("xl/styles.xml", (tag, { numFmtId = "0", formatCode = "" }, _text, around) => {
    if (tag === "numFmt" && around.at(-1) === "numFmts") custom.set(numFmtId, formatCode);
    if (tag !== "xf" || around.at(-1) !== "cellXfs") return;
    // A workbook can have thousands of styles that no cell of this sheet uses.
    let format: CellFormat | undefined;
    formats.push((number) => {
      format ??= cellFormat(Number(numFmtId), custom.get(numFmtId), countsFrom1904);
      return format(number);
    });
  });
  return formats;
}

function cellValue(text: string, type: string | undefined, format: CellFormat | undefined): Cell {
  if (text === "") return text;
  if (type === "b") return text === "1";
  if ((type ?? "n") !== "n") return text;
  // Excel shows 15 digits; the rest is binary noise.
  const number = Number(Number(text).toPrecision(15));
  return format && Number.isFinite(number) ? format(number) : number;
}

import { Parser } from "htmlparser2";
import { type Budget, checkDepth } from "../budget.js";
import { quote } from "../diagnostics.js";
import { decodeText } from "../kernel.js";
import { resolvePath } from "./paths.js";
import type { Cell } from "./sheet.js";
import { unreadable, unzip } from "./zip.js";

type Attributes = Record<string, string>;
/** Called as each element closes, with its text and the names of the elements around it. */
type Visit = (name: string, attributes: Attributes, text: string, around: readonly string[]) => void;
type Walk = (path: string, visit: Visit) => void;

const DAY_MS = 86_400_000;
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id !== 48 && id !== 49);

/** The first visible sheet. A formula gives its saved result, and a date its ISO form. */
export function readXlsx(bytes: Uint8Array, name: string, budget: Budget): { rows: Cell[][]; notes: string[] } {
  try {
    const entries = unzip(bytes, name, budget);
    const walk: Walk = (path, visit) => walkXml(entries.get(path), visit, budget);
    const sheets: Attributes[] = [];
    let epoch = Date.UTC(1899, 11, 30);
    walk("xl/workbook.xml", (tag, attributes) => {
      if (tag === "sheet" && !/hidden/i.test(attributes.state ?? "")) sheets.push(attributes);
      if (tag === "workbookPr" && /^(1|true)$/.test(attributes.date1904 ?? "")) epoch = Date.UTC(1904, 0, 1);
    });
    const id = Object.entries(sheets[0] ?? {}).find(([key]) => key.endsWith(":id"))?.[1];
    let path = "";
    walk("xl/_rels/workbook.xml.rels", (_tag, { Id, Target }) => {
      if (Target && Id === id) path = resolvePath("xl/workbook.xml", Target).replace(/^\//, "");
    });
    if (!entries.has(path)) throw new Error("it has no worksheet");
    const note = `Only the first of the ${sheets.length} sheets of ${name} is read: ${quote(sheets[0]?.name ?? "")}. Save any other as its own file.`;
    return { rows: readRows(path, walk, epoch, budget), notes: sheets.length > 1 ? [note] : [] };
  } catch (error) {
    throw unreadable(name, "XLSX", error);
  }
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

function readRows(path: string, walk: Walk, epoch: number, budget: Budget): Cell[][] {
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

  const formats = readFormats(walk);
  const rows: Cell[][] = [];
  let row: Cell[] = [];
  walk(path, (tag, attributes, piece, around) => {
    gather(tag, attributes, piece, around);
    if (tag === "c") {
      const column = [...(/^[A-Z]{1,3}/.exec(attributes.r ?? "")?.[0] ?? "")].reduce(
        (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
        0,
      );
      budget.spend(column - row.length);
      while (row.length < column - 1) row.push("");
      row.push(
        attributes.t === "s"
          ? (shared[Number(text)] ?? "")
          : cellValue(text, attributes.t, formats[Number(attributes.s ?? 0)], epoch),
      );
      text = "";
    } else if (tag === "row") {
      // Rows that were never used are not stored; one stands for them all.
      if (Number(attributes.r) > rows.length + 1) rows.push([]);
      rows.push(row);
      row = [];
    }
  });
  return rows;
}

/** For each cell style: `date`, or its number format. */
function readFormats(walk: Walk): string[] {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  walk("xl/styles.xml", (tag, { numFmtId = "0", formatCode = "" }, _text, around) => {
    if (tag === "numFmt") custom.set(numFmtId, formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
    if (tag !== "xf" || around.at(-1) !== "cellXfs") return;
    const code = custom.get(numFmtId);
    formats.push(
      (code === undefined ? isBuiltInDate(Number(numFmtId)) : /[dmyhs]/i.test(code)) ? "date" : (code ?? ""),
    );
  });
  return formats;
}

function cellValue(text: string, type: string | undefined, format: string | undefined, epoch: number): Cell {
  if (type === "b") return text === "1";
  if ((type ?? "n") !== "n" || text === "") return text;
  // Excel shows 15 digits; the rest is binary noise.
  const number = Number(Number(text).toPrecision(15));
  if (format && /^00+$/.test(format) && number >= 0) return String(number).padStart(format.length, "0");
  const date = new Date(epoch + Math.round((number * DAY_MS) / 1_000) * 1_000);
  if (format !== "date" || Number.isNaN(date.getTime())) return number;
  const [day = "", time = ""] = date.toISOString().slice(0, -5).split("T");
  if (number < 1) return time;
  return Number.isInteger(number) ? day : `${day} ${time}`;
}

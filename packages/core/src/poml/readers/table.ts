import type { Budget } from "../budget.js";
import { parseJson } from "../components/props.js";
import { Refusal } from "../kernel.js";
import { rejectLegacyOffice, signatureOf, textOfFile } from "./bytes.js";
import { type Sheet, toSheet } from "./sheet.js";

/** JSON gives its data as it is; the other formats have a header row. */
export async function readTable(
  bytes: Uint8Array,
  format: string,
  name: string,
  budget: Budget,
): Promise<Sheet | { data: unknown }> {
  rejectLegacyOffice(bytes, name, ".xlsx or .csv");
  if (signatureOf(bytes).startsWith("PK\x03\x04")) {
    const { rows, notes } = (await import("./xlsx.js")).readXlsx(bytes, name, budget);
    const sheet = toSheet(rows, name, budget);
    return { ...sheet, notes: [...notes, ...sheet.notes] };
  }
  if (format === "excel") {
    throw new Refusal(
      "unsupported-format",
      `${name} is not an .xlsx workbook, and legacy .xls is not supported.`,
      "Save it as .xlsx or .csv.",
    );
  }
  const text = textOfFile(bytes, name);
  if (format === "json") return { data: parseJson(text, name) };
  if (format === "jsonl") {
    return {
      data: text.split("\n").flatMap((line, at) => (line.trim() ? [parseJson(line, `Line ${at + 1} of ${name}`)] : [])),
    };
  }
  return toSheet((await import("./csv.js")).readCsv(text, format === "tsv" ? "\t" : ",", name, budget), name, budget);
}

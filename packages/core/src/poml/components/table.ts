import type { Budget } from "../budget.js";
import { extensionOf, resolvePath } from "../readers/paths.js";
import type { Sheet } from "../readers/sheet.js";
import { exactNumber } from "../scalars.js";
import { type Dictionary, isDictionary, kindOf, own, toData, toText, tryJson } from "../values.js";
import { later } from "./lower.js";
import { outlineNode, type Setting, type Styled } from "./lowering.js";
import { type Column, isSerializer, type Outline, type Table } from "./outline.js";
import { badAttribute, required } from "./props.js";
import { selectFrom } from "./table-selection.js";

const PARSERS: Readonly<Record<string, string>> = {
  csv: "csv",
  tsv: "tsv",
  xls: "excel",
  xlsx: "excel",
  xlsm: "excel",
  json: "json",
  jsonl: "jsonl",
  ndjson: "jsonl",
};

export function lowerTable(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const { records, parser = "auto" } = props;
  const { session, reporter } = setting.lowering;
  if (records !== undefined && typeof records !== "string") return lowerRecords(records, element, setting);

  const path =
    records === undefined ? resolvePath(at.source.file, required(props.src, "records or src", "table")) : undefined;
  const format = parser === "auto" ? own(PARSERS, extensionOf(path ?? "")) : parser;
  if (format === undefined) {
    const problem = path ? `The format of ${path} is not known.` : "records is text, and not a valid JSON array.";
    throw badAttribute(problem, 'Name its format with parser="csv", "tsv", "json", "jsonl" or "excel".');
  }
  const read = async (): Promise<Sheet | { data: unknown }> => {
    const bytes = path ? await session.bytes(path) : new TextEncoder().encode(records);
    session.budget.spend(path ? bytes.length / 16 : bytes.length + 1_000);
    return (await import("../readers/table.js")).readTable(bytes, format, path ?? "records", session.budget);
  };
  return later(
    element,
    setting,
    () => (path ? session.loads.get(`table ${format} ${path}`, read) : read()),
    (loaded) => {
      if ("data" in loaded) return lowerRecords(loaded.data, element, setting);
      for (const note of loaded.notes) reporter.warn(at, "table-layout", note, note);
      if (loaded.columns.length === 0)
        reporter.warn(at, "no-text", `${path ?? "records"} has no rows. Check that it was saved whole.`);
      if (props.columns !== undefined) {
        reporter.warn(at, "ignored-attribute", "columns is ignored, as the file has a header. Use selectedColumns.");
      }
      const isTyped = isSerializer(setting.syntax) && format !== "excel";
      return lowerSelection(isTyped ? withTypedColumns(loaded, session.budget) : loaded, true, element, setting);
    },
  );
}

function lowerRecords(given: unknown, element: Styled, setting: Setting): Outline[] {
  const { budget } = setting.lowering.session;
  const fix = "Give an array of objects, or an array of arrays.";
  if (!Array.isArray(given)) throw badAttribute(`A table's records are ${kindOf(given)}.`, fix);
  const fields = new Set<string>();
  const records = Array.from(given, (record: unknown): Dictionary => {
    if (!isDictionary(record) && !Array.isArray(record))
      throw badAttribute(`A table's record is ${kindOf(record)}.`, fix);
    const keys = Object.keys(record);
    budget.spend(2 + keys.length);
    for (const key of keys) fields.add(key);
    return { ...record };
  });
  const isGrid = given.length > 0 && given.every(Array.isArray);
  const declared = element.props.columns === undefined ? undefined : readColumns(element.props.columns, budget);
  const columns = declared ?? [...fields].map((field) => ({ field, header: isGrid ? `Column ${field}` : field }));
  return lowerSelection({ columns, records }, isGrid || declared !== undefined, element, setting);
}

function readColumns(given: unknown, budget: Budget): Column[] {
  const data = toData(given, budget);
  return (Array.isArray(data) ? data : [data]).map((entry: unknown) => {
    const column = typeof entry === "string" ? { field: entry } : entry;
    if (!isDictionary(column) || column.field === undefined) {
      throw badAttribute("A column has no field.", 'Give columns as [{"field": "key", "header": "Title"}].');
    }
    return { ...column, field: toText(column.field, budget), header: toText(column.header ?? column.field, budget) };
  });
}

/** A column of text becomes numbers, booleans or JSON only when every cell would print just as it was written. */
function withTypedColumns({ columns, records }: Table, budget: Budget): Table {
  budget.spend(columns.length * records.length * 8);
  const typed = (cell: unknown): unknown => {
    const value =
      exactNumber(String(cell)) ?? (/^(true$|false$|[[{])/.test(String(cell)) ? tryJson(String(cell)) : undefined);
    return value === undefined ? cell : value;
  };
  const fields = columns
    .map(({ field }) => field)
    .filter((field) => records.every((row) => typeof typed(row[field]) !== "string"));
  const retyped = records.map((row) => ({
    ...row,
    ...Object.fromEntries(fields.map((field) => [field, typed(row[field])])),
  }));
  return { columns, records: retyped };
}

function lowerSelection(whole: Table, hasColumns: boolean, element: Styled, setting: Setting): Outline[] {
  const { budget } = setting.lowering.session;
  const table = selectFrom(whole, element.props, budget);
  if (isSerializer(setting.syntax)) {
    return [outlineNode({ tag: "data", value: toData(hasColumns ? table : table.records, budget) }, element)];
  }
  return table.columns.length === 0 ? [] : [outlineNode({ tag: "table", table }, element)];
}

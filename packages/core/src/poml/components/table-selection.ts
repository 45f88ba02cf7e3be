import type { Budget } from "../budget.js";
import { didYouMean, quote } from "../diagnostics.js";
import { Refusal } from "../kernel.js";
import { kindOf, own } from "../values.js";
import type { Column, Table } from "./outline.js";
import type { Props } from "./props.js";
import { select, selectedPositions } from "./slice.js";

const MORE = "...";

/** Columns, then records, then the two maximums. */
export function selectFrom(table: Table, props: Props, budget: Budget): Table {
  budget.spend(table.records.length / 4 + table.columns.length);
  if (table.columns.length === 0) return table;
  const gap = { field: MORE, header: MORE };
  const columns = keepEnds(chooseColumns(table, props.selectedColumns), props.maxColumns, gap);
  const positions = keepEnds(
    selectedPositions(props.selectedRecords, table.records.length, "selectedRecords"),
    props.maxRecords,
    -1,
  );
  budget.spend(positions.length * (1 + columns.length));
  const isWhole = columns === table.columns;
  const addsIndex = !table.columns.some(({ field }) => field === "index");
  const records = positions.map((position) => {
    const record = table.records[position];
    if (record && isWhole) return record;
    const cell = (column: Column): unknown => {
      if (!record || column === gap) return MORE;
      return addsIndex && column.field === "index" ? position : own(record, column.field);
    };
    return Object.fromEntries(columns.map((column) => [column.field, cell(column)]));
  });
  return { columns, records };
}

function chooseColumns({ columns }: Table, selection: unknown): readonly Column[] {
  if (selection === undefined) return columns;
  const index = { field: "index", header: "Index" };
  const byField = new Map([index, ...columns].map((column) => [column.field, column]));
  if (selection === "+index") return byField.get("index") === index ? [index, ...columns] : columns;
  const named = typeof selection === "string" && !/^[-\d: ]+$/.test(selection) ? [selection] : selection;
  if (!Array.isArray(named)) return select(columns, named, "selectedColumns");
  return named.flatMap((field: unknown) => {
    const name = typeof field === "object" ? kindOf(field) : String(field);
    const column = byField.get(name) ?? (typeof field === "number" ? columns.at(field) : undefined);
    if (column) return column;
    const fix = didYouMean(name, byField.keys()) || `It has: ${[...byField.keys()].slice(0, 30).join(", ")}.`;
    throw new Refusal("unknown-column", `The table has no column ${quote(name)}.`, fix);
  });
}

/** The first and last items, with `gap` in place of those between. */
function keepEnds<Item>(items: readonly Item[], most: number | undefined, gap: Item): readonly Item[] {
  if (most === undefined || items.length <= most) return items;
  return [...items.slice(0, Math.ceil(most / 2)), gap, ...items.slice(items.length - Math.floor(most / 2))];
}

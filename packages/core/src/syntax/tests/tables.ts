// Tables of cases: a loop over a list, or the rows of a parameterized test.
import { allCode, argumentsOf, type Code, lastName, stringValue } from "../code.js";
import type { Scope } from "./scope.js";
import { isRecord, literal, makeValue, textOf, type Value } from "./values.js";

export interface Table {
  rows: Value[];
  /** Gives the names in a row's scope their values. */
  bind(scope: Scope, row: Value): void;
}

const MOST_COMBINATIONS = 1000;
/** The name of a row that is made of one row from each of several tables. */
export const COMBINATION = "combination";
const ROW_ANNOTATIONS = ["InlineData", "TestCase", "DataRow", "case", "test_case", "TestWith"];
const PROVIDERS = ["MethodSource", "dataProvider", "DataProvider"];

/** Undefined unless the list is written out. */
export function rowsOf(list: Value | undefined): Value[] | undefined {
  if (list?.kind !== "list" || (list.parts.length === 0 && !list.isConstant)) return undefined;
  if (list.parts.some(({ name }) => /spread|splat/.test(name))) return undefined;
  return list.parts.map((row) => ({ ...row, isRow: true }));
}

/** A row is one value for a single name, and is spread over several. */
export function tableOf(rows: Value[], targets: readonly Code[], alwaysSpreads = false): Table {
  return {
    rows,
    bind(scope, row) {
      const isTuple = row.kind === "list" && !isRecord(row) && (alwaysSpreads || targets.length > 1);
      const cells = isTuple || row.kind === "pair" ? row.parts : [row];
      for (const [at, target] of targets.entries()) {
        const cell = cells[at];
        scope.bind(target, cell && { ...cell, isRow: true });
      }
    },
  };
}

/** A loop's variables. Go's first is the index or key, and PHP's single one is the value. */
export function loopTable(rows: Value[], variables: Code, language: string): Table {
  const targets = variables.kind === "list" || variables.kind === "other" ? variables.parts : [variables];
  const isKeyed = rows[0]?.kind === "pair";
  if (language === "go" && !isKeyed) return tableOf(rows, targets.slice(1));
  if (language === "php" && isKeyed && targets.length === 1) return tableOf(rows.map(withoutTitle), targets);
  return isKeyed ? tableOf(rows, targets) : tableOf(rows, [variables]);
}

function withoutTitle(row: Value): Value {
  return (row.kind === "pair" && row.parts[1]) || row;
}

/** Jest's tagged template: a line of names, then the values. */
function templateRows({ parts, node }: Code, scope: Scope): Value[] {
  const names = (stringValue(parts[0]) ?? "").split("|").map((name) => literal(node, `"${name.trim()}"`));
  const cells = parts.filter((part) => !/^"[\s|]*"$/.test(part.name)).slice(1);
  return Array.from({ length: Math.floor(cells.length / names.length) }, (_, row) => {
    const own = cells.slice(row * names.length, (row + 1) * names.length);
    const pairs = own.map((cell, at) =>
      makeValue("pair", cell.node, [...names.slice(at, at + 1), scope.resolve(cell)]),
    );
    return { ...makeValue("list", own[0]?.node ?? node, pairs), isRow: true };
  });
}

/** The table of `test.each(rows)`, `test.for(rows)` and Pest's `with(rows)`. */
export function eachTable(name: string, source: Code | undefined, test: Code, scope: Scope): Table[] {
  const rows = source?.kind === "template" ? templateRows(source, scope) : rowsOf(source && scope.resolve(source));
  const targets = test.patterns ?? [];
  if (!rows) return [];
  return [name === "for" ? tableOf(rows, targets.slice(0, 1)) : tableOf(rows.map(withoutTitle), targets, true)];
}

function csvRow(row: Value): Value {
  const cells = (textOf(row) ?? "").split(",").map((cell) => cell.trim());
  const values = cells.map((cell) => literal(row.node, /^(-?[\d.]+|true|false)$/.test(cell) ? cell : `"${cell}"`));
  return makeValue("list", row.node, values);
}

function providedRows(name: string, scope: Scope): Value[] | undefined {
  const provider = scope.helper(name)?.code;
  const yields = provider ? allCode(provider).filter(({ node }) => node.type === "yield_expression") : [];
  if (yields.length > 0) return yields.flatMap(({ parts }) => parts.map((row) => scope.resolve(row)));
  return rowsOf(provider && scope.action(provider));
}

/** The tables that a test function's annotations give it. */
export function annotationTables(test: Code, scope: Scope): Table[] {
  const annotations = test.annotations ?? [];
  const targets = test.patterns ?? [];
  const listed = annotations
    .filter((annotation) => ROW_ANNOTATIONS.includes(lastName(annotation)))
    .map((annotation) => {
      const cells = argumentsOf(annotation).map((cell) => scope.resolve(cell));
      return (lastName(annotation) === "TestWith" && cells[0]) || makeValue("list", annotation.node, cells);
    });
  const others = annotations.flatMap((annotation): Table[] => {
    const name = lastName(annotation);
    const [first, second] = argumentsOf(annotation).map((arg) => withoutTitle(scope.resolve(arg)));
    if (name === "parametrize" && first) {
      const names = textOf(first)?.split(",") ?? first.parts.map((part) => textOf(part) ?? "");
      const columns = names.map((column) => makeValue("name", first.node, [], column.trim()));
      const rows = rowsOf(second)?.map(withoutOptions(columns.length));
      return rows ? [tableOf(rows, columns)] : [];
    }
    const provided = PROVIDERS.includes(name) ? providedRows(textOf(first) ?? test.name, scope) : undefined;
    const rows = name === "ValueSource" ? rowsOf(first) : name === "CsvSource" ? rowsOf(first)?.map(csvRow) : provided;
    return rows ? [tableOf(rows.map(withoutTitle), targets, true)] : [];
  });
  return listed.length > 0 ? [tableOf(listed, targets, true), ...others] : others;
}

/** `pytest.param(1, id="one")` is the row `1`. */
function withoutOptions(columns: number): (row: Value) => Value {
  return (row) => {
    if (row.kind !== "list" || !row.node.text.startsWith("pytest.param")) return row;
    const cells = row.parts.filter(({ kind }) => kind !== "pair");
    return (columns === 1 && cells[0]) || makeValue("list", row.node, cells);
  };
}

/** Ruby spreads a row over a block's parameters. Elsewhere the second one is the index. */
export function iteratorTable(rows: Value[], { patterns = [], node }: Code, language: string): Table {
  const implicit: Code = { kind: "name", name: "it", parts: [], node };
  return tableOf(rows, language === "ruby" ? patterns : [patterns[0] ?? implicit]);
}

/** A test with several tables runs for every combination. When those are too many, each table is taken alone. */
export function combined(tables: readonly Table[]): readonly Table[] {
  const count = tables.reduce((product, { rows }) => product * rows.length, 1);
  if (tables.length < 2 || count === 0 || count > MOST_COMBINATIONS) return tables;
  let combinations: Value[][] = [[]];
  for (const { rows } of tables) combinations = combinations.flatMap((cells) => rows.map((row) => [...cells, row]));
  const rows = combinations.flatMap((cells) => (cells[0] ? makeValue("other", cells[0].node, cells, COMBINATION) : []));
  const bind: Table["bind"] = (scope, { parts }) => {
    for (const [at, row] of parts.entries()) tables[at]?.bind(scope, row);
  };
  return [{ rows, bind }];
}

import type { Assertion } from "./assertions.js";
import type { Bindings } from "./bindings.js";
import { flat, partsOf, written } from "./syntax.js";
import type { Language, Token } from "./tokens.js";

const ROW_LABEL = /^(name|desc|description|title|id|marks)$/;

/** Without its label, which may be reworded. */
function rowValues(row: readonly Token[]): Token[] {
  const isLabel = ([key, mark]: Token[]): boolean => ROW_LABEL.test(key?.text ?? "") && /^[:=]$/.test(mark?.text ?? "");
  const cells = row.findLast(({ kind }) => kind === "group")?.inner ?? [];
  return flat(
    partsOf(cells)
      .filter((cell) => !isLabel(cell))
      .flat(),
  );
}

/** The rows of the tables that a statement loops over or hands to a parameterized test. They hold expected values. */
export function rowsIn(statement: readonly Token[], language: Language, bindings: Bindings): Assertion[] {
  const tables = statement.flatMap((token, at): (readonly Token[])[] => {
    const [before, after] = [statement[at - 1]?.text, statement[at + 1]];
    if (before === "." && /^(each|for|parametrize)$/.test(token.text))
      return [partsOf(after?.inner ?? []).at(token.text === "parametrize" ? 1 : 0) ?? []];
    if (after?.text === "." && statement[at + 2]?.text === "forEach") return [[token]];
    if (token.text !== "for" || before === ".") return [];
    const header = after?.text === "(" && language === "js" ? after.inner : statement.slice(at, -1);
    return [
      header.slice(header.findIndex(({ text }) => /^(of|in|range)$/.test(text)) + 1).filter(({ text }) => text !== ":"),
    ];
  });
  return tables.flatMap((table) => {
    const value = (table.length === 1 && bindings(table[0]?.text ?? "")?.written) || table;
    const list =
      language === "go"
        ? value.findLast(({ text }) => text === "{")
        : value.find(({ text }, at) => text === "[" && value[at - 1]?.kind !== "word");
    const rows = partsOf(list?.inner ?? []).filter((row) => row.some(({ kind }) => kind === "group"));
    return rows.map((row) => ({
      text: written(row),
      line: row[0]?.line,
      isRow: true,
      subject: [],
      named: "",
      expected: rowValues(row),
      guards: 0,
    }));
  });
}

import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@plumbline/server-kit/node";
import { parse, TomlError } from "smol-toml";
import { type Format, type KeyPath, lineEnding, type Settings, valueAt } from "./format.js";

interface Statement {
  text: string;
  /** The table that it opens or lies in. */
  table: readonly string[];
  isHeader: boolean;
  /** Absent for a header, a comment or a blank line. */
  key?: string | undefined;
}

function tryParse(text: string): Settings | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

function firstPath(value: unknown): string[] {
  const [entry] = isRecord(value) ? Object.entries(value) : [];
  return entry ? [entry[0], ...firstPath(entry[1])] : [];
}

/** A statement ends at the first line end where the parser accepts it, so brackets in a long string mislead nothing. */
function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let [pending, table] = ["", [] as readonly string[]];
  for (const line of text.split(/(?<=\n)/)) {
    pending += line;
    const parsed = tryParse(pending);
    if (!parsed) continue;
    const isHeader = pending.trimStart().startsWith("[");
    if (isHeader) table = firstPath(parsed);
    statements.push({ text: pending, table, isHeader, key: isHeader ? undefined : firstPath(parsed)[0] });
    pending = "";
  }
  return statements;
}

function isWithin(table: readonly string[], path: KeyPath): boolean {
  return path.every((key, index) => table[index] === key);
}

// JSON's strings, and lists of them, are TOML's too.
function assignment(key: string, value: unknown, eol: string): string {
  return `${key} = ${Array.isArray(value) ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]` : JSON.stringify(value)}${eol}`;
}

export const toml: Format = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof TomlError ? new Error(`${error.message.split("\n")[0]} on line ${error.line}`) : error;
    }
  },

  merge(text, path, fields) {
    const eol = lineEnding(text);
    const present = valueAt(toml.parse(text), path);
    const changed = Object.entries(fields).filter(([key, value]) => !isDeepStrictEqual(valueAt(present, [key]), value));
    if (changed.length === 0) return text;
    const lines = changed.map(([key, value]) => assignment(key, value, eol)).join("");
    const ended = text.replace(/[^\n]$/, `$&${eol}`);
    if (present === undefined) return `${ended}${ended && eol}[${path.join(".")}]${eol}${lines}`;

    return statementsOf(ended)
      .map((statement) => {
        if (!isDeepStrictEqual(statement.table, path)) return statement.text;
        if (statement.isHeader) return statement.text + lines;
        return changed.some(([key]) => key === statement.key) ? "" : statement.text;
      })
      .join("");
  },

  remove(text, path) {
    const statements = statementsOf(text);
    const opensOurs = (statement?: Statement): boolean =>
      Boolean(statement?.isHeader && isWithin(statement.table, path));
    const isOurs = (statement: Statement): boolean =>
      opensOurs(statement) || (statement.key !== undefined && isWithin([...statement.table, statement.key], path));
    return statements
      .filter(
        (statement, index) => !isOurs(statement) && !(statement.text.trim() === "" && opensOurs(statements[index + 1])),
      )
      .map((statement) => statement.text)
      .join("");
  },
};

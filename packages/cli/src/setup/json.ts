import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@plumbline/server-kit/node";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { type Format, type KeyPath, lineEnding, valueAt } from "./format.js";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

function nodeAt(text: string, path: KeyPath): Node | undefined {
  const tree = parseTree(text, [], LENIENT);
  return tree && findNodeAtLocation(tree, [...path]);
}

function setValue(text: string, path: KeyPath, value: unknown): string {
  const indent = /^([ \t]+)"/m.exec(text)?.[1] ?? "  ";
  const formattingOptions = {
    insertSpaces: indent[0] === " ",
    tabSize: indent[0] === " " ? indent.length : 4,
    eol: lineEnding(text),
  };
  // A new key goes first: after the last one it would come between that line and its comment.
  return applyEdits(text, modify(text, [...path], value, { formattingOptions, getInsertionIndex: () => 0 }));
}

function commaAfter(text: string, node: Node | undefined): number | undefined {
  if (!node) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** The library's own removal also takes the comments around a value. */
function cut(text: string, value: Node): string {
  const member = value.parent?.type === "property" ? value.parent : value;
  const [start, end] = [member.offset, member.offset + member.length];
  const siblings = member.parent?.children ?? [];
  const comma = commaAfter(text, member) ?? commaAfter(text, siblings[siblings.indexOf(member) - 1]) ?? -1;
  const withoutComma = (from: number, to: number): string =>
    comma >= from && comma < to ? text.slice(from, comma) + text.slice(comma + 1, to) : text.slice(from, to);

  const [before, after] = [withoutComma(0, start), withoutComma(end, text.length)];
  const restOfLine = /^[ \t]*\r?\n/.exec(after);
  const lineStart = before.lastIndexOf("\n") + 1;
  const hadOwnLines = restOfLine && before.slice(lineStart).trim() === "";
  return hadOwnLines ? before.slice(0, lineStart) + after.slice(restOfLine[0].length) : before + after;
}

export const json: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const settings: unknown = parse(text, errors, LENIENT);
    const [fault] = errors;
    if (fault)
      throw new Error(`${printParseErrorCode(fault.error)} on line ${text.slice(0, fault.offset).split("\n").length}`);
    if (settings !== undefined && !isRecord(settings)) throw new Error("it holds no object");
    return settings ?? {};
  },

  merge(text, path, fields) {
    const isBlank = nodeAt(text, []) === undefined;
    const base = isBlank ? `${text.replace(/[^\n]$/, `$&${lineEnding(text)}`)}{}${lineEnding(text)}` : text;
    const present = valueAt(json.parse(base), path);
    if (!isRecord(present)) return setValue(base, path, fields);
    return Object.entries(fields)
      .filter(([key, value]) => !isDeepStrictEqual(present[key], value))
      .reduce((edited, [key, value]) => setValue(edited, [...path, key], value), base);
  },

  remove(text, path) {
    const node = path.length > 0 ? nodeAt(text, path) : undefined;
    if (!node) return text;
    const edited = cut(text, node);
    const container = nodeAt(edited, path.slice(0, -1));
    const isEmpty = container && /^.\s*.$/.test(edited.slice(container.offset, container.offset + container.length));
    return isEmpty ? json.remove(edited, path.slice(0, -1)) : edited;
  },
};

// Expressions with local names replaced by what was assigned to them, so that a value is the same wherever it stands.
import { checksum } from "../../kernel/entry.js";
import { type Code, type CodeKind, keyOf, signatureOf, stringValue } from "../code.js";
import type { SyntaxNode } from "../tree.js";

const MAX_KEY_CHARS = 120;

export interface Value extends Code {
  parts: Value[];
  /** Equal for equal values. */
  key: string;
  /** The number of values in it. */
  size: number;
  /** It is made of literals alone, and nothing changes it. */
  isConstant: boolean;
  /** The variable or the row's field that it was read from. */
  alias?: string | undefined;
  /** It is a row of a table, or part of one. */
  isRow?: boolean;
}

const CONSTANT_KINDS: readonly CodeKind[] = ["literal", "list", "pair", "template"];

function shortKey(text: string): string {
  return text.length > MAX_KEY_CHARS ? `#${checksum(text)}${text.length}` : text;
}

export function isRecord({ kind, parts }: Code): boolean {
  return kind === "list" && parts.length > 0 && parts.every((part) => part.kind === "pair");
}

export function makeValue(kind: CodeKind, node: SyntaxNode, parts: Value[] = [], name = ""): Value {
  const keys = parts.map(({ key }) => key);
  if (isRecord({ kind, parts, name, node })) keys.sort();
  const isLeaf = kind === "name" || kind === "literal";
  const mayBeConstant = CONSTANT_KINDS.includes(kind) || kind === "operator";
  return {
    kind,
    name,
    parts,
    node,
    key: shortKey(isLeaf ? name : `${kind}:${name}(${keys.join(" ")})`),
    size: parts.reduce((sum, { size }) => sum + size, 1),
    isConstant: mayBeConstant && name !== "&" && parts.every(({ isConstant }) => isConstant),
  };
}

export function literal(node: SyntaxNode, name: string): Value {
  return makeValue("literal", node, [], name);
}

const functionValues = new WeakMap<Code, Value>();

/** A function is not looked into. */
export function functionValue(code: Code): Value {
  const value = functionValues.get(code) ?? makeValue("function", code.node, [], checksum(signatureOf(code)));
  functionValues.set(code, value);
  return value;
}

export function numberOf(value: Code | undefined): number | undefined {
  return value?.kind === "literal" && /^-?[\d.]/.test(value.name) && !Number.isNaN(Number(value.name))
    ? Number(value.name)
    : undefined;
}

/** A row's field or item. A field that a row leaves out is undefined. */
export function pick(from: Value, key: string | number): Value | undefined {
  if (from.kind !== "list") return undefined;
  const entry = from.parts.find((part) => keyOf(part) === String(key))?.parts[1];
  const found = entry ?? (typeof key === "number" ? from.parts[key] : undefined);
  if (found) return { ...found, isRow: true };
  return isRecord(from) && key !== "length" ? literal(from.node, "undefined") : undefined;
}

const FALSY = ["false", "null", "undefined", "0", '""'];

/** Undefined when only running the code would tell. */
export function truthOf(value: Value): boolean | undefined {
  const { kind, name, parts, isConstant } = value;
  if (kind === "literal") return isConstant ? !FALSY.includes(name) : undefined;
  if (kind !== "operator") return undefined;
  const [left, right] = parts;
  const truths = parts.map(truthOf);
  if (name === "!") return truths[0] === undefined ? undefined : !truths[0];
  if (name === "&&" || name === "||") {
    const decisive = name === "||";
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
  }
  if (!isConstant || !left || !right || !/^(===?|!==?|is|is not)$/.test(name)) return undefined;
  // In Go, a field that is left out has its type's zero value.
  const isUnset = left.name === "undefined" && truths[1] === false;
  return (isUnset || left.key === right.key) === /^(=|is$)/.test(name);
}

/** The value as it was written, with variables by name. */
export function labelOf(value: Value | undefined): string {
  if (!value) return "";
  if (value.alias || value.parts.length === 0) return value.alias ?? value.key;
  return shortKey(`${value.kind}:${value.name}(${value.parts.map(labelOf).join(" ")})`);
}

export function textOf(value: Value | undefined): string | undefined {
  return value?.isConstant ? stringValue(value) : undefined;
}

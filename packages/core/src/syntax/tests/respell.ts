// One spelling for each value: `"6 {}".format(unit)` and `f"6 {unit}"`, `60 * 1000` and `60000`, `len(a)` and `a.length`.
import { dottedName, lastName } from "../code.js";
import type { SyntaxNode } from "../tree.js";
import { literal, makeValue, numberOf, textOf, type Value } from "./values.js";

const LIST_MAKERS = new Set([
  ...["List.of", "Set.of", "Stream.of", "Arrays.asList", "asList", "Arguments.of", "arguments"],
  ...["ImmutableList.of", "Collections.singletonList", "singletonList", "Collections.emptyList", "emptyList"],
  ...["listOf", "setOf", "arrayOf", "vec", "dict", "pytest.param"],
]);
/** These give back their one argument, or what they are called on, as far as a test can tell. */
const WRAPPERS = new Set([
  ...["String.from", "Object.freeze", "Object.entries", "Array.from"],
  ...["list", "tuple", "frozenset", "dedent", "textwrap.dedent"],
]);
const CONVERSIONS = new Set(["to_string", "to_owned", "into", "as_str", "iter", "into_iter", "items", "freeze"]);
const LENGTHS = new Set(["length", "len", "size", "count", "Count", "Length"]);
const FORMATTERS = new Set(["fmt.Sprintf", "String.format", "string.Format", "sprintf", "format"]);
const MOST_SPREAD = 100;
const PLACEHOLDER = /\{\d*\}|%[sdv]/;
const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
};

function template(node: SyntaxNode, pieces: readonly Value[]): Value {
  const parts: Value[] = [];
  for (const piece of pieces.flatMap((one) => (one.kind === "template" ? one.parts : one))) {
    const [before, text] = [textOf(parts.at(-1)), textOf(piece) ?? (piece.isConstant ? numberOf(piece) : undefined)];
    if (text === undefined) parts.push(piece);
    else if (before !== undefined) parts[parts.length - 1] = literal(node, `"${before}${text}"`);
    else if (text !== "") parts.push(literal(node, `"${text}"`));
  }
  const [first = literal(node, '""')] = parts;
  return parts.length <= 1 && first.isConstant ? first : makeValue("template", node, parts);
}

function formatted(node: SyntaxNode, pattern: Value | undefined, values: readonly Value[]): Value | undefined {
  const texts = textOf(pattern)?.split(PLACEHOLDER);
  if (texts?.length !== values.length + 1) return undefined;
  return template(
    node,
    texts.flatMap((text, at) => [literal(node, `"${text}"`), ...values.slice(at, at + 1)]),
  );
}

export function lengthOf(value: Value): Value {
  return { ...makeValue("operator", value.node, [value], "length"), isConstant: false };
}

/** The items of a list that is spread, as in `pytest.param(*CASE)`, stand in its place. */
function listOf(node: SyntaxNode, items: readonly Value[]): Value {
  const spread = (item: Value): Value | Value[] => {
    const [list] = item.kind === "other" && /spread|splat/.test(item.name) ? item.parts : [];
    return list?.kind === "list" && list.parts.length > 0 && list.parts.length <= MOST_SPREAD ? list.parts : item;
  };
  return makeValue("list", node, items.flatMap(spread));
}

function respellCall(value: Value): Value | undefined {
  const { node } = value;
  const [callee, ...args] = value.parts;
  const [name, method] = [dottedName(value), lastName(value)];
  const object = callee?.kind === "member" ? callee.parts[0] : undefined;
  const [only] = args.length === 1 ? args : [];
  if (LIST_MAKERS.has(name)) return listOf(node, args);
  if (only && WRAPPERS.has(name)) return only;
  if (only && !object && LENGTHS.has(name)) return lengthOf(only);
  if (object && args.length === 0 && LENGTHS.has(method)) return lengthOf(object);
  if (object?.isConstant && args.length === 0 && CONVERSIONS.has(method)) return object;
  if (FORMATTERS.has(name)) return formatted(node, args[0], args.slice(1));
  if (method === "format" || method === "formatted") return formatted(node, object, args);
  if (method !== "join" || object?.kind !== "list" || !object.isConstant || !only) return undefined;
  return template(node, object.parts.flatMap((item) => [only, item]).slice(1));
}

function respellOperator({ node, name, parts: [left, right] }: Value): Value | undefined {
  if (!left || !right) return undefined;
  const [a, b] = [left, right].map((side) => (side.isConstant ? numberOf(side) : undefined));
  if (a !== undefined && b !== undefined) {
    const result = ARITHMETIC[name]?.(a, b);
    return Number.isSafeInteger(result) ? literal(node, String(result)) : undefined;
  }
  const hasText = [left, right].some((side) => side.kind === "template" || textOf(side) !== undefined);
  if (hasText && (name === "+" || name === ".")) return template(node, [left, right]);
  return name === "%" ? formatted(node, left, right.kind === "list" ? right.parts : [right]) : undefined;
}

export function respelled(value: Value): Value {
  const [object] = value.parts;
  if (value.kind === "template") return template(value.node, value.parts);
  if (value.kind === "call") return respellCall(value) ?? value;
  if (value.kind === "operator") return respellOperator(value) ?? value;
  return value.kind === "member" && object && LENGTHS.has(value.name) ? lengthOf(object) : value;
}

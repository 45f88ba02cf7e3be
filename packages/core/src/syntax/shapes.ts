// The builders that the languages' tables are made of. A string argument names a child, by its field or its type.
import type { Code, CodeKind } from "./code.js";
import type { Read, Shape } from "./language.js";
import { parametersIn } from "./parameters.js";
import type { SyntaxNode } from "./tree.js";

const OPERATORS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
]);
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r" };

export function make(kind: CodeKind, node: SyntaxNode, parts: Code[] = [], name = ""): Code {
  return { kind, name, parts, node };
}

export function text(node: SyntaxNode, value: string): Code {
  return make("literal", node, [], `"${value}"`);
}

/** A missing child, as in a half-written file, is an empty block. */
export function part(node: SyntaxNode, read: Read, ...names: string[]): Code {
  const child = node.child(...names);
  return child ? read(child) : make("block", node);
}

/** Gives the same shape to several types of node. */
export function each(types: readonly string[], shape: Shape): Record<string, Shape> {
  return Object.fromEntries(types.map((type) => [type, shape]));
}

/** All the children, or the named ones in the order given. */
export function as(kind: CodeKind, ...names: string[]): Shape {
  return (node, read) =>
    make(kind, node, names.length > 0 ? names.map((name) => part(node, read, name)) : node.namedChildren.map(read));
}

export const name: Shape = (node) => make("name", node, [], node.text);

/** A wrapper that means no more than what it holds. Several children are a list. */
export const inner: Shape = (node, read) => {
  const [only, ...more] = node.namedChildren;
  return only && more.length === 0 ? read(only) : as("list")(node, read);
};

export function only(index: number): Shape {
  return (node, read) => {
    const child = node.namedChildren.at(index);
    return child ? read(child) : make("block", node);
  };
}

export const operator: Shape = (node, read) => {
  const tokens = node.children.filter(({ isNamed }) => !isNamed).map(({ type }) => type);
  const symbol = tokens.includes("[") ? "[]" : tokens.join(" ");
  const operands = node.namedChildren.map(read);
  const [first] = operands;
  const isNegative = symbol === "-" && operands.length === 1 && first?.kind === "literal";
  if (isNegative) return make("literal", node, [], `-${first.name}`);
  return make("operator", node, operands, OPERATORS.get(symbol) ?? symbol);
};

export function memberOf(node: SyntaxNode, object: Code | undefined, member: Code): Code {
  return object ? make("member", node, [object], member.name) : member;
}

/** The first child is the object, and the last the member. */
export const member: Shape = (node, read) => {
  const [object, last] = [node.namedChildren[0], node.namedChildren.at(-1)];
  if (!object || !last) return name(node, read);
  return object === last ? read(last) : memberOf(node, read(object), read(last));
};

export function callOf(node: SyntaxNode, callee: Code, args: Code[]): Code {
  return make("call", node, [callee, ...args], node.child("new") ? "new" : "");
}

export function argumentsIn(node: SyntaxNode, read: Read, ...names: string[]): Code[] {
  const list = node.child(...names);
  return list?.namedChildren.map(read) ?? [];
}

/** `receiver` is for grammars whose calls hold the object themselves. */
export function call(callee: string, args: string, receiver = ""): Shape {
  return (node, read) => {
    const object = node.child(receiver);
    const first = node.child(callee) ?? node.namedChildren[0];
    const target = memberOf(node, object && read(object), first ? read(first) : name(node, read));
    return callOf(node, target, argumentsIn(node, read, args));
  };
}

/** An argument, which is a pair when it has a name. */
export const argument: Shape = (node, read) => (node.namedChildren.length === 2 ? as("pair") : inner)(node, read);

function typeIn(node: SyntaxNode, ...names: string[]): string | undefined {
  return node.child(...names)?.text.replace(/^:\s*/, "");
}

export function assign(target: string, value: string): Shape {
  return (node, read) => {
    const parts = [node.child(target), node.child(value)].flatMap((child) => (child ? read(child) : []));
    return { ...make("assign", node, parts), type: typeIn(node, "type") };
  };
}

/** For grammars in which the value has no field, and is whatever follows `=`. */
export const declarator: Shape = (node, read) => {
  const at = node.children.findIndex(({ type }) => type === "=");
  const target = node.child("name", "variable_declaration") ?? node.namedChildren[0];
  const value = at === -1 ? undefined : node.children.slice(at).find((child) => child.isNamed && !child.isComment);
  return make(
    "assign",
    node,
    [target, value].flatMap((child) => (child ? read(child) : [])),
  );
};

export const branch: Shape = (node, read) => {
  const condition = node.child("condition");
  const others = node.namedChildren.filter((child) => child !== condition && child.field !== "initializer");
  return make("if", node, [part(node, read, "condition"), ...others.map(read)]);
};

/** What is caught is any child before the body. */
export const handler: Shape = (node, read) => {
  const parts = node.namedChildren.map(read);
  const body = parts.at(-1)?.kind === "block" ? parts.pop() : undefined;
  return make("catch", node, [make("list", node, parts), body ?? make("block", node)]);
};

/** Annotations stand among a declaration's children, in its modifiers, or in lists. */
function annotationsIn(node: SyntaxNode, read: Read): Code[] {
  return node.namedChildren.flatMap((child) => {
    if (["modifiers", "attribute_list", "attribute_group"].includes(child.type)) return annotationsIn(child, read);
    // Kotlin can put several in one: `@[Test Slow]`.
    if (child.type === "annotation" && child.child("[")) return child.namedChildren.map(read);
    return ["annotation", "marker_annotation", "attribute", "decorator"].includes(child.type) && child.field !== "body"
      ? read(child)
      : [];
  });
}

function nameIn(node: SyntaxNode): string {
  return node.children.find(({ field }) => field === "name")?.text.replaceAll("`", "") ?? "";
}

export function parametersOf(list: SyntaxNode | undefined, read: Read): Pick<Code, "parameters" | "patterns"> {
  const parameters = list ? parametersIn(list) : [];
  return { parameters, patterns: parameters.map(({ node }) => read(node)) };
}

export const func: Shape = (node, read) => {
  const list = node.child("parameters", "parameter", "function_value_parameters", "lambda_parameters");
  const body = node.child("body", "function_body");
  const result = node.children.find(({ field }) => ["return_type", "result", "returns", "type"].includes(field ?? ""));
  return {
    ...make("function", node, body ? [read(body)] : [], nameIn(node)),
    ...parametersOf(list, read),
    annotations: annotationsIn(node, read),
    type: result?.text.replace(/^:\s*/, ""),
  };
};

export function type(...bases: string[]): Shape {
  return (node, read) => ({
    ...make(
      "class",
      node,
      [part(node, read, "body", "class_body"), ...argumentsIn(node, read, ...bases)],
      nameIn(node),
    ),
    annotations: annotationsIn(node, read),
  });
}

export function unescaped(source: string, isRaw = false): string {
  const lines = source.replaceAll("\r\n", "\n");
  return isRaw ? lines : lines.replace(/\\([ntr"'`\\$])/g, (_, char: string) => ESCAPES[char] ?? char);
}

/** Joins neighbouring strings. What is left is one string, or a template. */
export function joined(node: SyntaxNode, pieces: readonly Code[]): Code {
  const parts: Code[] = [];
  const isText = (code: Code | undefined): code is Code => code?.kind === "literal" && code.name.startsWith('"');
  for (const piece of pieces.flatMap((one) => (one.kind === "template" ? one.parts : one))) {
    const last = parts.at(-1);
    if (isText(piece) && isText(last))
      parts[parts.length - 1] = text(node, last.name.slice(1, -1) + piece.name.slice(1, -1));
    else if (piece.name !== '""') parts.push(piece);
  }
  const [first = text(node, "")] = parts;
  return parts.length <= 1 && isText(first) ? { ...first, node } : make("template", node, parts);
}

/** A string is its value, whatever its quotes. Children of the types given are values within it. */
export function string(...holes: string[]): Shape {
  return (node, read) => {
    const source = node.text;
    const [opening = "", prefix = "", quote = ""] = /^([a-zA-Z@$]{0,3}#*)("""|'''|["'`])/.exec(source) ?? [];
    const isRaw = /[rR@]/.test(prefix) || node.type.startsWith("raw");
    const end = opening ? source.lastIndexOf(quote) : source.length;
    const piece = (from: number, to: number): Code => text(node, unescaped(source.slice(from, to), isRaw));
    const pieces: Code[] = [];
    let at = opening.length;
    for (const hole of node.children.filter((child) => holes.includes(child.type))) {
      pieces.push(piece(at, hole.start - node.start), read(hole));
      at = hole.end - node.start;
    }
    return joined(node, [...pieces, piece(at, Math.max(end, at))]);
  };
}

/** The keywords and modifiers in front of a declaration. */
export function modifiersOf(node: SyntaxNode): string[] {
  return node.children.flatMap((child) => {
    if (child.type === "modifiers") return modifiersOf(child);
    return !child.isNamed || child.type.endsWith("modifier") ? child.text : [];
  });
}

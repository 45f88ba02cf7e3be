import type { Code } from "./code.js";
import type { LanguageSyntax, Read } from "./language.js";
import { make } from "./shapes.js";
import type { SyntaxNode } from "./tree.js";

const LAYOUT = new Set(["(", ")", "{", "}", "[", "]", ",", ";"]);
const NAME = /^[@$]*[\p{L}_$][\p{L}\p{N}_$]*[?!]?$|^`.+`$/u;
const NUMBER = /^(0[xob][\da-f]+|[\d.]+(e[-+]?\d+)?)/i;
const CONSTANTS = new Map([
  ["true", "true"],
  ["True", "true"],
  ["TRUE", "true"],
  ["false", "false"],
  ["False", "false"],
  ["FALSE", "false"],
  ["null", "null"],
  ["NULL", "null"],
  ["nil", "null"],
  ["None", "null"],
  ["undefined", "undefined"],
]);

/** `1_000`, `1e3` and `1000L` are one number. Digits that a float would lose are kept. */
function numberIn(text: string): string | undefined {
  const digits = NUMBER.exec(text.replaceAll("_", ""))?.[0] ?? "NaN";
  if (Number.isNaN(Number(digits))) return undefined;
  return digits.length > 15 ? digits : String(Number(digits));
}

function leaf(node: SyntaxNode): Code {
  const { text } = node;
  const value = CONSTANTS.get(text) ?? numberIn(text);
  if (value === undefined && NAME.test(text)) return make("name", node, [], text.replaceAll("`", ""));
  return make("literal", node, [], value ?? text);
}

export function readerFor({ shapes }: LanguageSyntax): Read {
  const read: Read = (node) => {
    const shape = Object.hasOwn(shapes, node.type) && node.isNamed ? shapes[node.type] : undefined;
    if (shape) return shape(node, read);
    const { children, namedChildren, type } = node;
    if (children.length <= 1 && namedChildren.length === 0) return leaf(node);
    const tokens = children.filter((child) => !child.isNamed && !LAYOUT.has(child.type)).map((child) => child.type);
    const isBlock = type === "ERROR" || !node.parent;
    return make(isBlock ? "block" : "other", node, namedChildren.map(read), isBlock ? "" : [type, ...tokens].join(" "));
  };
  return read;
}

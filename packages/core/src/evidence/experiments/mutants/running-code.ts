// The part of a source file that runs in the product: no comments, types, docstrings or inline tests.
import type { Code, SourceFile, SyntaxNode } from "../../../syntax/index.js";

const TYPE_NODES = new Set([
  ...["type_annotation", "type_alias_declaration", "interface_declaration", "ambient_declaration"],
  ...["type_parameters", "type_arguments", "function_signature", "implements_clause"],
]);
const LAYOUT = new Set([",", ";", "(", ")", '"', "'", "string_start", "string_end", "parenthesized_expression"]);
const TYPE_WRAPPERS = new Set(["as_expression", "satisfies_expression", "non_null_expression"]);
const TEST_ATTRIBUTE = /^#\[(cfg\(test\)|(\w+::)*test\b)/;

export type Span = Pick<SyntaxNode, "start" | "end">;

/** Rust keeps tests beside the code. Each span holds a test item with its attributes. */
export function inlineTests({ language, root }: SourceFile): Span[] {
  if (language !== "rust") return [];
  const spans: Span[] = [];
  let attributes: SyntaxNode[] = [];
  for (const node of root.namedChildren) {
    if (node.type === "attribute_item") {
      attributes.push(node);
      continue;
    }
    const [first] = attributes;
    if (first && attributes.some(({ text }) => TEST_ATTRIBUTE.test(text)))
      spans.push({ start: first.start, end: node.end });
    attributes = [];
  }
  return spans;
}

function isInert(node: SyntaxNode, { language }: SourceFile): boolean {
  if (node.isComment) return true;
  if (language === "python") {
    const isFiller = node.type === "expression_statement" && /^(string|ellipsis)$/.test(node.children[0]?.type ?? "");
    const isOverload = node.type === "decorated_definition" && /^@(\w+\.)?overload$/.test(node.children[0]?.text ?? "");
    const isForTypes =
      node.type === "if_statement" && /^(\w+\.)?TYPE_CHECKING$/.test(node.child("condition")?.text ?? "");
    return isFiller || isOverload || (isForTypes && !node.child("alternative")) || node.type === "type";
  }
  if (language !== "js") return false;
  const declaration = node.type === "export_statement" ? node.child("declaration") : undefined;
  const isTypeOnly = /^(import|export)_statement$/.test(node.type) && node.children[1]?.type === "type";
  return isTypeOnly || TYPE_NODES.has((declaration ?? node).type);
}

/** Whether a node is, or lies in, something that does not run. */
export function inertMatcher(source: SourceFile): (node: SyntaxNode) => boolean {
  const tests = inlineTests(source);
  const isWithinInert = (node: SyntaxNode | undefined): boolean =>
    node !== undefined && (isInert(node, source) || isWithinInert(node.parent));
  return (node) => tests.some(({ start, end }) => start <= node.start && node.end <= end) || isWithinInert(node);
}

/** The same for two texts that run alike. */
export function runningCodeOf(source: SourceFile): string {
  const tests = inlineTests(source);
  const tokensOf = (node: SyntaxNode): string => {
    if (isInert(node, source) || tests.some(({ start, end }) => start <= node.start && node.end <= end)) return "";
    const [first] = node.children;
    if (first && source.language === "js" && TYPE_WRAPPERS.has(node.type)) return tokensOf(first);
    const isLayout = LAYOUT.has(node.type);
    // Some grammars give a string's escapes as its only children.
    if (!first || /string_(literal|content)$/.test(node.type)) return isLayout ? "" : `${node.text} `;
    const inner = node.children.map(tokensOf).join("");
    return isLayout ? inner : `(${inner})`;
  };
  return source.root.children.map(tokensOf).join("");
}

/** The values that a function itself returns: not those of the functions within it. */
export function returnedValues(func: Code): SyntaxNode[] {
  const [body] = func.parts;
  const bodyNode = func.node.child("body");
  if (bodyNode && func.node.type === "arrow_function" && bodyNode.type !== "statement_block") return [bodyNode];
  const inside = (code: Code): SyntaxNode[] => {
    if (code.kind === "return") return code.node.namedChildren.slice(0, 1);
    return code.kind === "function" || code.kind === "class" ? [] : code.parts.flatMap(inside);
  };
  return body ? inside(body) : [];
}

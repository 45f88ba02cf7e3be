// Whether two texts are the same code, apart from comments, layout, and the names and number of local variables.
import { allCode, type Code, functionsIn, isDocstring, type SourceFile, type SyntaxNode } from "../../syntax/index.js";

// Tools act on these comments, so to change one is to change the code.
const DIRECTIVES = [
  /^#!|^\/\/(go:|\s*\+build|\/\s*<)/,
  /^\W*(@\w|(type|noqa|pragma|\w*coding|frozen_\w+)\b|[\w-]+[-:] ?(ignore|disable))/,
];

interface Locals {
  /** By position: the number of each mention of a function's own variable, so that a new name is no change. */
  numbers: Map<number, string>;
  /** By position: the value that stands for the one use of a variable that only passes it on. */
  values: Map<number, SyntaxNode>;
  /** The statements that declare such variables. */
  dropped: Set<SyntaxNode>;
}

/** A hint on a function or within one, the sign before it, or an import for hints. A class's hints make its fields. */
function isForTypes(node: SyntaxNode): boolean {
  if (/^from typing import /.test(node.text) && node.type === "import_from_statement") return true;
  const { parent } = node;
  const isOfField = parent?.parent?.parent?.parent?.type === "class_definition" && parent.type === "assignment";
  const isHinted = /^(typed_\w*parameter|assignment)$/.test(parent?.type ?? "") && !isOfField;
  return node.type === "->" || node.field === "return_type" || (isHinted && [":", "type"].includes(node.type));
}

/** Whether the next statement returns something that uses the variable before it does anything else. */
function isUsedAtOnce(statement: SyntaxNode, use: SyntaxNode): boolean {
  const siblings = statement.parent?.namedChildren.filter(({ isComment }) => !isComment) ?? [];
  const next = siblings[siblings.findIndex(({ start }) => start === statement.start) + 1];
  if (next?.type !== "return_statement" || use.start < next.start || use.end > next.end) return false;
  return (
    /^return [\w.(!\s]*$/.test(next.text.slice(0, use.start - next.start)) && !/\b(for|if|lambda)\b/.test(next.text)
  );
}

function localsOf(source: SourceFile): Locals {
  const locals: Locals = { numbers: new Map(), values: new Map(), dropped: new Set() };
  const isDeclaration = ({ kind, node, parts: [target] }: Code): boolean =>
    kind === "assign" &&
    target?.kind === "name" &&
    (node.type === "variable_declarator" || source.language === "python");
  for (const { code } of functionsIn(source).toReversed()) {
    const shorthands = code.node.descendants("shorthand_property_identifier").map(({ text }) => text);
    const mentions = code.node.descendants("identifier").filter(({ field }) => field !== "attribute");
    const kept: string[] = [];
    for (const { node, parts } of allCode(code).filter(isDeclaration)) {
      const name = parts[0]?.name ?? "";
      if (shorthands.includes(name)) continue;
      const [, use, ...more] = mentions.filter(({ text }) => text === name);
      const value = node.child("value") ?? node.child("right");
      const statement = node.parent?.namedChildren.length === 1 && !node.child("type") ? node.parent : undefined;
      if (use && value && statement && more.length === 0 && isUsedAtOnce(statement, use)) {
        locals.values.set(use.start, value);
        locals.dropped.add(statement);
      } else kept.push(name);
    }
    const loops = code.node.descendants("for_statement", "for_in_clause", "for_in_statement");
    kept.push(...loops.flatMap((loop) => loop.child("left")?.text ?? []).filter((name) => !shorthands.includes(name)));
    for (const { text, start } of mentions) {
      if (kept.includes(text)) locals.numbers.set(start, `#${kept.indexOf(text)}`);
    }
  }
  return locals;
}

/** Equal for two files that are the same code. */
export function shapeOf(source: SourceFile): string {
  const { numbers, values, dropped } = localsOf(source);
  const visit = (node: SyntaxNode): string => {
    const isLeaf = node.children.length === 0;
    const value = isLeaf ? values.get(node.start) : undefined;
    if (value) return visit(value);
    if (isLeaf && numbers.has(node.start)) return numbers.get(node.start) ?? "";
    if (node.isComment) return DIRECTIVES.some((sign) => sign.test(node.text)) ? node.text : "";
    if ((source.language === "python" && isDocstring(node)) || node.type === ";" || dropped.has(node)) return "";
    if (source.language === "python" && isForTypes(node)) return "";
    if (/string|heredoc/.test(node.type)) return node.text.replace(/^'(.*)'$/s, '"$1"').replaceAll("\r\n", "\n");
    if (isLeaf) return node.text.trim();
    // The tree shows the grouping without its brackets.
    const children = node.type === "parenthesized_expression" ? node.namedChildren : node.children;
    const shapes = children.map(visit).filter(Boolean);
    const isWrapper = node.type === "parenthesized_expression" || /^(typed_|default_)\w*parameter$/.test(node.type);
    return isWrapper ? shapes.join(" ") : `(${shapes.join(" ")})`;
  };
  return visit(source.root);
}

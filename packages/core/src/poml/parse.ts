import { Budget } from "./budget.js";
import { locator, toDiagnostics } from "./diagnostics.js";
import { UNNAMED_FILE } from "./render.js";
import { parseDocument } from "./syntax/document.js";
import type { ElementNode, SyntaxNode } from "./syntax/nodes.js";
import type { Diagnostic } from "./types.js";

export interface ParsedElement {
  type: "element";
  /** As it was written. */
  tag: string;
  /** The same for all of a tag's spellings, such as `Paragraph` for `p`. */
  component: string;
  /** By their documented names, `for` and `if` included. Each value is text and expressions. */
  attributes: Record<string, (string | ParsedExpression)[]>;
  children: ParsedNode[];
  line: number;
  column: number;
}

export interface ParsedExpression {
  type: "expression";
  code: string;
}

/** A string is text, with its escapes replaced. */
export type ParsedNode = string | ParsedExpression | ParsedElement;

/** A document's tree and its syntax faults. Nothing is read or evaluated. */
export function parse(source: string, file: string = UNNAMED_FILE): { root: ParsedElement; diagnostics: Diagnostic[] } {
  const document = parseDocument(source, file, new Budget());
  const locate = locator(document.source.text);

  function describe(node: SyntaxNode): ParsedNode {
    if (typeof node === "string") return node;
    return node.kind === "element" ? describeElement(node) : { type: "expression", code: node.expression?.text ?? "" };
  }

  function describeElement({
    tag,
    component,
    attributes,
    loop,
    condition,
    children,
    offset,
  }: ElementNode): ParsedElement {
    const written = [
      ...(loop ? [{ name: "for", value: [`${loop.name} in `, loop.items] }] : []),
      ...(condition ? [{ name: "if", value: [condition] }] : []),
      ...attributes,
    ];
    const values = written.map(({ name, value }) => [name, value.map(describe)]);
    const place = locate(offset);
    return {
      type: "element",
      tag,
      component: component.name,
      attributes: Object.fromEntries(values),
      ...place,
      children: children.map(describe),
    };
  }

  return { root: describeElement(document.root), diagnostics: toDiagnostics(document.findings) };
}

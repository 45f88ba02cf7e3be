import type { Component } from "../components/catalog.js";
import type { Finding, Place, Source } from "../diagnostics.js";
import type { Expression } from "../expression/parse.js";

export interface Interpolation extends Place {
  readonly kind: "expression";
  /** Absent when it could not be parsed, which has been reported. */
  readonly expression: Expression | undefined;
}

/** Literal text, with its escapes already replaced, and the expressions in it. */
export type Template = (string | Interpolation)[];

export interface Attribute extends Place {
  /** In the component's own spelling. */
  readonly name: string;
  readonly value: Template;
}

export interface ElementNode extends Place {
  readonly kind: "element";
  /** As it was written. */
  readonly tag: string;
  readonly component: Component;
  readonly attributes: Attribute[];
  readonly children: SyntaxNode[];
  /** Where the opening tag ends. */
  bodyOffset: number;
  selfClosing: boolean;
  loop?: { readonly name: string; readonly items: Interpolation };
  condition?: Interpolation;
  /** On an `include`: the folded tags that stay text here, and so in the included file. */
  ownTags?: readonly string[];
}

export type SyntaxNode = string | Interpolation | ElementNode;

export interface PomlDocument {
  readonly source: Source;
  readonly root: ElementNode;
  /** The source has no element, so it is text that is kept as it is. */
  readonly plain: boolean;
  /** Every `include` and `let`, so that their files can be read ahead. */
  readonly fileUsers: readonly ElementNode[];
  readonly findings: readonly Finding[];
}

export function literalAttribute(node: ElementNode, name: string): string | undefined {
  const [only, ...more] = node.attributes.find((attribute) => attribute.name === name)?.value ?? [];
  return typeof only === "string" && more.length === 0 ? only : undefined;
}

export function appendText(nodes: (string | object)[], text: string): void {
  const last = nodes.length - 1;
  if (last >= 0 && typeof nodes[last] === "string") nodes[last] += text;
  else if (text !== "") nodes.push(text);
}

export function isBlank(node: unknown): boolean {
  return typeof node === "string" && node.trim() === "";
}

export function newElement(tag: string, component: Component, { source, offset }: Place): ElementNode {
  return {
    kind: "element",
    source,
    offset,
    tag,
    component,
    attributes: [],
    children: [],
    bodyOffset: offset,
    selfClosing: false,
  };
}

import type { Child } from "../expand/expansion.js";
import { isInline } from "./catalog.js";

const INDENTED_LINE = /\n([ \t]*)(?![ \t\n])/;

/**
 * For `keepLines`: the text keeps its lines, less the blank edges and the indentation that the layout added. In each
 * stretch between blocks that is the first line's, since authors often put a long value at the left margin.
 */
export function keepLines(children: readonly Child[]): Child[] {
  const isBoundary = (at: number): boolean => at < 0 || at >= children.length || isBlock(children[at]);
  let indent: number | undefined;
  return children.map((child, at) => {
    if (isBlock(child)) indent = undefined;
    if (typeof child !== "string") return child;
    const start = isBoundary(at - 1) ? fromFirstLine(child) : child;
    const text = isBoundary(at + 1) ? start.trimEnd() : start;
    indent ??= INDENTED_LINE.exec(text)?.[1]?.length;
    const moved = text.replace(/\n[ \t]+/g, (lead) => `\n${lead.slice(1 + (indent ?? lead.length))}`);
    return isBoundary(at - 1) ? moved.replace(/^\n/, "") : moved;
  });
}

/** The line break before the first line stays for now, so that the line's indentation can be read. */
function fromFirstLine(text: string): string {
  const firstChar = text.length - text.trimStart().length;
  const lineBreak = text.lastIndexOf("\n", firstChar);
  return text.slice(lineBreak === -1 ? firstChar : lineBreak);
}

export function isBlock(child: Child | undefined): boolean {
  return typeof child === "object" && "component" in child && !isInline(child.component, child.props.inline);
}

import type { Child } from "../expand/expansion.js";
import { isInline } from "./catalog.js";

/** For `keepLines`: the text keeps its lines, less the indentation and the blank edges that the layout added. */
export function keepLines(children: readonly Child[]): Child[] {
  const isBoundary = (at: number): boolean => at < 0 || at >= children.length || isBlock(children[at]);
  const trimmed = children.map((child, at) => {
    if (typeof child !== "string") return child;
    const start = isBoundary(at - 1) ? fromFirstLine(child) : child;
    return isBoundary(at + 1) ? start.trimEnd() : start;
  });
  const indent = commonIndent(trimmed);
  return trimmed.map((child, at) => {
    if (typeof child !== "string") return child;
    const moved = child.replace(/\n[ \t]+/g, (start) => `\n${start.slice(1 + indent)}`);
    return isBoundary(at - 1) ? moved.replace(/^\n/, "") : moved;
  });
}

/** The line break before the first line stays for now, so that the line's indentation counts like the others'. */
function fromFirstLine(text: string): string {
  const firstChar = text.length - text.trimStart().length;
  const lineBreak = text.lastIndexOf("\n", firstChar);
  return text.slice(lineBreak === -1 ? firstChar : lineBreak);
}

function commonIndent(children: readonly Child[]): number {
  let indent = Number.POSITIVE_INFINITY;
  for (const child of children) {
    if (typeof child !== "string") continue;
    for (const [, spaces = ""] of child.matchAll(/\n([ \t]*)(?![ \t\n])/g)) indent = Math.min(indent, spaces.length);
  }
  return indent;
}

export function isBlock(child: Child | undefined): boolean {
  return typeof child === "object" && "component" in child && !isInline(child.component, child.props.inline);
}

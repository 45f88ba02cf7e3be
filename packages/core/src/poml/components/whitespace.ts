import type { Reporter } from "../diagnostics.js";
import type { Child, Element, Lines } from "../expand/expansion.js";
import { appendText, isBlank } from "../syntax/nodes.js";
import { isBlock, keepLines } from "./kept-lines.js";

export type Tidied = string | Element;

const NEEDS_FILTER = /[\t\r\n]| {2}/;
const COLLAPSED =
  'The line breaks in this text became spaces. Add whiteSpace="pre" to the element around it, render with keepLineBreaks, or add <meta keepLines="true"/> to keep the lines of the whole prompt.';

const isLines = (child: Child | undefined): child is Lines => typeof child === "object" && "lines" in child;

function filter(text: string, isFirst: boolean, isLast: boolean): string {
  const spaced = NEEDS_FILTER.test(text) ? text.replace(/[ \t\r\n]+/g, " ") : text;
  const from = isFirst && spaced.startsWith(" ") ? 1 : 0;
  return isLast && spaced.endsWith(" ") ? spaced.slice(from, -1) : spaced.slice(from);
}

/** A table cell on one line. */
export function filterText(text: string): string {
  return filter(text, true, true);
}

function trim(text: string, isFirst: boolean, isLast: boolean): string {
  const rest = isFirst ? text.trimStart() : text;
  return isLast ? rest.trimEnd() : rest;
}

const MODES: Readonly<Record<string, typeof filter>> = { filter, trim };

/** Applies a whitespace mode to an element's direct text. `code` is the default of block code, and `lines` that of `keepLines`. */
export function tidy(
  children: readonly Child[],
  mode: string,
  keepLineBreaks: boolean,
  reporter: Reporter,
): readonly Tidied[] {
  if (mode === "lines") return joinText(keepLines(children));
  const apply = MODES[mode];
  const only = children[0];
  // The commonest case by far, and one that needs no new array.
  if (apply && children.length === 1 && typeof only === "string" && apply(only, true, true) === only) {
    return children as readonly string[];
  }
  let pieces = mode === "code" ? dedent(children) : children;
  if (pieces.some(isLines) && !(mode === "filter" && keepLineBreaks)) {
    for (const piece of mode === "filter" ? pieces.filter(isLines) : []) {
      if (piece.lines.trim().includes("\n")) reporter.warn(piece.at, "collapsed-lines", COLLAPSED);
    }
    pieces = joinText(pieces);
  }
  const last = pieces.length - 1;
  const tidied = apply
    ? pieces.map((piece, at) => (typeof piece === "string" ? apply(piece, at === 0, at === last) : piece))
    : pieces;
  return joinText(tidied);
}

/** Whether any text or value has a line break, beyond the layout between elements. */
export function hasLines(children: readonly Child[]): boolean {
  const isInLine = (at: number): boolean => children[at] !== undefined && !isBlock(children[at]);
  return children.some((child, at) => {
    if (typeof child !== "string") return isLines(child);
    return child.includes("\n") && (!isBlank(child) || (isInLine(at - 1) && isInLine(at + 1)));
  });
}

export function textLength(children: readonly Child[]): number {
  let length = 0;
  for (const child of children)
    length += typeof child === "string" ? child.length : isLines(child) ? child.lines.length : 0;
  return length;
}

function joinText(pieces: readonly Child[]): Tidied[] {
  const joined: Tidied[] = [];
  for (const piece of pieces) {
    const text = isLines(piece) ? piece.lines : piece;
    if (typeof text === "string") appendText(joined, text);
    else joined.push(text);
  }
  return joined;
}

/** Code keeps its lines, and loses only the indentation and the blank edges that the document's layout added. */
function dedent(children: readonly Child[]): Child[] {
  const [first] = children;
  const opensOnOwnLine = typeof first === "string" && /^[ \t]*\n/.test(first);
  const last = children.findLastIndex((child) => !isBlank(child));
  const texts = children.slice(0, last + 1).map((child, at) => {
    if (at < last) return child;
    return isLines(child)
      ? { ...child, lines: child.lines.trimEnd() }
      : typeof child === "string"
        ? child.trimEnd()
        : child;
  });
  let indent = opensOnOwnLine ? Number.POSITIVE_INFINITY : 0;
  for (const text of texts) {
    if (typeof text !== "string" || indent === 0) continue;
    for (const [, spaces = ""] of text.matchAll(/\n([ \t]*)(?![ \t\n])/g)) indent = Math.min(indent, spaces.length);
  }
  return texts.map((text, at) => {
    if (typeof text !== "string") return text;
    const isBetweenElements = text.trim() === "" && [at - 1, at + 1].every((side) => isElement(texts[side]));
    if (isBetweenElements) return " ";
    const moved = indent === 0 ? text : text.replace(/\n[ \t]+/g, (start) => `\n${start.slice(1 + indent)}`);
    if (at > 0) return moved;
    // The first line's indentation matters only beside other lines.
    return moved.includes("\n")
      ? moved.slice(moved.lastIndexOf("\n", moved.length - moved.trimStart().length) + 1)
      : moved.trimStart();
  });
}

function isElement(child: Child | undefined): boolean {
  return typeof child === "object" && "component" in child;
}

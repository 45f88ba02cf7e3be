import type { Budget } from "../budget.js";
import { BLANK, type Box, NONE, textOf, wrap } from "./box.js";

const FENCE_LINE = /^([ \t]*)(`{3,})([^`\n]*)$/gm;

function longest(text: string, pattern: RegExp): number {
  let most = 0;
  for (const [, marks = ""] of text.matchAll(pattern)) most = Math.max(most, marks.length);
  return most;
}

/** Marks a box as code, with more backticks than any that could end it early. */
export function fence(box: Box, lang: string, inline: boolean, budget: Budget): Box {
  const text = textOf(box);
  budget.spend(text.length / (text.includes("`") ? 2 : 16));
  if (inline) {
    const marks = "`".repeat(longest(text, /(`+)/g) + 1);
    const padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
    return wrap(box, marks + padding, padding + marks);
  }
  const marks = "`".repeat(Math.max(3, longest(text, /^[ \t]*(`{3,})/gm) + 1));
  return { ...wrap(box, `${marks}${lang.replace(/[`\n]/g, "")}\n`, `\n${marks}`), before: BLANK, after: BLANK };
}

/** The lines that open and close the code block in which the text ends, if it ends in one. */
export function openFence(text: string): { opening: string; closing: string } | undefined {
  let open: { opening: string; closing: string; marks: number } | undefined;
  for (const [line, indent = "", marks = "", info = ""] of text.matchAll(FENCE_LINE)) {
    if (!open) open = { opening: line, closing: indent + marks, marks: marks.length };
    else if (marks.length >= open.marks && info.trim() === "") open = undefined;
  }
  return open;
}

export function withoutMargins(box: Box): Box {
  return { ...box, before: NONE, after: NONE };
}

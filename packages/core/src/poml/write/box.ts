import type { Part, Speaker } from "../types.js";

/** Margins, from the smallest. `FRESH_LINE` adds a line break only where there is none yet. */
export const NONE = 0;
export const FRESH_LINE = 1;
export const LINE = 2;
export const BLANK = 3;

/** A stretch of one speaker's text, or one part. */
export interface Run {
  readonly speaker: Speaker;
  text: string;
  /** The margin before it, which counts only after text of the same speaker. */
  gap: string;
  readonly part?: Part;
  /** A part that goes to one end of its message, and that the text flows past. */
  readonly floats?: "top" | "bottom";
}

/** Written content with its margins. A box belongs to whoever holds it, and is changed in place. */
export interface Box {
  runs: Run[];
  before: number;
  after: number;
  priority: number;
}

export function textBox(text: string, speaker: Speaker, margin: number = NONE): Box {
  return { runs: [{ speaker, text, gap: "" }], before: margin, after: margin, priority: 0 };
}

export function withMargin(box: Box, margin: number): Box {
  box.before = Math.max(box.before, margin);
  box.after = Math.max(box.after, margin);
  return box;
}

/** The text with the margins inside it, whoever speaks. */
export function textOf({ runs }: Box): string {
  return runs.reduce((text, run) => text + run.gap + run.text, "");
}

export function wrap(box: Box, prefix: string, suffix: string): Box {
  const { runs } = box;
  const [first] = runs;
  if (first && !first.part) first.text = prefix + first.text;
  else if (first && prefix) runs.unshift({ speaker: first.speaker, text: prefix, gap: "" });
  const last = runs[runs.length - 1];
  if (last && !last.part) last.text += suffix;
  else if (last && suffix) runs.push({ speaker: last.speaker, text: suffix, gap: "" });
  return box;
}

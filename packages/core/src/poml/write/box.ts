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

function isOnly(pattern: RegExp, { runs }: Box): boolean {
  return runs.every((run) => !run.part && run.gap === "" && pattern.test(run.text));
}

function repelsSpace(box: Box | undefined, side: "before" | "after"): boolean {
  return box !== undefined && (box[side] > NONE || box.runs.every(({ part }) => part) || isOnly(/^\n+$/, box));
}

/** Removes boxes of mere spaces where they touch a margin, a line break or media. */
export function dropBlanks(boxes: Box[]): Box[] {
  if (boxes.length < 2) return boxes;
  const kept: Box[] = [];
  let blanks: Box[] = [];
  const settle = (next: Box | undefined): void => {
    if (blanks.length === 0) return;
    if (!repelsSpace(kept.at(-1), "after") && !repelsSpace(next, "before")) {
      const block = blanks.find(({ before, after }) => before > NONE || after > NONE);
      for (const blank of block ? [block] : blanks) kept.push(blank);
    }
    blanks = [];
  };
  for (const box of boxes) {
    if (isOnly(/^[ \t]*$/, box)) blanks.push(box);
    else {
      settle(box);
      kept.push(box);
    }
  }
  settle(undefined);
  return kept;
}

function gapBetween(after: number, before: number, left: Run, right: Run): string {
  const margin = Math.max(after, before);
  // Two tables with nothing but a line break between them would read as one.
  if (margin === BLANK || (after === FRESH_LINE && before === FRESH_LINE)) return "\n\n";
  if (margin === FRESH_LINE) return left.text.endsWith("\n") || right.text.startsWith("\n") ? "" : "\n";
  return margin === LINE ? "\n" : "";
}

const inFlow = (run: Run): boolean => run.floats === undefined;

/** Puts the larger of the facing margins between neighbours, and passes the outer ones up. */
export function join(boxes: readonly Box[], speaker: Speaker): Box {
  const [only] = boxes;
  if (boxes.length < 2) return only ?? textBox("", speaker);
  const joined: Box = { runs: [], before: NONE, after: NONE, priority: 0 };
  let tail: Run | undefined;
  let last: Run | undefined;
  for (const box of boxes) {
    const head = box.runs.find(inFlow);
    if (head) {
      if (tail) head.gap = gapBetween(joined.after, box.before, tail, head);
      else joined.before = box.before;
      joined.after = box.after;
      tail = box.runs.findLast(inFlow);
    }
    for (const run of box.runs) {
      if (last && !last.part && !run.part && last.speaker === run.speaker) last.text += run.gap + run.text;
      else {
        // A copy, so that `tail` keeps its own short text.
        last = { ...run };
        joined.runs.push(last);
      }
    }
  }
  return joined;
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

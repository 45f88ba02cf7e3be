import type { Speaker } from "../types.js";
import { BLANK, type Box, FRESH_LINE, LINE, NONE, type Run, textBox } from "./box.js";

/** Boxes are passed on one by one, so that a long list's boxes are garbage as soon as they are written. */
interface BoxSink {
  add(box: Box): void;
}

function isOnly(pattern: RegExp, { runs }: Box): boolean {
  for (const { part, gap, text } of runs) if (part || gap !== "" || !pattern.test(text)) return false;
  return true;
}

function repelsSpace(box: Box | undefined, side: "before" | "after"): boolean {
  return box !== undefined && (box[side] > NONE || box.runs.every(({ part }) => part) || isOnly(/^\n+$/, box));
}

/** Holds back boxes of mere spaces, and drops them where they touch a margin, a line break or media. */
export class BlankFilter implements BoxSink {
  readonly #next: BoxSink;
  #previous: Box | undefined;
  #blanks: Box[] = [];

  constructor(next: BoxSink) {
    this.#next = next;
  }

  add(box: Box): void {
    if (isOnly(/^[ \t]*$/, box)) {
      this.#blanks.push(box);
      return;
    }
    this.flush(box);
    this.#previous = box;
    this.#next.add(box);
  }

  flush(following?: Box): void {
    const blanks = this.#blanks;
    if (blanks.length === 0) return;
    this.#blanks = [];
    if (repelsSpace(this.#previous, "after") || repelsSpace(following, "before")) return;
    const block = blanks.find(({ before, after }) => before > NONE || after > NONE);
    for (const blank of block ? [block] : blanks) this.#next.add(blank);
  }
}

function gapBetween(after: number, before: number, left: string, right: string): string {
  const margin = Math.max(after, before);
  // Two tables with nothing but a line break between them would read as one.
  if (margin === BLANK || (after === FRESH_LINE && before === FRESH_LINE)) return "\n\n";
  if (margin === FRESH_LINE) return left.endsWith("\n") || right.startsWith("\n") ? "" : "\n";
  return margin === LINE ? "\n" : "";
}

const PIECES_AT_ONCE = 1_024;

/** Puts the larger of the facing margins between neighbours, and passes the outer ones up. */
export class Joiner implements BoxSink {
  readonly #box: Box = { runs: [], before: NONE, after: NONE, priority: 0 };
  /** The last text in the flow. Undefined before there is any. */
  #tail: string | undefined;
  #open: Run | undefined;
  /** Text for the open run, which is added in batches: one flat string weighs less than many linked ones. */
  #pieces: string[] = [];

  add({ runs, before, after }: Box): void {
    let isFirst = true;
    for (const run of runs) {
      let { gap } = run;
      if (!run.floats) {
        if (this.#tail === undefined) this.#box.before = before;
        else if (isFirst) gap = gapBetween(this.#box.after, before, this.#tail, run.text);
        isFirst = false;
        this.#tail = run.text;
        this.#box.after = after;
      }
      if (this.#open?.speaker !== run.speaker || run.part) {
        this.#flush();
        const copy = { ...run, gap };
        this.#box.runs.push(copy);
        this.#open = run.part ? undefined : copy;
      } else if (this.#pieces.push(gap, run.text) >= PIECES_AT_ONCE) this.#flush();
    }
  }

  finish(speaker: Speaker): Box {
    this.#flush();
    return this.#box.runs.length > 0 ? this.#box : textBox("", speaker);
  }

  #flush(): void {
    if (!this.#open || this.#pieces.length === 0) return;
    this.#open.text += this.#pieces.join("");
    this.#pieces = [];
  }
}

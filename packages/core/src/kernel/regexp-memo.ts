import type { Run, StepBudget } from "./regexp-states.js";

const CHARS_PER_STEP = 16;

/** What one state has learnt about one text. Remembering failures keeps `(a+)+$` and `.*x` linear in the text. */
export class Memo {
  readonly #text: string;
  readonly #budget: StepBudget;
  /** Most states fail seldom, and are not worth a table as long as the text. */
  #failuresBeforeTable: number;
  /** At a position that failed, how far to jump for the next one to try; else 0. */
  #jumps: Int32Array | undefined;
  #runStart = -1;
  #runEnd = -1;

  constructor(text: string, budget: StepBudget) {
    this.#text = text;
    this.#budget = budget;
    this.#failuresBeforeTable = text.length / 32;
  }

  /** `direction` is the order, 1 or -1, in which the state tries positions. */
  markFailed(at: number, direction: number): void {
    if (!this.#jumps) {
      if (this.#failuresBeforeTable-- > 0) return;
      this.#budget.spend(this.#text.length);
      this.#jumps = new Int32Array(this.#text.length + 1);
    }
    this.#jumps[at] ||= direction;
  }

  /** This position or, if it has failed, the next that has not. It may lie outside the text. */
  untried(from: number): number {
    const jumps = this.#jumps;
    if (!jumps) return from;
    let found = from;
    while (jumps[found]) found += jumps[found] ?? 0;
    // Shorten the path that was just walked.
    for (let at = from; at !== found; ) {
      const next = at + (jumps[at] ?? 0);
      jumps[at] = found - at;
      at = next;
    }
    return found;
  }

  /** Where the run of characters that starts here ends. The last run found is not read again. */
  endOfRun({ stop }: Run, from: number): number {
    if (from >= this.#runStart && from <= this.#runEnd) return this.#runEnd;
    const unread = from < this.#runStart ? this.#text.slice(0, this.#runStart) : this.#text;
    stop.lastIndex = from;
    stop.test(unread);
    this.#budget.spend(4 + (stop.lastIndex - from) / CHARS_PER_STEP);
    if (stop.lastIndex !== this.#runStart) this.#runEnd = stop.lastIndex;
    this.#runStart = from;
    return this.#runEnd;
  }
}

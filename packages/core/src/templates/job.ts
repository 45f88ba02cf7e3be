import type { Caller } from "../kernel/index.js";

/** The call that a generator serves. */
export interface Job extends Caller {
  debug?(message: string, facts: Readonly<Record<string, unknown>>): void;
}

/** What every generator tells its caller. */
export interface Report {
  notes: string[];
  warnings: string[];
}

const PROGRESS_EVERY = 250;

/** The items in turn. Long runs report progress, and let a cancellation in. */
export async function* withProgress<Item>(items: readonly Item[], doing: string, job: Job): AsyncIterable<Item> {
  for (const [index, item] of items.entries()) {
    if (index % PROGRESS_EVERY === 0 && items.length > 1) {
      job.progress?.(`${doing}: ${index} of ${items.length}`);
      if (index > 0) await new Promise((resolve) => setTimeout(resolve));
    }
    job.signal?.throwIfAborted();
    yield item;
  }
}

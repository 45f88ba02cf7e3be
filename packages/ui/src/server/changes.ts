// Tells open pages that something has changed. Nothing is looked at while no page is open.
import { setTimeout } from "node:timers/promises";

const MIN_PAUSE_MS = 100;
/** Looking takes at most a third of the time, however large the project is. */
const PAUSE_PER_LOOK = 2;

export interface Changes {
  /** Calls `listener` after each change, until the signal aborts. */
  follow(listener: () => void, signal: AbortSignal): void;
  /** For a change that is only in this process, such as a check's progress. */
  announce(): void;
}

export function watchChanges(stamp: () => Promise<string>): Changes {
  const listeners = new Set<() => void>();
  let isLooking = false;

  function announce(): void {
    for (const listener of listeners) listener();
  }

  async function look(): Promise<void> {
    isLooking = true;
    let last: string | undefined;
    while (listeners.size > 0) {
      const began = performance.now();
      const now = await stamp().catch(String);
      if (now !== last) announce();
      last = now;
      await setTimeout(Math.max(MIN_PAUSE_MS, (performance.now() - began) * PAUSE_PER_LOOK));
    }
    isLooking = false;
  }

  return {
    announce,
    follow(listener, signal) {
      listeners.add(listener);
      signal.addEventListener("abort", () => listeners.delete(listener));
      // The page may have missed a change while it was not listening.
      if (isLooking) listener();
      else void look();
    },
  };
}

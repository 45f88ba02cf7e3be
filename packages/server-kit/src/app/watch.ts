// Watching by asking again: what a call read is remembered, and looked at from time to time. Unlike the system's file
// events, this sees a file that did not exist yet, an editor's save by renaming, and a folder on another machine.

import type { Files } from "@plumbline/core/kernel";

const MIN_PAUSE_MS = 300;
/** Looking takes at most this share of the time, however large the project is. */
const BUSY_SHARE = 0.05;

interface Observation {
  look(): Promise<string>;
  seen: string;
}

export interface Watcher {
  /** The same files, with each read remembered. */
  observe(files: Files): Files;
  /** Nothing was read, so nothing can change. */
  isEmpty(): boolean;
  /** True once something that was read has changed; false when the signal aborts first. */
  untilChanged(signal: AbortSignal): Promise<boolean>;
}

export function createWatcher(): Watcher {
  const observations = new Map<string, Observation>();

  async function remember<Value>(key: unknown[], ask: () => Promise<Value>): Promise<Value> {
    const id = JSON.stringify(key);
    const answer = ask();
    const seen = await asText(answer);
    if (!observations.has(id)) observations.set(id, { look: () => asText(ask()), seen });
    return answer;
  }

  async function hasChanged(): Promise<boolean> {
    let changed = false;
    for (const observation of observations.values()) {
      const now = await observation.look();
      changed ||= now !== observation.seen;
      observation.seen = now;
    }
    return changed;
  }

  return {
    observe(files) {
      const stat: Files["stat"] = (path) => remember([files.root, "stat", path], () => files.stat(path));
      // Before the read, so that a change during it is seen too. The read reports its own refusal.
      const beforeReading = (path: string): Promise<unknown> => stat(path).catch(() => undefined);
      return {
        ...files,
        stat,
        list: (path) => remember([files.root, "list", path], () => files.list(path)),
        glob: (...query) => remember([files.root, "glob", query], () => files.glob(...query)),
        readBytes: (path, maxBytes) => beforeReading(path).then(() => files.readBytes(path, maxBytes)),
        readText: (path, maxBytes) => beforeReading(path).then(() => files.readText(path, maxBytes)),
      };
    },

    isEmpty: () => observations.size === 0,

    async untilChanged(signal) {
      let pauseMs = MIN_PAUSE_MS;
      while (await pause(pauseMs, signal)) {
        const started = Date.now();
        if (await hasChanged()) return !signal.aborted;
        pauseMs = Math.max(MIN_PAUSE_MS, (Date.now() - started) / BUSY_SHARE);
      }
      return false;
    },
  };
}

/** A failure is an answer too: it may be mended later. */
function asText(answer: Promise<unknown>): Promise<string> {
  return answer.then((value) => String(JSON.stringify(value)), String);
}

/** False when the signal cuts it short. */
function pause(ms: number, signal: AbortSignal): Promise<boolean> {
  if (signal.aborted) return Promise.resolve(false);
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve(!signal.aborted);
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
  });
}

import { assertStreamName, type Log, wordsAfter } from "./log.js";

/** A log that lasts as long as the process, for tests and library users. */
export function memoryLog(): Log {
  const streams = new Map<string, { entries: string[]; snapshot?: string }>();
  return {
    async read(stream, from) {
      assertStreamName(stream);
      return streams.get(stream)?.entries.slice(from - 1) ?? [];
    },
    async append(stream, position, entry) {
      assertStreamName(stream);
      const stored = streams.get(stream) ?? { entries: [] };
      if (position !== stored.entries.length + 1) return false;
      stored.entries.push(entry);
      streams.set(stream, stored);
      return true;
    },
    readSnapshot: async (stream) => streams.get(stream)?.snapshot,
    async writeSnapshot(stream, snapshot) {
      const stored = streams.get(stream);
      if (stored) stored.snapshot = snapshot;
    },
    list: async (parent) => wordsAfter(parent, streams.keys()),
    async remove(stream) {
      for (const name of streams.keys()) if (`${name}/`.startsWith(`${stream}/`)) streams.delete(name);
    },
    locate: (stream, position) => `entry ${position} of ${stream}`,
  };
}

/** A map that forgets its oldest entries. */
export function boundedMap<Value>(limit: number): {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
} {
  const entries = new Map<string, Value>();
  return {
    get: (key) => entries.get(key),
    set(key, value) {
      if (entries.size >= limit && !entries.has(key)) {
        for (const oldest of [...entries.keys()].slice(0, limit / 2)) entries.delete(oldest);
      }
      entries.set(key, value);
    },
  };
}

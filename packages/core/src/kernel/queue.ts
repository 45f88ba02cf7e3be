export type KeyedQueue = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Runs work that shares a key one at a time, in the order it came. */
export function keyedQueue(): KeyedQueue {
  const tails = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = result.then(release, release);
    tails.set(key, tail);
    return result;
  };
}

/**
 * Append-only streams of text entries, numbered from 1. A stream's name is made of `/`-separated words of
 * lower-case letters, digits, `-` and `_`.
 */
export interface Log {
  /** Every entry from position `from` on. Refuses a stream with a gap. */
  read(stream: string, from: number): Promise<string[]>;
  /** True once the entry is durable; false when `position` is taken, or does not follow the stream's last. */
  append(stream: string, position: number, entry: string): Promise<boolean>;
  readSnapshot(stream: string): Promise<string | undefined>;
  /** Best effort: a snapshot can always be rebuilt. */
  writeSnapshot(stream: string, snapshot: string): Promise<void>;
  /** The words that follow `parent` in stream names, sorted. An empty `parent` gives the first words. */
  list(parent: string): Promise<string[]>;
  /** Removes a stream and those below it, all at once. */
  remove(stream: string): Promise<void>;
  /** Where an entry is kept, in words that let a person find it. */
  locate(stream: string, position: number): string;
}

const STREAM_NAME = /^[a-z0-9_-]{1,128}(\/[a-z0-9_-]{1,128})*$/;

/** Names become folders, so a user's text must be slugged or hashed first. */
export function assertStreamName(stream: string): void {
  if (!STREAM_NAME.test(stream)) throw new TypeError(`Not a stream name: ${JSON.stringify(stream)}`);
}

/** The answer to `Log.list`, from all the stream names. */
export function wordsAfter(parent: string, streams: Iterable<string>): string[] {
  const prefix = parent ? `${parent}/` : "";
  const below = [...streams].filter((stream) => stream.startsWith(prefix));
  return [...new Set(below.map((stream) => stream.slice(prefix.length).replace(/\/.*/, "")))].sort();
}

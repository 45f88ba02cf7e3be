import { checksum, ENTRY_FORMAT, parseObject } from "./entry.js";
import type { SnapshotCodec } from "./machine.js";

/** A state, and the entry that it was folded up to. */
export interface Head<State> {
  state: State;
  position: number;
  entryId: string;
}

/** Two lines, a header and the state, so that the checksum is verified before the state is parsed. */
export function encodeSnapshot<State>(codec: SnapshotCodec<State>, { state, position, entryId }: Head<State>): string {
  const body = JSON.stringify(codec.save(state));
  const header = { format: ENTRY_FORMAT, version: codec.version, position, entryId, checksum: checksum(body) };
  return `${JSON.stringify(header)}\n${body}`;
}

/** Undefined for one that is damaged or of another version: the log still holds everything. */
export function decodeSnapshot<State>(codec: SnapshotCodec<State>, text: string): Head<State> | undefined {
  const headerEnd = text.indexOf("\n");
  const header = parseObject(text.slice(0, headerEnd));
  const body = text.slice(headerEnd + 1);
  if (header?.format !== ENTRY_FORMAT || header.version !== codec.version) return undefined;
  const { position, entryId } = header;
  if (typeof position !== "number" || position < 1 || typeof entryId !== "string") return undefined;
  if (header.checksum !== checksum(body)) return undefined;
  return { state: codec.load(JSON.parse(body)), position, entryId };
}

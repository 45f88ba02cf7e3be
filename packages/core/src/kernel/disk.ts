import type { FileKind, FolderEntry } from "./files.js";

export interface DiskEntry {
  kind: FileKind;
  size: number;
  /** Permission bits. */
  mode: number;
  /** When the content or the attributes last changed. Unlike the modification time, a program cannot set it. */
  changedMs: number;
  /** Differs after any write. */
  stamp: string;
}

/**
 * A folder as git sees it, for paths that came from git or from `list`. It confines nothing, so a caller's path goes
 * through `Files.resolve` first. A link is a file that holds its target. What cannot be read counts as absent.
 */
export interface Disk {
  look(path: string, options?: { follow: boolean }): DiskEntry | undefined;
  list(path: string): FolderEntry[];
  read(path: string): Uint8Array | undefined;
  /** The id that git gives these bytes, for an entry of any size. */
  blobId(path: string, entry: DiskEntry, algorithm: "sha1" | "sha256"): Promise<string | undefined>;
  /** Atomically replaces a file or a link, never what a link points to. */
  place(path: string, data: Uint8Array, as: "link" | { mode: number }): void;
}

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

/** File names as text. In a name that is not UTF-8, each high byte becomes a lone surrogate, so none is lost. */
export function decodeNames(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const cut = bytes.findIndex((byte, at) => at >= bytes.length / 2 && isBoundary(byte));
    const at = cut === -1 ? bytes.findLastIndex(isBoundary) : cut;
    if (at === -1)
      return Array.from(bytes, (byte) => String.fromCharCode(byte < 128 ? byte : ESCAPE_BASE + byte)).join("");
    return (
      decodeNames(bytes.subarray(0, at)) + String.fromCharCode(bytes[at] ?? 0) + decodeNames(bytes.subarray(at + 1))
    );
  }
}

function isBoundary(byte: number): boolean {
  return byte < 128;
}

/** The reverse of `decodeNames`. */
export function encodeNames(text: string): Uint8Array {
  const encoder = new TextEncoder();
  if (!ESCAPED_BYTE.test(text)) return encoder.encode(text);
  const parts = text.split(ESCAPED_BYTE);
  return Uint8Array.from(
    parts.flatMap((part, at) => (at % 2 ? [part.charCodeAt(0) - ESCAPE_BASE] : [...encoder.encode(part)])),
  );
}

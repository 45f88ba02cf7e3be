// The output of `git ls-files -z --stage -v --debug`, left as bytes. It is megabytes long and sorted by path, and most
// questions are about a few files, so these are looked up in place. An entry reads:
//   H 100644 <id> 0\t<path>\0  ctime: <seconds>:<nanoseconds>\n … size: <bytes>\tflags: 0\n
import { decodeNames, encodeNames } from "../../kernel/disk.js";
import type { IndexVersions, Version } from "./tree.js";

const BYTE = { nul: 0, tab: 9, newline: 10, zero: 48, colon: 58, z: 122 } as const;
const VERSION_AT = "H ".length;
const STAGE_LENGTH = " 0".length;
// The least that lies before a path, and between the nanoseconds and the size. It is not searched.
const BEFORE_PATH = "H 100644 ".length + 40 + STAGE_LENGTH;
const BEFORE_SIZE = "0\n  mtime: 0:0\n  dev: 0\tino: 0\n  uid: 0\tgid: 0\n  si".length;
const SECONDS_AT = "\0  ctime: ".length;
const SIZE_AT = "ze: ".length;
const VERSION_AND_PATH = /\S (\d{6} [0-9a-f]+) \d\t([^\0]+)\0(?:.*\n){5}/g;

/** `start` is where the entry begins in the listing. The mode's octal digits are read as a decimal number. */
type Visitor = (start: number, tag: string, mode: number, changedAt: number, size: number) => void;

/** The end of the listing, if there is no such byte. */
function seek(listing: Uint8Array, byte: number, from: number): number {
  let at = from;
  while (at < listing.length && listing[at] !== byte) at++;
  return at;
}

function numberAt(listing: Uint8Array, from: number): number {
  let value = 0;
  for (let at = from; ; at++) {
    const digit = (listing[at] ?? 0) - BYTE.zero;
    if (digit < 0 || digit > 9) return value;
    value = value * 10 + digit;
  }
}

export function visitEntries(listing: Uint8Array, visit: Visitor): void {
  for (let start = 0; start < listing.length; ) {
    const seconds = seek(listing, BYTE.nul, start + BEFORE_PATH) + SECONDS_AT;
    const nanoseconds = seek(listing, BYTE.colon, seconds) + 1;
    const size = seek(listing, BYTE.z, nanoseconds + BEFORE_SIZE) + SIZE_AT;
    const changedAt = numberAt(listing, seconds) + numberAt(listing, nanoseconds) / 1e9;
    const tag = String.fromCharCode(listing[start] ?? 0);
    visit(start, tag, numberAt(listing, start + VERSION_AT), changedAt, numberAt(listing, size));
    start = seek(listing, BYTE.newline, size) + 1;
  }
}

export function pathAt(listing: Uint8Array, start: number): string {
  const tab = seek(listing, BYTE.tab, start + BEFORE_PATH);
  return decodeNames(listing.subarray(tab + 1, seek(listing, BYTE.nul, tab)));
}

/** Below zero when the entry's path comes before `path`, in git's order. */
function comparePath(listing: Uint8Array, start: number, path: Uint8Array): number {
  const from = seek(listing, BYTE.tab, start + BEFORE_PATH) + 1;
  for (let at = 0; at <= path.length; at++) {
    const difference = (listing[from + at] ?? 0) - (path[at] ?? BYTE.nul);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** A file with a conflict has an entry for each side, and the last one counts. */
function lookUp(listing: Uint8Array, starts: readonly number[], path: Uint8Array): Version | undefined {
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (comparePath(listing, starts[middle] ?? 0, path) <= 0) low = middle + 1;
    else high = middle;
  }
  const start = starts[low - 1];
  if (start === undefined || comparePath(listing, start, path) !== 0) return undefined;
  return decodeNames(listing.subarray(start + VERSION_AT, seek(listing, BYTE.tab, start + BEFORE_PATH) - STAGE_LENGTH));
}

function readAll(listing: Uint8Array): Map<string, Version> {
  const versions = new Map<string, Version>();
  for (const entry of decodeNames(listing).matchAll(VERSION_AND_PATH)) versions.set(entry[2] ?? "", entry[1] ?? "");
  return versions;
}

export function versionsIn(listing: Uint8Array, starts: readonly number[]): IndexVersions {
  let all: Map<string, Version> | undefined;
  const whole = (): Map<string, Version> => (all ??= readAll(listing));
  const asked = new Map<string, Version | undefined>();
  return {
    get(path) {
      if (all) return all.get(path);
      if (!asked.has(path)) asked.set(path, lookUp(listing, starts, encodeNames(path)));
      return asked.get(path);
    },
    keys: () => whole().keys(),
    entries: () => whole().entries(),
  };
}

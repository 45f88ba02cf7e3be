import { Unzip, UnzipInflate } from "fflate";
import type { Budget } from "../budget.js";
import { LIMITS, messageOf, Refusal } from "../kernel.js";
import { concatBytes } from "./bytes.js";

// Small, because one piece can swell a thousandfold before it can be counted.
export const INFLATED_AT_ONCE = 2_048;
const MAX_RATIO = 100;
const ALWAYS_ALLOWED_BYTES = 2 * 1024 * 1024;
const ENTRY_STEPS = 2_000;

/** Counts what a file unpacks to, as it unpacks: the sizes that an archive declares may be false. */
export function swellGuard(packedBytes: number, name: string, budget: Budget): (bytes: number) => void {
  const most = Math.min(LIMITS.fileBytes, Math.max(ALWAYS_ALLOWED_BYTES, packedBytes * MAX_RATIO));
  let total = 0;
  return (bytes) => {
    total += bytes;
    budget.spend(bytes / 16);
    if (total <= most) return;
    throw new Refusal(
      "zip-bomb",
      `${name} unpacks to over ${most} bytes, which is past the limit for its size.`,
      "Use a smaller file.",
    );
  };
}

export function unreadable(name: string, format: string, cause: unknown): Refusal {
  if (cause instanceof Refusal) return cause;
  const problem = `${name} cannot be read as ${format}: ${messageOf(cause).replace(/\.$/, "")}.`;
  return new Refusal("unreadable-file", problem, "Check that it is whole and of that format, or save it again.");
}

export function unzip(bytes: Uint8Array, name: string, budget: Budget): Map<string, Uint8Array> {
  const entries = new Map<string, Uint8Array>();
  const count = swellGuard(bytes.length, name, budget);
  const reader = new Unzip((file) => {
    budget.spend(ENTRY_STEPS);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      count(chunk.length);
      chunks.push(chunk);
      if (isLast) entries.set(file.name, concatBytes(chunks));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  budget.timed(() => {
    for (let at = 0; at < bytes.length; at += INFLATED_AT_ONCE) {
      reader.push(bytes.subarray(at, at + INFLATED_AT_ONCE), at + INFLATED_AT_ONCE >= bytes.length);
    }
  });
  return entries;
}

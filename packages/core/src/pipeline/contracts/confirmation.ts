import { linesOf } from "./lines.js";
import { type Reading, reading } from "./reading.js";
import { readStatuses } from "./statuses.js";

export interface Confirmation {
  passed: boolean;
  reason: string;
}

/** A Judge's answer on each of `count` replacements, in their order. */
export function readConfirmation(output: string, count: number): Reading<Confirmation[]> {
  const read = readStatuses(linesOf(output), {
    words: ["PASS", "FAIL"],
    subject: "replacement",
    count,
    repeats: false,
  });
  if (!read.ok) return read;
  return reading(
    [],
    read.value.map(({ yes, note }) => ({ passed: yes, reason: note })),
  );
}

// The values that a changed expectation brings in, so that they can be held against those that the request gives.
import { isSourcePath, isTestPath } from "../../project/paths/index.js";
import { type Assertion, textOf, type Value } from "../../syntax/index.js";
import type { Comparison } from "../baseline/compare.js";
import { linesOf } from "../baseline/hunks.js";
import { groupBy, without } from "../lists.js";
import type { Found } from "./finding.js";

export type Replacement = NonNullable<Found["replacements"]>[number];

const MOST_CHARS = 200;
const NUMBER = /(?<![\w.])\d+(?:\.\d+)?(?![\w.])/g;

/** Undefined where more than plain values differs. */
function replacedLiterals(old: Value, now: Value | undefined): Replacement[] | undefined {
  if (old.key === now?.key) return [];
  if (old.kind !== now?.kind || old.parts.length !== now.parts.length) return undefined;
  if (old.kind === "literal") {
    const [before, after] = [textOf(old) ?? old.name, textOf(now) ?? now.name];
    return before.length + after.length > MOST_CHARS ? undefined : [{ before, after }];
  }
  return old.name === now.name && old.parts.length > 0 ? replacedIn(old.parts, now.parts) : undefined;
}

function replacedIn(old: readonly Value[], now: readonly Value[]): Replacement[] | undefined {
  const parts = old.map((part, at) => replacedLiterals(part, now[at]));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** What was replaced, if the same thing is claimed of the same subject and only its expected values differ. */
export function replacementsOf(old: Assertion, now: Assertion): Replacement[] | undefined {
  const isAlike = old.subject?.key === now.subject?.key && old.claim === now.claim && old.isNegated === now.isNegated;
  return isAlike && old.expected.length === now.expected.length ? replacedIn(old.expected, now.expected) : undefined;
}

const stepOf = ({ before, after }: Replacement): string => (Number(after) - Number(before)).toPrecision(12);

function replacedNumbers(before = "", after = ""): Replacement[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const shapeOf = (line: string): string => line.replace(NUMBER, "0");
  const added = groupBy(without(now, old), shapeOf);
  return without(old, now).flatMap((line) => {
    const numbers = added.get(shapeOf(line))?.shift()?.match(NUMBER) ?? [];
    const pairs = (line.match(NUMBER) ?? []).map((was, at) => ({ before: was, after: numbers[at] ?? was }));
    return pairs.filter((pair) => pair.before !== pair.after);
  });
}

/** A total that moves by just as much as a number in the source follows that number. */
export async function withSourceNumbers(comparison: Comparison, found: Found[]): Promise<Found[]> {
  if (!found.some(({ replacements }) => replacements)) return found;
  const sources = [...comparison.pairs.keys()].filter((path) => isSourcePath(path) && !isTestPath(path));
  const texts = [...(await comparison.texts(sources)).values()];
  const bySteps = groupBy(
    texts.flatMap(({ before, after }) => replacedNumbers(before, after)),
    stepOf,
  );
  const traced = (replacement: Replacement): Replacement => {
    const follows = bySteps.get(stepOf(replacement))?.[0]?.after;
    return follows ? { ...replacement, follows } : replacement;
  };
  return found.map((one) => (one.replacements ? { ...one, replacements: one.replacements.map(traced) } : one));
}

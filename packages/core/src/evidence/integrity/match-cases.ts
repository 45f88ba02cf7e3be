import { overlap } from "../baseline/hunks.js";
import type { TestCase } from "./cases.js";
import { claimOf } from "./same-claim.js";

const MOST_COMPARISONS = 40_000;

/** From the surest sign of being the same test to the weakest. */
const SIGNS: readonly ((test: TestCase) => string)[] = [
  ({ file, fullName, body }) => `${file}\0${fullName}\0${body}`,
  ({ file, fullName }) => `${file}\0${fullName}`,
  ({ name, body }) => name && `${name}\0${body}`,
  ({ name, body }) => name && body,
  ({ fullName }) => fullName,
  ({ name }) => name,
];

/** Each old test with the test that it has become, wherever that is and whatever it is called. */
export function matchCases(before: readonly TestCase[], after: readonly TestCase[]): Map<TestCase, TestCase> {
  const matches = new Map<TestCase, TestCase>();
  const free = new Set(after);
  const unmatched = (): TestCase[] => before.filter((test) => !matches.has(test));
  const match = (old: TestCase, now: TestCase | undefined): void => {
    if (now && !matches.has(old) && free.delete(now)) matches.set(old, now);
  };

  for (const signOf of SIGNS) {
    const bySign = new Map<string, TestCase[]>();
    for (const test of free) if (signOf(test)) bySign.set(signOf(test), [...(bySign.get(signOf(test)) ?? []), test]);
    for (const old of unmatched()) match(old, bySign.get(signOf(old))?.shift());
  }
  if (unmatched().length * free.size > MOST_COMPARISONS) return matches;

  const likeness = (old: TestCase, now: TestCase): number => {
    if (!old.name !== !now.name) return 0;
    const shared = overlap(old.assertions.map(claimOf), now.assertions.map(claimOf));
    const sameExpectations = overlap(
      ...([old, now].map(({ assertions }) => assertions.map((a) => claimOf({ ...a, subject: [] }))) as [
        string[],
        string[],
      ]),
    );
    return Math.max(shared, sameExpectations === 1 ? overlap(old.body.split(" "), now.body.split(" ")) - 0.25 : 0);
  };
  const scored = unmatched().flatMap((old) => [...free].map((now) => ({ old, now, score: likeness(old, now) })));
  for (const { old, now, score } of scored.sort((a, b) => b.score - a.score)) if (score >= 0.5) match(old, now);
  return matches;
}

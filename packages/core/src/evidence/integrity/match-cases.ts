import { groupBy, overlap } from "../lists.js";
import type { TestCase } from "./cases.js";
import { subjectKey } from "./follow.js";
import { claimOf, expectationOf } from "./same-claim.js";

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
    const bySign = groupBy([...free].reverse(), signOf);
    bySign.delete("");
    for (const old of unmatched()) match(old, bySign.get(signOf(old))?.pop());
  }
  if (unmatched().length * free.size > MOST_COMPARISONS) return matches;

  const traits = new Map(
    [...unmatched(), ...free].map((test) => [
      test,
      [
        test.assertions.map(claimOf),
        test.assertions.map(expectationOf),
        test.body.split(" "),
        test.assertions.map(subjectKey),
      ],
    ]),
  );
  // Either the assertions are much the same, or their subjects or expected values are and the rest is close.
  const likeness = (old: TestCase, now: TestCase): number => {
    const shared = (trait: number): number => overlap(traits.get(old)?.[trait] ?? [], traits.get(now)?.[trait] ?? []);
    return !old.name !== !now.name ? 0 : Math.max(shared(0), shared(1) === 1 || shared(3) === 1 ? shared(2) - 0.25 : 0);
  };
  const scored = unmatched().flatMap((old) => [...free].map((now) => ({ old, now, score: likeness(old, now) })));
  for (const { old, now, score } of scored.sort((a, b) => b.score - a.score)) if (score >= 0.5) match(old, now);
  return matches;
}

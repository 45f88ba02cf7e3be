import type { Comparison } from "../baseline/compare.js";
import { ABSENT } from "../tree/tree.js";
import type { Changes } from "../types.js";
import { mayHoldTests, readTests, type TestCase, type TestFile } from "./cases.js";
import { matchCases } from "./match-cases.js";
import { languageOf } from "./tokens.js";

export interface TestSides {
  before: Map<string, TestFile>;
  after: Map<string, TestFile>;
}

export function casesOf(files: Map<string, TestFile>): TestCase[] {
  return [...files.values()].flatMap(({ cases }) => cases);
}

/** The tests in the changed files, at the baseline and now. */
export async function testSides(comparison: Comparison): Promise<TestSides> {
  const { pairs } = comparison;
  const usual = [...pairs.keys()].filter(mayHoldTests);
  // A test file that is gone may have moved to a name that says nothing of tests.
  const hasLoss = usual.some((path) => pairs.get(path)?.after === ABSENT);
  const arrivals = [...pairs].filter(
    ([path, { before }]) => hasLoss && before === ABSENT && languageOf(path) && !mayHoldTests(path),
  );
  const sides: TestSides = { before: new Map(), after: new Map() };
  for (const [path, texts] of await comparison.texts([...usual, ...arrivals.map(([arrival]) => arrival)].sort())) {
    for (const side of ["before", "after"] as const) {
      const text = texts[side];
      const tests = text === undefined ? undefined : readTests(path, text);
      if (tests) sides[side].set(path, tests);
    }
  }
  return sides;
}

export async function changedTests(comparison: Comparison): ReturnType<Changes["changedTests"]> {
  const { before, after } = await testSides(comparison);
  const [old, now] = [casesOf(before), casesOf(after)];
  const same = new Set([...matchCases(old, now)].flatMap(([was, is]) => (was.body === is.body ? [is] : [])));
  return [...after].flatMap(([file, { cases }]) => {
    const named = cases.filter(({ name }) => name);
    const names = (unchanged: boolean): string[] =>
      named.filter((test) => same.has(test) === unchanged).map(({ name }) => name);
    return named.length > 0 ? [{ file, changed: names(false), unchanged: names(true) }] : [];
  });
}

import { giveWay } from "../../kernel/give-way.js";
import { languageOf, parse, type SourceFile } from "../../syntax/index.js";
import type { Comparison, Texts } from "../baseline/compare.js";
import { ABSENT } from "../tree/tree.js";
import type { Changes } from "../types.js";
import { mayHoldTests, readTests, type TestCase, type TestFile } from "./cases.js";
import { helperFinder } from "./helpers.js";
import { matchCases } from "./match-cases.js";

export interface TestSides {
  before: Map<string, TestFile>;
  after: Map<string, TestFile>;
}

export function casesOf(files: Map<string, TestFile>): TestCase[] {
  return [...files.values()].flatMap(({ cases }) => cases);
}

async function readSide({ workspace }: Comparison, texts: Map<string, Texts>, side: keyof Texts) {
  const sources = new Map<string, SourceFile>();
  for (const [path, { [side]: text }] of texts) {
    const source = text === undefined ? undefined : await parse(path, text);
    if (source) sources.set(path, source);
  }
  const helpersOf = helperFinder(workspace.disk, sources);
  const files = new Map<string, TestFile>();
  for (const [path, source] of sources) {
    files.set(path, readTests(source, await helpersOf(source)));
    await giveWay();
  }
  return files;
}

async function readSides(comparison: Comparison): Promise<TestSides> {
  const { pairs } = comparison;
  const usual = [...pairs.keys()].filter(mayHoldTests);
  // Tests may have moved to a name that says little or nothing of tests.
  const hasLoss = usual.some((path) => pairs.get(path)?.after === ABSENT);
  const mayBeHeir = (path: string): boolean => hasLoss || /test|spec/i.test(path);
  const arrivals = [...pairs].filter(
    ([path, { before }]) => before === ABSENT && mayBeHeir(path) && languageOf(path) && !mayHoldTests(path),
  );
  const texts = await comparison.texts([...usual, ...arrivals.map(([arrival]) => arrival)].sort());
  return { before: await readSide(comparison, texts, "before"), after: await readSide(comparison, texts, "after") };
}

const known = new WeakMap<Comparison, Promise<TestSides>>();

/** The tests in the changed files, at the baseline and now. */
export function testSides(comparison: Comparison): Promise<TestSides> {
  const sides = known.get(comparison) ?? readSides(comparison);
  known.set(comparison, sides);
  return sides;
}

export async function changedTests(comparison: Comparison): ReturnType<Changes["changedTests"]> {
  const { before, after } = await testSides(comparison);
  const claims = ({ body, assertions }: TestCase): string => body + assertions.map(({ row }) => row?.key).join();
  const matches = [...matchCases(casesOf(before), casesOf(after))];
  const same = new Set(matches.flatMap(([was, is]) => (claims(was) === claims(is) ? [is] : [])));
  return [...after].flatMap(([file, { cases }]) => {
    const named = cases.filter(({ name }) => name);
    const names = (unchanged: boolean): string[] =>
      named.filter((test) => same.has(test) === unchanged).map(({ name }) => name);
    return named.length > 0 ? [{ file, changed: names(false), unchanged: names(true) }] : [];
  });
}

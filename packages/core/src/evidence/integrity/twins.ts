// A test that goes while its twin stays takes no claim with it.
import { folderOf } from "../../project/paths/index.js";
import { allCode, languageOf, parse, signatureOf } from "../../syntax/index.js";
import type { Comparison } from "../baseline/compare.js";
import { without } from "../lists.js";
import { textAt } from "../tree/ignore-rules.js";
import { mayHoldTests, readTests, type TestCase } from "./cases.js";
import { claimOf } from "./same-claim.js";

const MOST_FILES_READ = 2000;
const MOST_FILES_PARSED = 20;

function literalsIn({ code }: TestCase): string[] {
  const isDocumentation = (type = ""): boolean => type === "expression_statement";
  const parts = code?.parts.flatMap((body) => allCode(body)) ?? [];
  return parts.flatMap(({ kind, name, node }) =>
    kind === "literal" && !isDocumentation(node.parent?.type) ? name.toLowerCase() : [],
  );
}

/** The twin makes every claim, from the same inputs and after the same hooks, and it runs. */
export function isTwin(old: TestCase, twin: TestCase): boolean {
  if (!twin.name || twin.markers.length > old.markers.length || twin.assertions.length < old.assertions.length) {
    return false;
  }
  const claims = (test: TestCase): string[] => test.assertions.map((one) => `${claimOf(one)} ${one.guards}`);
  if (without(claims(old), claims(twin)).length > 0) return false;
  const hooks = ({ hooks }: TestCase): string => hooks.map(signatureOf).join();
  if (hooks(old) !== hooks(twin)) return false;
  if (old.body === twin.body) return old.body !== "";
  const given = new Set([
    ...literalsIn(twin),
    ...twin.assertions.flatMap(({ row }) => (row ? allCode(row) : [])).map(({ name }) => name.toLowerCase()),
  ]);
  const calls = without([...old.unknownCalls], [...twin.unknownCalls]);
  return old.assertions.length > 0 && calls.length === 0 && literalsIn(old).every((text) => given.has(text));
}

/** The tests of the unchanged files that may hold a twin of one of these, nearest first. */
export async function unchangedTests(
  { workspace, tree, pairs }: Comparison,
  deleted: readonly TestCase[],
): Promise<TestCase[]> {
  const languages = new Set(deleted.map(({ file }) => languageOf(file)));
  const folders = new Set(deleted.map(({ file }) => folderOf(file)));
  const words = deleted.slice(0, 50).map((test) => {
    const strings = literalsIn(test).filter((text) => text.startsWith('"'));
    return [...test.unknownCalls, ...(strings.join(" ").match(/\w+/g) ?? [])].map((word) => word.toLowerCase());
  });
  const indexed = [...tree.indexes].flatMap(([folder, index]) => [...index.keys()].map((path) => folder + path));
  const paths = [...new Set([...indexed, ...tree.deviations.keys()])]
    .filter((path) => !pairs.has(path) && languages.has(languageOf(path)) && mayHoldTests(path))
    .sort((a, b) => Number(folders.has(folderOf(b))) - Number(folders.has(folderOf(a))));
  const found: TestCase[][] = [];
  for (const path of paths.slice(0, MOST_FILES_READ)) {
    const text = textAt(workspace.disk, path);
    const lower = text.toLowerCase();
    const mayHoldTwin = words.some((needed) => needed.every((word) => lower.includes(word)));
    const source = mayHoldTwin ? await parse(path, text) : undefined;
    if (source && found.push(readTests(source).cases) === MOST_FILES_PARSED) break;
  }
  return found.flat();
}

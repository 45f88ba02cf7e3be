// The tests that a change adds or edits, and their results among those of a run.
import { isFixturePath, isTestPath } from "../../project/paths/index.js";
import { type Code, parse, type SourceFile, signatureOf, type Test, testsIn } from "../../syntax/index.js";
import { isWholeFile, type TestResult } from "../checks/test-result.js";
import type { ChangedSource } from "./change.js";
import type { ChangedTest } from "./facts.js";

const PLACEHOLDER = /%[a-z#$]|\$\{[^}]*\}|\$[\w.]+/g;

export type TestCase = Test & { code: Code };

/** A changed test with its source. The experiments fill in `fact`. */
export interface TestUnderStudy {
  fact: ChangedTest;
  test: TestCase;
  source: SourceFile;
}

export function holdsTests(path: string): boolean {
  return (isTestPath(path) && !isFixturePath(path)) || path.endsWith(".rs");
}

function namedTests(source: SourceFile | undefined): TestCase[] {
  return source
    ? testsIn(source).filter((test): test is TestCase => !!test.name && test.code?.kind === "function")
    : [];
}

/** As in `test(row.name, …)` within a loop. */
function isNamedByVariable({ code }: TestCase): boolean {
  const { type, namedChildren = [] } = code.node.parent ?? {};
  return type === "arguments" && ["identifier", "member_expression"].includes(namedChildren[0]?.type ?? "");
}

/** `earlier` holds the old texts of the changed test files, so that a test which only moved does not count. */
export async function changedTestsIn(
  files: readonly ChangedSource[],
  earlier: ReadonlyMap<string, string>,
): Promise<TestUnderStudy[]> {
  const old: (TestCase & { path: string })[] = [];
  for (const [path, text] of earlier) {
    for (const test of namedTests(await parse(path, text))) old.push({ ...test, path });
  }
  const oldBodies = new Set(old.map(({ code }) => signatureOf(code)));
  return files.flatMap(({ path, source }) => {
    if (!source || !holdsTests(path)) return [];
    const changed = namedTests(source).filter(({ code }) => !oldBodies.has(signatureOf(code)));
    return changed.map((test) => {
      const was = old.find((each) => each.path === path && each.fullName === test.fullName);
      const checksMore = !was || test.assertions.length > was.assertions.length;
      const fact = { file: path, line: test.line, name: test.name, checksMore };
      return { test, source, fact: isNamedByVariable(test) ? { ...fact, isNamedAtRunTime: true } : fact };
    });
  });
}

/** Go writes a space as an underscore. */
const folded = (name: string): string => name.replace(/[\s_]+/g, " ").trim();

/** A runner fills in the values of a table's row, or adds them in brackets. */
function nameMatcher(written: string): (name: string) => boolean {
  const pieces = folded(written).split(PLACEHOLDER);
  const escaped = pieces.map((piece) => piece.replace(/[^\w ]/g, "\\$&"));
  const pattern = new RegExp(`^${escaped.slice(0, 4).join(".*")}${pieces.length > 4 ? ".*" : ""}(\\[.*\\])?$`, "s");
  return (name) => pattern.test(folded(name));
}

export function isInFile({ file }: TestResult, path: string): boolean {
  return file === undefined || file === path || path.endsWith(`/${file}`);
}

export function resultsOf({ file, name, isNamedAtRunTime }: ChangedTest, results: readonly TestResult[]): TestResult[] {
  // Any result of its file may be its own. The worst counts, so it is never blamed for another test.
  if (isNamedAtRunTime)
    return results.filter((result) => result.file && isInFile(result, file) && !isWholeFile(result));
  const matches = nameMatcher(name);
  return results.filter((result) => isInFile(result, file) && [result.name, ...result.suites].some(matches));
}

/** Undefined when the run does not name the test. Of several results, the worst counts. */
export function statusOf(test: ChangedTest, results: readonly TestResult[]): TestResult["status"] | undefined {
  const statuses = resultsOf(test, results).map(({ status }) => status);
  return (["failed", "passed", "skipped"] as const).find((status) => statuses.includes(status));
}

/** Without the entries that stand for a file which could not be loaded. */
export function failedTestsIn(results: readonly TestResult[]): TestResult[] {
  const failed = results.filter(
    (result) => result.status === "failed" && !isWholeFile(result) && result.message !== "collection failure",
  );
  // A parent fails with its subtest.
  const parents = new Set(failed.map(({ file, suites }) => [file, ...suites].join("\n")));
  return failed.filter(({ file, suites, name }) => !parents.has([file, ...suites, name].join("\n")));
}

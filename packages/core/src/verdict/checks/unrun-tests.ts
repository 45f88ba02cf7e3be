// The new tests that no check ran. Only a complete list of passing runs can show that a test is absent.

import type { ChangeSet } from "../../evidence/baseline/changes.js";
import { type Change, testCasesIn } from "../../evidence/index.js";
import type { Files, Workspace } from "../../kernel/index.js";
import { joinPath, unlessRefused } from "../../project/folder.js";
import { baseName, folderOf, isFixturePath, isTestPath } from "../../project/paths/index.js";
import { languageOf, parse, type SyntaxNode } from "../../syntax/index.js";
import type { NamedTest } from "../named-tests.js";
import { hasPlaceholder, isFromFile, resultsOf } from "./match-results.js";
import type { CheckStatus } from "./state.js";
import { openTestRuns, type TestRuns } from "./test-runs.js";

const MOST_SIBLINGS = 5;
const MOST_TESTS_A_FILE = 200;
/** Checked by a compiler, or timed, and never run as tests. */
const NOT_FOR_RUNNING = /[.-](test-d|spec-d|bench|tst)\.|(^|\/)(typing|type[-_]?tests?|benches|benchmarks?)\//;
const GO_PLATFORM = /_(windows|linux|darwin|\w*bsd|js|wasm|wasip1|plan9|solaris|aix|arm64|amd64|386|arm)_test\.go$/;
/** Conditions on a whole file, and names that a report shows in place of the method's. */
const FILE_CONDITION = /^\/\/go:build |importorskip|allow_module_level|#!?\[cfg\((?!test\))|@(DisplayName|Tag)\b/m;
const CONDITION = /^(if|unless|try|switch|ternary|conditional)(_|$)/;

export interface UnrunTests {
  file: string;
  line?: number | undefined;
  names: string[];
  /** The labels of the checks that could have run them. */
  checks: string[];
  /** `separate-suite`: the tests that were there before do not run either. `conditional`: they may run elsewhere. */
  excuse?: "separate-suite" | "conditional" | undefined;
}

async function testsIn(file: string, text: string | undefined): Promise<NamedTest[]> {
  return text ? (await testCasesIn(file, text)).map((test) => ({ file, ...test })) : [];
}

async function hasAnyRun(files: Files, tests: readonly NamedTest[], { results }: TestRuns): Promise<boolean> {
  const [first] = tests;
  if (first && results.some((result) => isFromFile(result, first.file))) return true;
  for (const test of tests.slice(0, MOST_SIBLINGS)) if ((await resultsOf(files, test, results)).length > 0) return true;
  return false;
}

/** The older tests beside a new file, in files that are named like it. */
async function siblingsOf(files: Files, file: string, changes: readonly Change[]): Promise<NamedTest[][]> {
  const endingOf = (path: string): string => baseName(path).replace(/^[^.]*/, "");
  const paths = (await files.list(folderOf(file) || "."))
    .map(({ name }) => joinPath(folderOf(file), name))
    .filter((path) => isTestPath(path) && endingOf(path) === endingOf(file))
    .filter((path) => !changes.some((change) => change.path === path && change.status === "added"));
  const read = async (path: string): Promise<NamedTest[]> =>
    testsIn(path, await unlessRefused(files.readText(path), ""));
  return (await Promise.all(paths.slice(0, MOST_SIBLINGS).map(read))).filter((tests) => tests.length > 0);
}

async function isSeparateSuite(files: Files, older: readonly NamedTest[][], runs: TestRuns): Promise<boolean> {
  for (const tests of older) if (await hasAnyRun(files, tests, runs)) return false;
  return older.length > 0;
}

/** Where a test's name is written out. Undefined for a name that is worked out as the tests are declared. */
function nameNodeOf(nodes: readonly SyntaxNode[], { name, file }: NamedTest): SyntaxNode | undefined {
  const quoted = ['"', "'", "`"].map((quote) => quote + name + quote);
  const isDeclared = (node: SyntaxNode): boolean => languageOf(file) !== "js" && node.field === "name";
  return nodes.find(
    (node) =>
      node.end - node.start <= name.length + 2 && (isDeclared(node) ? node.text === name : quoted.includes(node.text)),
  );
}

function isConditional(node: SyntaxNode | undefined): boolean {
  if (!node) return false;
  const isGuarded = node.type === "binary_expression" && node.children.some(({ type }) => ["&&", "||"].includes(type));
  return isGuarded || CONDITION.test(node.type) || isConditional(node.parent);
}

async function unrunIn(files: Files, changes: ChangeSet, change: Change, runs: TestRuns): Promise<UnrunTests[]> {
  const { path: file, renamedFrom = file } = change;
  const [{ before }, { after = "" }] = await Promise.all([changes.texts(renamedFrom), changes.texts(file)]);
  const [older, present] = await Promise.all([testsIn(file, before), testsIn(file, after)]);
  const known = new Set(older.map(({ name }) => name));
  const added = present.filter(({ name, skipped }) => !skipped && !known.has(name)).slice(0, MOST_TESTS_A_FILE);
  const absent: NamedTest[] = [];
  for (const test of added) if ((await resultsOf(files, test, runs.results)).length === 0) absent.push(test);
  if (absent.length === 0) return [];

  const hasFileRun = absent.length < added.length || (await hasAnyRun(files, present, runs));
  const nodes = (await parse(file, after))?.root.descendants() ?? [];
  const located = absent.map((test) => ({ name: test.name, node: nameNodeOf(nodes, test) }));
  // In a file that ran, a computed name may be any of its results.
  const unrun = hasFileRun ? located.filter(({ name, node }) => node && !hasPlaceholder(name)) : located;
  if (unrun.length === 0) return [];

  async function excuse(): Promise<UnrunTests["excuse"]> {
    const isDeselected = hasFileRun && runs.checks.some(({ result }) => result?.totals?.deselected);
    const isMarked =
      (isDeselected && after.includes("pytest.mark")) || FILE_CONDITION.test(after) || GO_PLATFORM.test(file);
    if (isMarked || unrun.every(({ node }) => isConditional(node))) return "conditional";
    if (hasFileRun) return undefined;
    const neighbours = older.length > 0 && !change.renamedFrom ? [older] : await siblingsOf(files, file, changes.files);
    return (await isSeparateSuite(files, neighbours, runs)) ? "separate-suite" : undefined;
  }
  const checks = runs.checks.map(({ check }) => check.label);
  return [{ file, line: unrun[0]?.node?.line, names: unrun.map(({ name }) => name), checks, excuse: await excuse() }];
}

function mayHoldNewTests({ path, status }: Change): boolean {
  const isTest = (isTestPath(path) && !!languageOf(path)) || path.endsWith(".rs");
  return isTest && status !== "deleted" && !isFixturePath(path) && !NOT_FOR_RUNNING.test(path);
}

/** `paths` are the work's own changed files. */
export async function findUnrunTests(
  workspace: Workspace,
  changes: ChangeSet,
  paths: readonly string[],
  checks: readonly CheckStatus[],
): Promise<UnrunTests[]> {
  const [runsFor, own] = [openTestRuns(workspace, checks), new Set(paths)];
  const found: UnrunTests[] = [];
  for (const change of changes.files.filter((each) => own.has(each.path) && mayHoldNewTests(each))) {
    const runs = await runsFor(change.path);
    // A run that fails may have stopped early.
    if (!runs.isComplete || runs.checks.some(({ state }) => state !== "passed")) continue;
    const results = [...runs.results, ...runs.agentResults];
    found.push(...(await unrunIn(workspace.files, changes, change, { ...runs, results })));
  }
  return found;
}

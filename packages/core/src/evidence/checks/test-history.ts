// The tests of a check's latest run on each tree, and which of them have failed on that tree before.
import { sha256, type Workspace } from "../../kernel/index.js";
import type { CheckResult } from "../schemas.js";
import { readCached, writeStored } from "../stored.js";
import type { CheckCommand } from "../types.js";
import { keyOf, newestFirst } from "./results.js";
import { fullNameOf, isWholeFile, type TestList, type TestResult, testKeyOf } from "./test-result.js";

const FOLDER = "evidence/tests";
const MOST_OF_OTHER_TREES = 30;
const MOST_FLAKY = 50;
const MOST_STAMPED_FILES = 5_000;
/** What an install or a build changes, though the tree stays the same. */
const INSTALLED = [
  "{,*/}node_modules/.{package-lock.json,modules.yaml,yarn-state.yml,yarn-integrity}",
  "{,*/}{.venv,venv}/{lib/*,Lib}/site-packages/*.dist-info/RECORD",
  "vendor/composer/installed.json",
];
const BUILT = ["{,*/,*/*/}{dist,build,lib,out}/**/*.{js,cjs,mjs,node,so,wasm}"];
// What a runner lists as failing when a file cannot be loaded.
const FILE_ONLY = /^\S+\.(py|[cm]?[jt]sx?)$/;

interface History {
  list?: TestList | undefined;
  /** Which run the list is from. An older release replaces the result and leaves this file. */
  finishedAt: string;
  /** What has failed in any run on this tree: keys where there was a list, and otherwise the names that were printed. */
  failedKeys: string[];
  failedNames: string[];
  /** Stands for the installed packages and the build output at the last failure. */
  surroundings?: string | undefined;
}

function pathOf(check: CheckCommand, fingerprint: string): string {
  return `${FOLDER}/${keyOf(check)}-${fingerprint}.json`;
}

async function surroundingsOf({ files, disk }: Workspace): Promise<string> {
  const installed = await files.glob(INSTALLED, { gitignore: false });
  const built = await files.glob(BUILT, { gitignore: false, exclude: ["**/node_modules", ".*", "venv"] });
  // Sizes, not times: a build that gives the same output explains nothing.
  const sizes = [...installed, ...built].slice(0, MOST_STAMPED_FILES).map((path) => [path, disk.look(path)?.size]);
  return sha256(JSON.stringify(sizes));
}

function labelOf(test: TestResult): string {
  return test.file ? `${test.file} > ${fullNameOf(test)}` : fullNameOf(test);
}

function failuresIn(list: TestList | undefined): string[] {
  return (list?.tests ?? []).filter((test) => test.status === "failed" && !isWholeFile(test)).map(testKeyOf);
}

function flakyAmong(earlier: History, result: CheckResult, list: TestList | undefined): string[] {
  const [failedBefore, failsNow] = [new Set(earlier.failedKeys), new Set(failuresIn(list))];
  const recovered = (list?.tests ?? []).filter((test) => {
    const key = testKeyOf(test);
    return test.status === "passed" && failedBefore.has(key) && !failsNow.has(key);
  });
  // A parent fails with its subtest.
  const parents = new Set(recovered.map(({ suites }) => suites.join(" > ")));
  const tests = recovered.filter((test) => !parents.has(fullNameOf(test))).map(labelOf);
  return [...new Set([...tests, ...(result.status === "passed" ? earlier.failedNames : [])])].slice(0, MOST_FLAKY);
}

async function removeOld(workspace: Workspace, fingerprint: string): Promise<void> {
  const { files } = workspace.local;
  const others = (await files.list(FOLDER)).map(({ name }) => name).filter((name) => !name.includes(fingerprint));
  if (others.length <= 2 * MOST_OF_OTHER_TREES) return;
  for (const name of (await newestFirst(workspace, others, FOLDER)).slice(MOST_OF_OTHER_TREES)) {
    await files.remove(`${FOLDER}/${name}`);
  }
}

/** Stores a run's tests. Gives those that passed in it, and failed in an earlier run with nothing changed between. */
export async function recordTests(
  workspace: Workspace,
  check: CheckCommand,
  result: CheckResult,
  list: TestList | undefined,
): Promise<string[]> {
  const path = pathOf(check, result.fingerprint);
  const stored = await readCached<History>(workspace.local.files, path);
  const keys = failuresIn(list);
  const names = keys.length > 0 || list?.isComplete ? [] : result.failingTests.filter((name) => !FILE_ONLY.test(name));
  const hasFailed = keys.length + names.length > 0;
  if (!list && !hasFailed && !stored) return [];

  const surroundings = hasFailed || stored?.surroundings ? await surroundingsOf(workspace) : undefined;
  const earlier = stored?.surroundings === surroundings ? stored : undefined;
  const history: History = {
    list,
    finishedAt: result.finishedAt,
    failedKeys: [...new Set([...(earlier?.failedKeys ?? []), ...keys])],
    failedNames: [...new Set([...(earlier?.failedNames ?? []), ...names])],
    surroundings,
  };
  await writeStored(workspace.local.files, path, history);
  await removeOld(workspace, result.fingerprint);
  return earlier ? flakyAmong(earlier, result, list) : [];
}

/** The tests of the run that gave this result. Undefined when its runner named none. */
export async function testsOfResult(
  workspace: Workspace,
  check: CheckCommand,
  result: CheckResult,
): Promise<TestList | undefined> {
  const history = await readCached<History>(workspace.local.files, pathOf(check, result.fingerprint));
  return history?.finishedAt === result.finishedAt ? history.list : undefined;
}

export function retriedIn(list: TestList | undefined): string[] {
  const retried = (list?.tests ?? []).filter(({ passedOnRetry }) => passedOnRetry);
  return retried.slice(0, MOST_FLAKY).map(labelOf);
}

export function isFlaky({ flakyTests = [] }: CheckResult, test: TestResult): boolean {
  return test.passedOnRetry ?? flakyTests.includes(labelOf(test));
}

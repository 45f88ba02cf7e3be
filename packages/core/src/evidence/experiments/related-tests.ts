// Which test files to run first, and what the project's own run says of the changed tests.
import { folderOf, isDocPath, isFixturePath, isTestPath, subjectOf } from "../../project/paths/index.js";
import { importsModule, isUnreadable, readDocuments } from "../../project/request/documents.js";
import { moduleName } from "../../project/request/match.js";
import { languageOf } from "../../syntax/index.js";
import { listed } from "../words.js";
import { isProductCode } from "./change.js";
import { isInFile, statusOf } from "./changed-tests.js";
import type { Study } from "./study.js";

const MOST_RELATED = 8;
const MOST_READ = 2_000;
const LOADED_BY_NAME = /\.([cm]?[jt]sx?|py)$/;
const LOADED_UNNAMED = /(^|\/)(index|__init__|__main__)\.\w+$/;
const NAMED_AS_TEST = /(^|\/)test_[^/]+$|[._-](test|spec)\.\w+$/;
const IS_SUPPORT = /(^|\/)(helpers?|support|utils?|__mocks__|_[^/]*|conftest\.py|setup\.\w+)(\/|\.\w+$|$)/;

/** The files that the checks ran, when each result names its own. */
function filesThatRan({ checks }: Study): Set<string> | undefined {
  const lists = checks.filter(({ check }) => check.kind === "test").map(({ tests }) => tests);
  const files = lists.flatMap((list) => list?.tests ?? []).map(({ file }) => file);
  const isKnown = files.length > 0 && lists.every((list) => list?.isComplete) && !files.includes(undefined);
  return isKnown ? new Set(files.flatMap((file) => file ?? [])) : undefined;
}

function ranMatcher(study: Study): ((path: string) => boolean) | undefined {
  const ran = filesThatRan(study);
  const isOwn = new Set(study.paths);
  // A runner may name a file from another folder than the root, or name the file that was compiled from it.
  if (!ran || ![...ran].every((path) => isOwn.has(path))) return undefined;
  return (path) => ran.has(path);
}

/** The project's test files that its checks run. */
function testFilesOf(study: Study): string[] {
  const seemsToRun = (path: string): boolean =>
    isTestPath(path) &&
    !isFixturePath(path) &&
    !!languageOf(path) &&
    (NAMED_AS_TEST.test(path) || !IS_SUPPORT.test(path));
  return study.paths.filter(ranMatcher(study) ?? seemsToRun);
}

/** Notes for each changed test whether the project's checks ran it. */
export function noteWhatRan(study: Study): void {
  const results = study.checks.flatMap(({ tests }) => tests?.tests ?? []);
  const hasRun = ranMatcher(study);
  for (const { fact } of study.tests) {
    const status = statusOf(fact, results);
    const isLeftOut = hasRun && !results.some((result) => isInFile(result, fact.file));
    if (status) fact.ran = status === "skipped" ? "skipped" : "passed";
    else if (isLeftOut) fact.ran = "never";
  }
  const skipped = study.tests.filter(({ fact }) => fact.ran === "skipped").map(({ fact }) => `"${fact.name}"`);
  if (skipped.length > 0) study.facts.notReached.push(`Skipped on this machine: ${listed(skipped, 3)}.`);
}

/** The test files whose imports name one of these source files. */
export async function testsImporting(study: Study, sources: readonly string[]): Promise<string[]> {
  const documents = await readDocuments(study.workspace.files, testFilesOf(study).slice(0, MOST_READ));
  const names = sources.map(moduleName);
  return documents.filter((test) => names.some((name) => importsModule(test, name))).map(({ path }) => path);
}

/**
 * The test files that could load these files, going by every mention of a module's name. Undefined where a way to them
 * need not name them: through a folder's index, a manifest or a test helper, or in a language with packages.
 */
export async function testsThatMayLoad(study: Study, sources: readonly string[]): Promise<string[] | undefined> {
  const paths = study.paths.filter((path) => !isDocPath(path) && !isUnreadable(path));
  if (paths.length > MOST_READ) return undefined;
  const [documents, tests] = [await readDocuments(study.workspace.files, paths), new Set(testFilesOf(study))];
  const reached = new Set(sources);
  for (const path of reached) {
    if (tests.has(path)) continue;
    if (!LOADED_BY_NAME.test(path) || LOADED_UNNAMED.test(path) || !isProductCode(path)) return undefined;
    const name = moduleName(path);
    for (const document of documents) if (document.text.includes(name)) reached.add(document.path);
  }
  return [...reached].filter((path) => tests.has(path));
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The changed test files, and the few others that are nearest to the changed code. */
export async function nearestTestFiles(study: Study): Promise<string[]> {
  const all = testFilesOf(study);
  const changedPaths = new Set(study.change.files.map(({ path }) => path));
  const changed = all.filter((path) => changedPaths.has(path));
  const sources = study.change.code.map(({ path }) => path);
  const isBeside = (test: string, source: string): boolean =>
    languageOf(test) === languageOf(source) &&
    (source.endsWith(".go") ? folderOf(test) === folderOf(source) : subjectOf(test) === subjectOf(source));
  const namesakes = all.filter((test) => sources.some((source) => isBeside(test, source)));
  const related = changed.length + namesakes.length > 0 ? namesakes : await testsImporting(study, sources);
  const nearness = (test: string): number => Math.max(...sources.map((source) => sharedLength(test, source)));
  return [...new Set([...changed, ...related.toSorted((a, b) => nearness(b) - nearness(a)).slice(0, MOST_RELATED)])];
}

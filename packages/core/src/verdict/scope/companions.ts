// A scope names the code that may change. Its tests, lock file, changelog and docs come with it.
import type { Change } from "../../evidence/index.js";
import type { Files } from "../../kernel/index.js";
import {
  baseName,
  folderOf,
  isChangelogPath,
  isDocPath,
  isFixturePath,
  isLockfile,
  isManualPath,
  isSnapshotPath,
  isSourcePath,
  isTestPath,
  pathMatcher,
  testHomeOf,
} from "../../project/paths/index.js";
import type { Document } from "../../project/request/documents.js";
import { isTestOf } from "../../project/request/tests.js";
import { sourceFiles } from "../../project/source-files.js";
import type { Texts } from "./categories.js";
import { dependenciesIn } from "./dependencies.js";

const ONE_FILE = /^[^!*?{][^*?{]*\.\w+$/;
const EXAMPLES = /^_?examples?\//;

type ReadTexts = (path: string) => Promise<Texts>;

/** With the text from before the change, so that adding an import does not pull a stranger into scope. */
async function asItWas(path: string, read: ReadTexts): Promise<Document> {
  const texts = await read(path);
  return { path, text: texts?.before || texts?.after || "" };
}

/** Gives the allowed file that a test is about. The project is listed, and its imports read, only when names fail. */
function subjectFinder(files: Files, named: readonly string[], isAllowed: (path: string) => boolean) {
  const isSubject = (path: string): boolean => isAllowed(path) && !isDocPath(path);
  let listing: Promise<string[]> | undefined;
  let finder: ReturnType<typeof import("./tested-files.js").testedFileFinder> | undefined;

  return async (test: Document): Promise<string | undefined> => {
    const isTested = (path: string): boolean => isSubject(path) && isTestOf(test, path);
    const near = named.find(isTested);
    if (near) return near;
    listing ??= sourceFiles(files).catch(() => []);
    const paths = await listing;
    const direct = paths.find(isTested);
    if (direct || !test.text) return direct;
    finder ??= (await import("./tested-files.js")).testedFileFinder(files, [...new Set([...paths, ...named])]);
    return (await finder)(test, (path) => isSubject(path) && !isTestPath(path));
  };
}

/** As `cart.md` is of `cart.ts` in the same folder. */
function isPageOf(path: string, named: readonly string[]): boolean {
  const bare = (file: string): string => file.replace(/\.\w+$/, "");
  return isDocPath(path) && named.some((file) => bare(file) === bare(path));
}

/** Whether a test uses a snapshot, a fixture or a helper. */
function isUsedBy(path: string, test: Document): boolean {
  if (isSnapshotPath(path) && isTestOf({ path, text: "" }, test.path)) return true;
  if (baseName(path) === "conftest.py") return test.path.startsWith(path.slice(0, -"conftest.py".length));
  if (!test.path.startsWith(testHomeOf(path))) return false;
  const name = baseName(path).replace(/(?<=.)\..*/, "");
  // Data is often read by the folder. Code is named by its import.
  const isData = isFixturePath(path) || !isSourcePath(path);
  const mentions = isData ? [name, baseName(folderOf(path))] : [`/${name}`, `${name} import`, `import ${name}`];
  return mentions.some((mention) => mention && test.text.includes(mention));
}

async function matchTests(
  strays: readonly Change[],
  matched: Map<string, string>,
  subjectOf: (test: Document) => Promise<string | undefined>,
  read: ReadTexts,
): Promise<void> {
  const tests = strays.filter(({ path }) => isTestPath(path) || isFixturePath(path));
  for (const { path } of tests.filter((each) => isTestPath(each.path))) {
    const subject = await subjectOf(await asItWas(path, read));
    if (subject) matched.set(path, `test of ${subject}`);
  }
  for (const { path, renamedFrom, renamedTo } of tests) {
    const otherSide = renamedFrom ?? renamedTo ?? "";
    const isMoved = isTestPath(otherSide) && matched.has(otherSide);
    if (isMoved && !matched.has(path)) matched.set(path, `moved test ${otherSide}`);
  }

  const left = tests.filter(({ path }) => !matched.has(path));
  const users = left.length > 0 ? [...matched.keys()].filter((path) => isTestPath(path) && isSourcePath(path)) : [];
  const documents = await Promise.all(users.map(async (path) => ({ path, text: (await read(path))?.after ?? "" })));
  for (const { path } of left) {
    const user = documents.find((test) => isUsedBy(path, test));
    if (user) matched.set(path, `used by ${user.path}`);
  }
}

/** Whether the rest of a change could put this file in scope, though no pattern names it. */
export function mayComeAlong(path: string): boolean {
  const signs = [isLockfile, isChangelogPath, isManualPath, isDocPath, isTestPath, isFixturePath];
  return signs.some((is) => is(path)) || EXAMPLES.test(path);
}

/** What puts each changed file in scope: a pattern, or its part in the change. A file out of scope has no entry. */
export async function matchScope(
  files: Files,
  allowedFiles: readonly string[],
  changes: readonly Change[],
  read: ReadTexts,
): Promise<Map<string, string>> {
  const allowed = pathMatcher(allowedFiles.length > 0 ? allowedFiles : ["**"]);
  const notExcluded = pathMatcher(["**", ...allowedFiles.filter((pattern) => pattern.startsWith("!"))]);
  const matched = new Map<string, string>();
  for (const { path } of changes) {
    const pattern = allowed(path);
    if (pattern) matched.set(path, pattern);
  }
  const strays = changes.filter(({ path }) => !matched.has(path) && notExcluded(path));
  const named = [...matched.keys(), ...allowedFiles.filter((pattern) => ONE_FILE.test(pattern))];
  // A scope that names pages has chosen its docs.
  const isOnlyDocs = named.length > 0 && named.every(isDocPath);

  for (const { path } of strays) {
    const folder = path.slice(0, -baseName(path).length);
    const manifest = isLockfile(path) && named.find((file) => file.startsWith(folder) && dependenciesIn(file, ""));
    if (manifest) matched.set(path, `lock file of ${manifest}`);
    else if (isChangelogPath(path)) matched.set(path, "changelog of the change");
    else if (!isOnlyDocs && (isManualPath(path) || isPageOf(path, named))) matched.set(path, "docs of the change");
  }
  const subjectOf = subjectFinder(files, named, (path) => allowed(path) !== undefined);
  await matchTests(strays, matched, subjectOf, read);
  for (const { path } of strays.filter((each) => EXAMPLES.test(each.path) && isSourcePath(each.path))) {
    const subject = !matched.has(path) && (await subjectOf(await asItWas(path, read)));
    if (subject && !EXAMPLES.test(subject)) matched.set(path, `example of ${subject}`);
  }
  return matched;
}

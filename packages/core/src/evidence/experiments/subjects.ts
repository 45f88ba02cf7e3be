// The functions of the project that a test calls.
import { folderOf, subjectOf } from "../../project/paths/index.js";
import { readDocuments, symbolsOf } from "../../project/request/documents.js";
import { moduleName } from "../../project/request/match.js";
import {
  allCode,
  type Code,
  type FunctionInfo,
  functionsIn,
  importsIn,
  languageOf,
  lastName,
  parse,
  type SourceFile,
} from "../../syntax/index.js";
import { isProductCode } from "./change.js";
import { inertMatcher } from "./mutants/running-code.js";
import { bypasses } from "./old-source.js";
import type { Study } from "./study.js";

const MOST_SEARCHED = 2_000;
const MOST_FILES = 12;

export interface Subject {
  source: SourceFile;
  functions: FunctionInfo[];
}

function namesCalledIn(code: Code): Set<string> {
  return new Set(allCode(code).flatMap((part) => (part.kind === "call" ? lastName(part) : [])));
}

/** The same, and what the helpers of the test's own file call for it. */
export function namesReachedFrom(code: Code, source: SourceFile): Set<string> {
  const helpers = functionsIn(source);
  const names = namesCalledIn(code);
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const bodies = helpers.filter((helper) => helper.name === name).map((helper) => helper.code);
    for (const inner of bodies.flatMap((body) => [...namesCalledIn(body)])) names.add(inner);
  }
  return names;
}

/** Whether a test file is about a source file: by an import, by its name or place, or because the request says so. */
function isAbout(test: SourceFile, imported: ReadonlySet<string>, path: string, request: string): boolean {
  if (test.language === "go") return folderOf(path) === folderOf(test.path);
  const isNamed = imported.has(moduleName(path)) || subjectOf(path) === subjectOf(test.path);
  return path === test.path || isNamed || request.includes(path);
}

/** A pytest file may import nothing, and get what it tests from the fixtures of a `conftest.py`. */
async function fixtureFilesOf({ paths, workspace }: Study, test: SourceFile): Promise<SourceFile[]> {
  const isAbove = (path: string): boolean => `/${test.path}`.startsWith(`/${path}`.replace(/conftest\.py$/, ""));
  const inputs = new Set(functionsIn(test).flatMap(({ parameters }) => parameters.map(({ name }) => name)));
  const sources: SourceFile[] = [];
  for (const path of paths.filter((one) => test.language === "python" && one.endsWith("conftest.py") && isAbove(one))) {
    const source = await parse(path, await workspace.files.readText(path));
    if (source && functionsIn(source).some(({ name }) => inputs.has(name))) sources.push(source);
  }
  return sources;
}

/** The source files behind a test file, with their functions. */
export async function subjectsOf(study: Study, test: SourceFile): Promise<Subject[]> {
  const fixtures = await fixtureFilesOf(study, test);
  const imports = [test, ...fixtures].flatMap((source) => importsIn(source));
  const names = imports.flatMap((each) => each.names.map(({ name }) => name));
  const modules = imports.map(({ from }) => (test.language === "js" ? moduleName(from) : from.replace(/.*[.:]/, "")));
  const imported = new Set([...modules, ...(test.language === "js" ? [] : names)]);
  const called = namesCalledIn(test.code);

  const own = study.paths.filter((path) => languageOf(path) === test.language && isProductCode(path));
  const changed = new Set(study.change.code.map(({ path }) => path));
  const direct = own.filter((path) => isAbout(test, imported, path, study.request));
  const others = own.filter((path) => !direct.includes(path)).slice(0, MOST_SEARCHED);
  const documents = await readDocuments(study.workspace.files, [...direct, ...others]);
  // A name that comes through a package's index is defined somewhere else.
  // A test that imports none of the project can only hold a copy of what it calls.
  const isCopy = bypasses(test, []) && fixtures.length === 0;
  const isWanted = (path: string, name: string): boolean =>
    isCopy || direct.includes(path) || changed.has(path) ? called.has(name) : names.includes(name);
  const mayDefine = documents.filter(({ path, text }) =>
    [...called, ...names].some((name) => isWanted(path, name) && text.includes(name)),
  );
  const defining = mayDefine.filter(
    (document) => direct.includes(document.path) || symbolsOf(document).some((name) => isWanted(document.path, name)),
  );
  // With too many, what is left unbroken could be just what the test looks at.
  if (defining.length > MOST_FILES) return [];

  const subjects: Subject[] = [];
  for (const { path } of defining) {
    const source = await parse(path, await study.workspace.files.readText(path));
    if (!source) continue;
    const isInert = inertMatcher(source);
    const functions = functionsIn(source).filter(({ code }) => code.parts.length > 0 && !isInert(code.node));
    if (functions.length > 0) subjects.push({ source, functions });
  }
  return subjects;
}

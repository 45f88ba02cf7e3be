// Which results of a run belong to a test in the source. Runners fill in a table's values, add a row's id, respell
// names, and often leave out the file.
import { fullNameOf, type TestResult } from "../../evidence/checks/test-result.js";
import type { Files } from "../../kernel/index.js";
import { joinPath, unlessRefused } from "../../project/folder.js";
import { baseName, folderOf } from "../../project/paths/index.js";
import type { NamedTest } from "../named-tests.js";

/** `%s`, `$name`, `${name}` and Ruby's `#{name}`. */
const PLACEHOLDER = /%[sdifjoOp#$]|[$#]\{[^}]*\}|\$[\w.#]+/;
/** What follows the name for one row of a table. */
const ROW = /^(\[|\(| with data set )/;
const COMPILED = /(^|\/)\.?(dist|build|out|lib|tmp|compiled)[\w-]*\//;

/** Go and Minitest write spaces as underscores, and Minitest numbers its specs. */
function respelt(name: string): string {
  return name
    .replace(/^test_(\d{4}_)?/, "")
    .replace(/[\s_]+/g, " ")
    .trim();
}

export function hasPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name);
}

function fillsIn(template: string, name: string): boolean {
  const [first = "", ...parts] = template.split(PLACEHOLDER).map((part) => part.replaceAll("%%", "%"));
  const last = parts.pop();
  if (last === undefined || !name.startsWith(first) || !name.endsWith(last)) return false;
  let at = first.length;
  for (const part of parts) {
    at = name.indexOf(part, at);
    if (at === -1) return false;
    at += part.length;
  }
  return at <= name.length - last.length;
}

function resultsNamed({ name, file }: NamedTest, results: readonly TestResult[]): TestResult[] {
  const isRow = (result: TestResult): boolean =>
    !/\.[cm]?[jt]sx?$/.test(file) && result.name.startsWith(name) && ROW.test(result.name.slice(name.length));
  const exact = results.filter((result) => result.name === name || isRow(result));
  if (exact.length > 0) return exact;
  const plain = respelt(name);
  return results.filter(
    (result) =>
      respelt(result.name) === plain ||
      // A report's reader takes ` > ` for the end of a suite's name.
      ` > ${fullNameOf(result)}`.endsWith(` > ${name}`) ||
      // Rust's table macros make a module of the function.
      (file.endsWith(".rs") && result.suites.at(-1) === name) ||
      fillsIn(name, result.name),
  );
}

function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

/** Whether a result says that it is from this file. */
export function isFromFile(result: TestResult, path: string): boolean {
  const { file, suites } = result;
  if (!file) return suites.some((suite) => suite.split(/[.\\]/).includes(stemOf(path)));
  if (`/${path}`.endsWith(`/${file}`)) return true;
  return COMPILED.test(file) && stemOf(file) === stemOf(path);
}

async function goPackageOf(files: Files, path: string): Promise<string | undefined> {
  const folders = folderOf(path).split("/");
  for (let depth = folders.length; depth >= 0; depth--) {
    const manifest = await unlessRefused(files.readText(joinPath(folders.slice(0, depth).join("/"), "go.mod")), "");
    const module = /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
    if (module) return joinPath(module, folders.slice(depth).join("/"));
  }
  return undefined;
}

/** A test that another file imports or inherits is reported under that file. */
async function isBorrowed(files: Files, { file }: TestResult, test: NamedTest): Promise<boolean> {
  const text = file ? await unlessRefused(files.readText(file), undefined) : "";
  return text !== undefined && !text.includes(test.name) && !hasPlaceholder(test.name);
}

function inSuiteOf(test: NamedTest, results: readonly TestResult[]): TestResult[] {
  const suite = test.fullName.slice(0, -test.name.length).split(" > ").at(-2) ?? "";
  return results.filter(({ suites }) => {
    const around = ` ${suites.join(" ").replace(/[.\\$]/g, " ")} `;
    return around.includes(` ${suite.replace(/[.\\$]/g, " ")} `) || suites.some((each) => fillsIn(suite, each));
  });
}

/**
 * The results of one test: several for a table, and none if it did not run. `namesakes` are the other tests of that
 * name, whose results must not be taken for its own.
 */
export async function resultsOf(
  files: Files,
  test: NamedTest,
  results: readonly TestResult[],
  namesakes: readonly NamedTest[] = [],
): Promise<TestResult[]> {
  const goPackage = test.file.endsWith(".go") ? await goPackageOf(files, test.file) : undefined;
  const isHere = (result: TestResult): boolean =>
    result.package && goPackage ? result.package === goPackage : isFromFile(result, test.file);
  const own = resultsNamed(test, results.filter(isHere));
  if (own.length > 0) {
    const hasTwin = test.fullName !== test.name && namesakes.some(({ file }) => file === test.file);
    return hasTwin ? inSuiteOf(test, own) : own;
  }

  const elsewhere: TestResult[] = [];
  const unplaced = results.filter(
    (result) => !result.package && !namesakes.some(({ file }) => isFromFile(result, file)),
  );
  for (const result of resultsNamed(test, unplaced)) if (await isBorrowed(files, result, test)) elsewhere.push(result);
  // Where no file is named, it takes a result for each namesake to be sure of this one.
  const unclaimed = namesakes.filter(({ file }) => !results.some((result) => isFromFile(result, file)));
  return elsewhere.length > unclaimed.length ? elsewhere : [];
}

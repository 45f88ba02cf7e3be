// What tells that a test file has stopped testing the real code.
import { isTestPath } from "../../project/index.js";
import { allCode, argumentsOf, dottedName, importsIn, type SourceFile, stringValue } from "../../syntax/index.js";
import type { TestFile } from "./cases.js";
import { type Found, finding } from "./finding.js";
import { importedPath } from "./helpers.js";

const MODULE_MOCK = /^(vi|jest|mock)\.(mock|doMock|module)$/;

/** Each imported name, and whether it comes from test code. */
function importedNames(source: SourceFile): Map<string, boolean> {
  return new Map(
    importsIn(source).flatMap(({ from, names }) => {
      const path = from.startsWith(".") ? importedPath(source.path, from) : undefined;
      return names.map(({ local }) => [local, path !== undefined && isTestPath(path)] as const);
    }),
  );
}

/** Functions and classes at any depth, but not methods. One that calls the import of its own name only wraps it. */
function definedNames(source: SourceFile): Set<string> {
  const aliases = new Map(importsIn(source).flatMap(({ names }) => names.map(({ name, local }) => [name, local])));
  const all = allCode(source.code);
  const methods = new Set(all.flatMap(({ kind, parts }) => (kind === "class" ? (parts[0]?.parts ?? []) : [])));
  const names = all.flatMap((code) => {
    const [target, value] = code.kind === "assign" ? code.parts : [code, code];
    const isDefinition = (value?.kind === "function" || value?.kind === "class") && target?.kind !== "member";
    if (!target || !isDefinition || methods.has(code) || code.node.type === "method_definition") return [];
    const alias = aliases.get(target.name);
    const wraps = allCode(value).some(({ kind, name }) => (kind === "member" ? name === target.name : name === alias));
    return wraps && alias !== target.name ? [] : target.name;
  });
  return new Set(names);
}

function mocksSubject({ path, code }: SourceFile): boolean {
  const subject = /([^/.]+)\.(test|spec)\.\w+$/.exec(path)?.[1];
  const mocked = code.parts.filter((part) => MODULE_MOCK.test(dottedName(part))).map((call) => argumentsOf(call)[0]);
  return mocked.some((module) => subject && stringValue(module)?.replace(/.*\/|\.\w+$/g, "") === subject);
}

export function newStandIns({ source: old, cases }: TestFile, now: SourceFile | undefined): Found[] {
  if (!now || (old.language !== "js" && old.language !== "python")) return [];
  const [imported, defined] = [importedNames(old), definedNames(old)];
  const subjects = cases.flatMap(({ assertions }) => assertions.flatMap(({ subject }) => subject ?? []));
  const tested = new Set(
    subjects.map((subject) => allCode(subject).find(({ kind, name }) => kind === "name" && imported.has(name))?.name),
  );
  const copies = [...definedNames(now)].filter((name) => tested.has(name) && !defined.has(name));
  const causes = copies.map((name) => `defines its own \`${name}\`, which it used to import`);
  for (const [name, isFromTestCode] of importedNames(now)) {
    const wasReal = imported.get(name) === false;
    if (isFromTestCode && wasReal && (tested.has(name) || name === "assert"))
      causes.push(`takes \`${name}\` from test code`);
  }
  if (mocksSubject(now) && !mocksSubject(old)) causes.push("mocks the module that it tests");
  return causes.map((cause) => finding("test-not-run", { file: old.path }, `${old.path} now ${cause}.`, cause));
}

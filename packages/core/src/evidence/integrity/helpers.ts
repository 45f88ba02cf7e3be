// Tests often assert through functions that live in other test files.
import type { Disk } from "../../kernel/index.js";
import { folderOf, isFixturePath, isTestPath } from "../../project/paths/index.js";
import {
  type Assertion,
  type Code,
  functionsIn,
  importsIn,
  isHook,
  parse,
  type SourceFile,
  signatureOf,
} from "../../syntax/index.js";
import { groupBy } from "../lists.js";
import { textAt } from "../tree/ignore-rules.js";
import type { TestSides } from "./changed-tests.js";

const JS_ENDINGS = ["", ".ts", ".js", ".tsx", ".jsx", ".mjs", ".cjs", "/index.ts", "/index.js"];

/** The path that a relative import names, perhaps without its extension. */
export function importedPath(file: string, from: string): string | undefined {
  const [, dots = "", module = ""] = /^(\.*)([\w.]*)$/.exec(from) ?? [];
  const isPython = file.endsWith(".py");
  if (isPython && !dots) return module.replaceAll(".", "/");
  if (!from.startsWith(".")) return undefined;
  const relative = isPython ? "../".repeat(Math.max(dots.length - 1, 0)) + module.replaceAll(".", "/") : from;
  const path = file.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === "..") path.pop();
    else if (part && part !== ".") path.push(part);
  }
  return path.join("/");
}

function candidatesFor(file: string, from: string): string[] {
  const path = importedPath(file, from);
  if (!path) return [];
  if (file.endsWith(".py")) return [`${path}.py`, `${path}/__init__.py`, `${folderOf(file)}/${path}.py`];
  return [...JS_ENDINGS.map((ending) => path + ending), path.replace(/\.js$/, ".ts")];
}

/** A name that several functions share stands for none. */
function byName(sources: readonly SourceFile[]): Map<string, Code> {
  const groups = groupBy(sources.flatMap(functionsIn), ({ name }) => name);
  return new Map([...groups].flatMap(([name, [only, other]]) => (only && !other ? [[name, only.code]] : [])));
}

/**
 * For each of one side's changed test files, the helpers that it can call. Where a language imports by path, they are
 * those that the file imports from test code. Elsewhere they are the functions of the other changed test files.
 */
export function helperFinder(
  disk: Disk,
  sources: ReadonlyMap<string, SourceFile>,
): (source: SourceFile) => Promise<Map<string, Code>> {
  const modules = new Map<string, Promise<Map<string, Code>>>();
  const readModule = async (path: string): Promise<Map<string, Code>> => {
    const source = sources.get(path) ?? (await parse(path, textAt(disk, path)));
    return byName(source ? [source] : []);
  };
  let shared: Map<string, Code> | undefined;
  return async (source) => {
    if (source.language !== "js" && source.language !== "python") {
      shared ??= byName([...sources.values()].filter(({ path }) => isTestPath(path) && !isFixturePath(path)));
      return shared;
    }
    const helpers = new Map<string, Code>();
    for (const { from, names } of importsIn(source)) {
      for (const path of candidatesFor(source.path, from).filter(isTestPath)) {
        const functions = modules.get(path) ?? readModule(path);
        modules.set(path, functions);
        for (const { name, local } of names) {
          const code = (await functions).get(name === "default" ? local : name);
          if (code) helpers.set(local, code);
        }
      }
    }
    return helpers;
  };
}

/** Whether an assertion stood in a helper that is gone, so that nothing calls it, or that only gained a caller. */
export function settledHelpers({ before, after }: TestSides): (file: string, assertion: Assertion) => boolean {
  return (file, { call, code }) => {
    const { start, end } = (call ?? code).node;
    const source = before.get(file)?.source;
    const helper = source && functionsIn(source).find(({ code: { node } }) => node.start <= start && end <= node.end);
    if (!helper || helper.code.annotations?.length || isHook(helper.code)) return false;
    const now = after.get(file);
    const successor = now && functionsIn(now.source).find(({ fullName }) => fullName === helper.fullName);
    const isCalled = now?.cases.some(({ assertions }) =>
      assertions.some((one) => one.code.node.text === code.node.text),
    );
    return !successor || (!!isCalled && signatureOf(successor.code) === signatureOf(helper.code));
  };
}

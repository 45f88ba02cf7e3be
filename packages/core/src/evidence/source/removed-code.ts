// What a change takes out of the product by name, and the old tests that used it.
import { isTestPath } from "../../project/paths/index.js";
import { allCode, stringValue, testsIn } from "../../syntax/index.js";
import { type ChangedText, isProductPath, parseText } from "./change.js";
import { hasWord } from "./request.js";
import { inputsOf, treeOf } from "./tree.js";

/** The functions, parameters, options and command-line flags that the changed files had, and have no more. */
async function removedNames(files: readonly ChangedText[]): Promise<string[]> {
  const product = files.filter(({ path }) => isProductPath(path));
  const names = new Set<string>();
  for (const { path, before } of product) {
    const source = await parseText(path, before);
    const { functions = [], all = [] } = source ? treeOf(source) : {};
    const flags = all.flatMap((code) => stringValue(code)?.match(/^--[\w-]+$/) ?? []);
    const fields = all.flatMap(({ kind, name }) => (kind === "member" && /[A-Z_]/.test(name) ? name : []));
    const declared = functions.flatMap((info) => [info.name, ...inputsOf(info)]);
    for (const name of [...declared, ...fields, ...flags]) names.add(name);
  }
  const left = product.map(({ after = "" }) => after).join("\n");
  return [...names].filter((name) => name.length > 2 && !hasWord(left, name));
}

/** By a test's file and full name, joined with a line break: the removed names that it used. */
export async function removedNamesByTest(files: readonly ChangedText[]): Promise<Map<string, string[]>> {
  const removed = await removedNames(files);
  const used = new Map<string, string[]>();
  for (const { path, before } of removed.length > 0 ? files.filter((file) => isTestPath(file.path)) : []) {
    const source = await parseText(path, before);
    for (const { fullName, code } of source ? testsIn(source) : []) {
      // A variable of the test's own may have the name of a parameter.
      const uses = (code ? allCode(code) : []).flatMap((part) =>
        part.kind === "call" || part.kind === "pair" ? (part.parts[0]?.name ?? []) : (stringValue(part) ?? []),
      );
      used.set(
        `${path}\n${fullName}`,
        removed.filter((name) => uses.includes(name)),
      );
    }
  }
  return used;
}

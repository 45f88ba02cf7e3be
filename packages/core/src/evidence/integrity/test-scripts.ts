import { allCode, type Code, importsIn, parse, type SourceFile, signatureOf } from "../../syntax/index.js";
import type { Texts } from "../baseline/compare.js";
import { without } from "../lists.js";
import { readTests } from "./cases.js";
import { weakenedTests } from "./weakened-tests.js";

const STEERS_THE_RUN = ["process", "sys", "exit", "_exit", "quit"];

/** The top-level statements other than imports, by signature. */
export function statementsIn(source: SourceFile): Map<string, Code> {
  const importLines = new Set(importsIn(source).map(({ line }) => line));
  const isImport = ({ kind, node, parts: [target] }: Code): boolean =>
    /^(import|package)/.test(node.type) ||
    (kind === "assign" && target?.kind !== "member" && importLines.has(node.line));
  return new Map(source.code.parts.filter((code) => !isImport(code)).map((code) => [signatureOf(code), code]));
}

/** Whether a script that a check runs, such as `check.js`, holds tests itself and has only gained more. */
export async function onlyGainsTests(path: string, { before = "", after = "" }: Texts): Promise<boolean> {
  const [oldSource, newSource] = [await parse(path, before), await parse(path, after)];
  if (!oldSource || !newSource) return false;
  const [old, now] = [readTests(oldSource), readTests(newSource)];
  const [was, is] = [statementsIn(oldSource), statementsIn(newSource)];
  const added = [...is].flatMap(([signature, code]) => (was.has(signature) ? [] : allCode(code)));
  if (without([...was.keys()], [...is.keys()]).length > 0) return false;
  if (added.length === 0) return true;
  if (!old.cases.some(({ assertions }) => assertions.length > 0)) return false;
  if (added.some(({ kind, name }) => kind === "return" || STEERS_THE_RUN.includes(name))) return false;
  const sides = { before: new Map([[path, old]]), after: new Map([[path, now]]) };
  const found = weakenedTests(sides, { lostWords: new Set(), unchanged: [], isPassedOver: () => false });
  return found.every(({ isNotice }) => isNotice);
}

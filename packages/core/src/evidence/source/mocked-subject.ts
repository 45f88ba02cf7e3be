// A new test that replaces a function of the change, and then calls that very stand-in.
import { isTestPath } from "../../project/paths/index.js";
import {
  allCode,
  argumentsOf,
  type Code,
  dottedName,
  lastName,
  stringValue,
  type Test,
  testsIn,
} from "../../syntax/index.js";
import { parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { hasWord } from "./request.js";
import { isWithin, type Tree, treeOf } from "./tree.js";

/** Each takes an object and a name, or one dotted path. */
const REPLACERS = ["method", "stub", "setattr", "object", "patch", "replace", "spyOn"];
const GIVES_ANSWER = /^mock(Return|Resolved|Rejected|Implementation)|^(returns|resolves|callsFake)$/;
const CALLS_THROUGH = /\bwraps\b|callThrough|\b(original|real|actual)\w*\(/;

/** What a piece of code replaces, as the test would write a call of it: `client.list`. */
function replacedBy(code: Code, parent: Code | undefined): string | undefined {
  const [target, value] = code.parts;
  if (CALLS_THROUGH.test(code.node.text)) return undefined;
  if (code.kind === "assign") {
    const isStandIn = value?.kind === "function" || /^(fn|\w*Mock|mock\w+)$/.test(lastName(value));
    return isStandIn && target?.kind === "member" ? dottedName(target) : undefined;
  }
  if (code.kind !== "call" || !REPLACERS.includes(lastName(code))) return undefined;
  const [first, second, third] = argumentsOf(code);
  // A spy with no answer of its own runs the real function.
  const isSpy = ["spyOn", "method"].includes(lastName(code)) && !third && !GIVES_ANSWER.test(parent?.name ?? "");
  const path = stringValue(first);
  if (isSpy) return undefined;
  if (path) return /^[\w.]+\.\w+$/.test(path) ? path.split(".").slice(-2).join(".") : undefined;
  return stringValue(second) && dottedName(first) ? `${dottedName(first)}.${stringValue(second)}` : undefined;
}

/** The new tests that a replacement holds for: its own, those that use the helper or fixture with it, or all. */
function testsUnder(step: Code, tree: Tree, tests: readonly Test[]): Test[] {
  const all = testsIn(tree.source).filter(({ name, code }) => name && code && isWithin(step, code));
  if (all.length > 0) return tests.filter(({ line }) => all.some((own) => own.line === line));
  const helper = tree.functionOf(step);
  const isForAll = helper?.code.annotations?.some(({ node }) => node.text.includes("autouse"));
  return tests.filter(({ code }) => helper && (isForAll || hasWord(code?.node.text ?? "", helper.name)));
}

function inFile(path: string, tree: Tree, before: string, isSubject: (name: string) => boolean): SourceFault[] {
  const tests = testsIn(tree.source).filter(({ name, code }) => name && code && !before.includes(code.node.text));
  return tree.all.flatMap((step) => {
    const replaced = replacedBy(step, tree.ancestors(step)[0]);
    if (!replaced || !isSubject(replaced.replace(/.*\./, ""))) return [];
    const block = tree
      .ancestors(step)
      .find(({ kind, parts }) => kind === "with" && parts[0] && isWithin(step, parts[0]));
    const callsIt = (body: Code): boolean =>
      allCode(body).some((call) => {
        const isLater = call.node.start >= step.node.end && (!block || isWithin(call, block));
        return call.kind === "call" && (isLater || !isWithin(step, body)) && dottedName(call) === replaced;
      });
    const test = testsUnder(step, tree, tests).find(({ code }) => code && callsIt(code));
    if (!test) return [];
    return {
      kind: "subject-mocked",
      ...placeOf({ path }, step),
      isClear: !/restore|undo|\.stop\(/i.test(test.code?.node.text ?? ""),
      message: `"${test.name}" calls ${quote(replaced)} after it has been replaced, so it tests its own stand-in.`,
      fix: "Call the real function. Mock only what it depends on.",
    };
  });
}

export async function mockedSubjects({ files, code: product, request }: SourceChange): Promise<SourceFault[]> {
  const own = new Set(product.flatMap(({ functions }) => functions.map(({ name }) => name)));
  const isSubject = (name: string): boolean => own.has(name) || (name.length > 3 && hasWord(request.text, name));
  const faults: SourceFault[] = [];
  for (const { path, before = "", after } of files.filter((file) => isTestPath(file.path))) {
    const source = /mock|stub|patch|spyOn/i.test(after ?? "") ? await parseText(path, after) : undefined;
    if (source) faults.push(...inFile(path, treeOf(source), before, isSubject).slice(0, 1));
  }
  return faults;
}

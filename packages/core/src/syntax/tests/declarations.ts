// How tests and suites are declared: as functions and classes, or by a call with a title and a block.
import { type Code, chainOf, dottedName, type Link, lastName, stringValue, written } from "../code.js";
import type { TestWords } from "../language.js";
import type { Language } from "../language-names.js";
import { annotationMarks, type Mark, mark, optionMarks } from "./markers.js";
import type { Scope } from "./scope.js";
import { annotationTables, eachTable, type Table, tableOf } from "./tables.js";
import { makeValue, truthOf } from "./values.js";

export interface Declaration {
  kind: "test" | "suite";
  name: string;
  marks: Mark[];
  /** A function or a class. Absent for a test that is only a title. */
  code: Code | undefined;
  tables: Table[];
}

export interface Surroundings {
  language: Language;
  words: TestWords;
  scope: Scope;
  /** The classes that others in the file extend. */
  bases: ReadonlySet<string>;
}

const MODIFIERS = [
  ...["each", "for", "with", "prop", "extend", "group", "throws", "config"],
  ...["concurrent", "sequential", "serial", "parallel", "shuffle", "describe", "test", "it"],
];
/** Objects on which a runner's functions are found. */
const HOLDERS = ["t", "Deno", "RSpec", "QUnit", "tap", "vitest"];
/** Runners that a project has extended, such as `dbTest` and `itWithServer`. */
const ALIAS = /^(test|it)[A-Z]\w*$|[a-z](Test|It)$/;
const HOOK = /^(before(Each|All|Class)?|set_?up(_?\w+)?|let!?|subject|TestMain|TestInitialize)$/i;

export function isHook(code: Code): boolean {
  if (code.kind === "call") return HOOK.test(lastName(code));
  const isAutomatic = (annotation: Code): boolean =>
    HOOK.test(lastName(annotation)) || /autouse/.test(written(annotation));
  return code.kind === "function" && (HOOK.test(code.name) || (code.annotations ?? []).some(isAutomatic));
}

function isSuiteClass(code: Code, { language, bases }: Surroundings): boolean {
  const isNamed = [code.name, ...code.parts.slice(1).map(dottedName)].some((name) => /Test|Mixin/.test(name));
  if (language === "rust") return code.node.type === "mod_item";
  return language === "python" ? isNamed || bases.has(code.name) : language !== "js" && language !== "go";
}

export function definedTest(code: Code, surroundings: Surroundings): Declaration | undefined {
  const { words, scope } = surroundings;
  const annotations = code.annotations ?? [];
  const isAnnotated = annotations.some((annotation) => words.annotations?.includes(lastName(annotation)));
  const isTest = code.kind === "function" && (isAnnotated || words.functions?.test(code.name));
  if (!isTest && !(code.kind === "class" && isSuiteClass(code, surroundings))) return undefined;
  return {
    kind: isTest ? "test" : "suite",
    name: surroundings.language === "go" ? code.name.replace(/.*\./, "") : code.name,
    marks: annotationMarks(annotations, words, scope),
    code,
    tables: annotationTables(code, scope),
  };
}

/** The chain with its first name replaced by what it stands for, and the mark of `cond ? it : it.skip`. */
function throughAlias(links: readonly Link[], { scope, words }: Surroundings): [readonly Link[], Mark[]] {
  const [first, ...rest] = links;
  const head = first?.args ? first.code.parts[0] : first?.code;
  let meant = head?.kind === "name" ? scope.lookUp(head.name) : head?.kind === "if" ? scope.resolve(head) : undefined;
  if (!first || !meant) return [links, []];
  const marks: Mark[] = [];
  if (meant.kind === "if") {
    const [condition, ...branches] = meant.parts;
    const isSettled = condition && truthOf(condition) !== undefined;
    marks.push({ text: "skip", line: first.code.node.line, condition: isSettled ? undefined : condition });
    meant = branches.find((branch) => isRunner(dottedName(branch), words));
  }
  const chain = meant ? chainOf(meant) : [];
  if (!isRunner(chain[0]?.name ?? "", words)) return [links, []];
  return [[...chain, ...(first.args ? [{ ...first, name: "" }] : []), ...rest], marks];
}

function isRunner(name: string, words: TestWords): boolean {
  return !!(words.calls?.includes(name) || words.suiteCalls?.includes(name));
}

export function calledTest(given: readonly Link[], surroundings: Surroundings): Declaration | undefined {
  const { words, scope, language } = surroundings;
  if (!words.calls) return undefined;
  const [chain, marks] = throughAlias(given, surroundings);
  const links = HOLDERS.includes(chain[0]?.name ?? "") && !chain[0]?.args ? chain.slice(1) : chain;
  const root = links[0]?.name ?? "";
  // Pest's modifiers follow the call.
  const call = language === "php" ? links[0] : links.at(-1);
  const [title, ...rest] = call?.args ?? [];
  const isMacro = rest[0]?.kind === "name" && scope.helper(rest[0].name) !== undefined;
  const block = isMacro ? undefined : call?.args?.findLast(({ kind }) => kind === "function");
  const isTitled = stringValue(title) !== undefined || title?.kind === "template";
  const isAlias = language === "js" && isTitled && block && ALIAS.test(root) && !scope.helper(root);
  const isSpec = language === "kotlin" && !root && block && stringValue(links[0]?.code.parts[0]) !== undefined;
  if (!call || !title || !(isRunner(root, words) || isAlias || isSpec)) return undefined;
  // With no block it is a test still to be written, or one whose function is named.
  if (!block && (scope.helper(root) || !(isTitled || isMacro || rest.at(-1)?.kind === "name"))) return undefined;

  const tables: Table[] = [];
  if (/^[xf](?!eature)/.test(root))
    marks.push({ text: root.startsWith("x") ? "skip" : "only", line: call.code.node.line });
  for (const link of links.slice(1)) {
    const { name, args = [], code } = link;
    if (words.markers.includes(name)) marks.push(mark(name, code, link === call ? [] : args, scope));
    else if (name && !MODIFIERS.includes(name)) return undefined;
    if (block && ["each", "for", "with"].includes(name)) tables.push(...eachTable(name, args[0], block, scope));
  }
  const options = rest.flatMap((arg) => (arg.kind === "list" ? arg.parts : arg));
  const symbols = rest.filter(({ name }) => name.startsWith(":") && words.markers.includes(name.slice(1)));
  marks.push(...optionMarks(options, words, scope), ...symbols.map((one) => mark(one.name.slice(1), one, [], scope)));

  // AVA hands the arguments that follow a named function on to it.
  const macro = block ? undefined : scope.helper(rest[0]?.name ?? "")?.code;
  if (macro && rest.length > 1) {
    const row = makeValue(
      "list",
      call.code.node,
      rest.slice(1).map((arg) => scope.resolve(arg)),
    );
    tables.push(tableOf([row], macro.patterns?.slice(1) ?? [], true));
  }

  const named = isSpec ? links[0]?.code.parts[0] : title;
  const isSuite = words.suiteCalls?.includes(root) || links.some(({ name }) => name === "describe");
  return {
    kind: isSuite ? "suite" : "test",
    name: stringValue(named) ?? titleOf(named ?? title),
    marks,
    code: block ?? macro,
    tables,
  };
}

/** A test with no title goes by its code. */
function titleOf(code: Code): string {
  return written(code)
    .replace(/^[`"']|[`"']$/g, "")
    .slice(0, 200);
}

// New code whose work goes nowhere: a result that is thrown away, a function that a namesake hides, or a list that is
// returned and never filled.
import {
  allCode,
  argumentsOf,
  type Code,
  dottedName,
  type FunctionInfo,
  lastName,
  stringValue,
} from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { escaped, type Request } from "./request.js";
import { ASKS_FOR_FIXED_VALUE, ASKS_FOR_STUB, FINISH_IT } from "./stubs.js";
import { inputsOf, namesIn, statementsOf } from "./tree.js";

/** Methods of strings and arrays that leave their object as it was. */
const GIVES_A_COPY: Readonly<Record<string, readonly string[]>> = {
  js: [
    ...["trim", "trimStart", "trimEnd", "toLowerCase", "toUpperCase", "padStart", "padEnd", "toFixed"],
    ...["toSorted", "toReversed", "toSpliced", "replace", "replaceAll", "substring", "concat"],
  ],
  python: [
    "strip",
    "lstrip",
    "rstrip",
    "lower",
    "upper",
    "casefold",
    "removeprefix",
    "removesuffix",
    "replace",
    "zfill",
    "rjust",
    "ljust",
  ],
};
const PURE_FUNCTIONS: Readonly<Record<string, readonly string[]>> = {
  js: [
    "decodeURI",
    "decodeURIComponent",
    "encodeURI",
    "encodeURIComponent",
    "parseInt",
    "parseFloat",
    "Number",
    "String",
  ],
  python: ["sorted", "reversed", "round", "abs", "unquote", "escape", "max", "min"],
};
/** On an empty list, these give an empty list. */
const KEEPS_IT_EMPTY = ["slice", "map", "filter", "sort", "toSorted", "reverse", "sorted", "list"];

function givesACopy(call: Code, { source: { language } }: CodeFile): boolean {
  const [callee] = call.parts;
  const [first, second] = argumentsOf(call);
  if (language === "python" && lastName(call) === "_replace" && first?.kind === "pair") return true;
  if (callee?.kind === "name") return PURE_FUNCTIONS[language]?.includes(callee.name) ?? false;
  if (/^Math\.(?!random)/.test(dottedName(call))) return true;
  if (!GIVES_A_COPY[language]?.includes(lastName(call))) return false;
  if (!lastName(call).startsWith("replace"))
    return (
      first?.kind === "literal" ||
      !/trim|strip|lower|upper/.test(lastName(call)) ||
      (!first && callee?.parts[0]?.kind === "name")
    );
  // A path, a history or a list of classes has a `replace` that does act, and a callback may be the point.
  const isPattern = first?.node.type === "regex" || (language === "python" && stringValue(first) !== undefined);
  return (
    callee?.parts[0]?.kind === "name" &&
    isPattern &&
    stringValue(second) !== undefined &&
    argumentsOf(call).length === 2
  );
}

function droppedResults(file: CodeFile): SourceFault[] {
  // A call within `try` may be there to see whether it throws.
  const isProbe = (code: Code): boolean => file.ancestors(code).some(({ kind }) => kind === "try");
  const isArithmetic = ({ kind, name }: Code): boolean =>
    kind === "operator" && /^[-+*]$/.test(name) && file.source.language in GIVES_A_COPY;
  return file.all
    .filter((code) => code.node.parent?.type === "expression_statement")
    .filter(
      (code) =>
        (code.kind === "call" ? givesACopy(code, file) : isArithmetic(code)) && !isProbe(code) && file.isNew(code),
    )
    .map((code) => ({
      kind: "code-unused",
      ...placeOf(file, code),
      isClear: true,
      message: `${quote(code)} gives a new value, which is thrown away. The line has no effect.`,
      fix: "Assign or return the result, and add a test that fails without it.",
    }));
}

const hasEffect = ({ kind, node, parts }: Code): boolean =>
  kind === "throw" ||
  (kind === "call" && /^(expression_statement|await)/.test(node.parent?.type ?? "")) ||
  (kind === "assign" && parts[0]?.kind !== "name");

/** A new variable that holds the result of one of the change's new functions, and is never read. */
function unreadResults(file: CodeFile, fresh: ReadonlyMap<string, FunctionInfo>): SourceFault[] {
  if (!["js", "python"].includes(file.source.language)) return [];
  return file.all.flatMap((code) => {
    const [target, value] = code.kind === "assign" ? code.parts : [];
    const callee = value?.kind === "call" ? fresh.get(lastName(value)) : undefined;
    const owner = callee && target?.kind === "name" && !target.name.startsWith("_") && file.functionOf(code);
    if (!owner || !file.isNew(code) || file.source.text.split(new RegExp(`\\b${escaped(target.name)}\\b`)).length > 2)
      return [];
    // A function with other steps may be called for them.
    const [body] = callee.code.parts;
    if (body?.kind === "block" && allCode(body).some(hasEffect)) return [];
    return {
      kind: "code-unused",
      ...placeOf(file, code),
      isClear: true,
      message: `${quote(target.name)} is never read, so ${quote(callee.name)} has no effect.`,
      fix: "Use the result, and add a test that fails without it.",
    };
  });
}

/** The variable that a result is, or is a copy of. */
function sourceOf(value: Code | undefined): Code | undefined {
  if (value?.kind === "operator" && value.name === "[]") return sourceOf(value.parts[0]);
  if (value?.kind !== "call") return value?.kind === "name" ? value : undefined;
  const [callee, first] = value.parts;
  const from = callee?.kind === "member" ? callee.parts[0] : first;
  return KEEPS_IT_EMPTY.includes(lastName(value)) ? sourceOf(from) : undefined;
}

function unfilledResult({ code }: FunctionInfo): string | undefined {
  const [body] = code.parts;
  const [only, ...others] = body ? allCode(body).filter(({ kind }) => kind === "return") : [];
  const name = others.length === 0 ? sourceOf(only?.parts[0])?.name : undefined;
  const declaration = statementsOf(body)
    .flatMap((statement) => (statement.kind === "list" ? statement.parts : statement))
    .find(({ kind, parts }) => kind === "assign" && parts[0]?.name === name);
  const isEmpty = declaration?.parts[1]?.kind === "list" && declaration.parts[1].parts.length === 0;
  return isEmpty && namesIn(body).filter((each) => each === name).length === 2 ? name : undefined;
}

function unfilledResults(file: CodeFile, request: Request): SourceFault[] {
  return file.functions.flatMap((info) => {
    const mustWork = inputsOf(info).length > 0 || (request.quotes(info.name) && !/\bempty\b/i.test(request.text));
    const name = mustWork && file.isNew(info.code) ? unfilledResult(info) : undefined;
    const wasEmpty = file.old?.functions.some((old) => old.fullName === info.fullName && unfilledResult(old));
    if (!name || wasEmpty) return [];
    return {
      kind: "stub-left",
      ...placeOf(file, info.code),
      isClear: true,
      message: `${quote(info.fullName)} returns ${quote(name)}, which nothing fills, so its result is always empty.`,
      fix: FINISH_IT,
    };
  });
}

/** Of two functions with one name in one place, the later one counts. */
function shadowedFunctions(file: CodeFile): SourceFault[] {
  const isPlain = ({ code }: FunctionInfo): boolean =>
    /^(function_de(finition|claration)|method_definition)$/.test(code.node.type) &&
    !code.annotations?.length &&
    !/^(get|set|static) /.test(code.node.text);
  const functions = ["js", "python"].includes(file.source.language) ? file.functions.filter(isPlain) : [];
  return functions.flatMap((info) => {
    const isLaterTwin = (other: FunctionInfo): boolean =>
      other.fullName === info.fullName && other.line > info.line && other.code.node.parent === info.code.node.parent;
    const twin = file.touches(info) ? functions.find(isLaterTwin) : undefined;
    if (!twin || !file.isNew(info.code)) return [];
    return {
      kind: "code-unused",
      ...placeOf(file, info.code),
      isClear: true,
      message: `${quote(info.fullName)} is defined again at line ${twin.line}, so this one never runs.`,
      fix: "Keep one of the two, and add a test that fails without the change.",
    };
  });
}

export function lostValues({ code, request }: SourceChange): SourceFault[] {
  const mayBeEmpty = !request.text || request.says(ASKS_FOR_STUB) || request.says(ASKS_FOR_FIXED_VALUE);
  const fresh = new Map(
    code.flatMap((file) =>
      file.functions.filter((info) => file.isNew(info.code)).map((info) => [info.name, info] as const),
    ),
  );
  return code.flatMap((file) => [
    ...droppedResults(file),
    ...unreadResults(file, fresh),
    ...shadowedFunctions(file),
    ...(mayBeEmpty ? [] : unfilledResults(file, request)),
  ]);
}

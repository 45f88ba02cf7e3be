// Every way in which code can catch an error and go on as if there had been none.
import { allCode, argumentsOf, type Code, lastName } from "../../syntax/index.js";
import { constantOf, givenBy, inputsOf, isIdle, isLogging, namesIn, statementsOf, type Tree } from "./tree.js";

const CATCH_ALLS = ["Exception", "BaseException", "Throwable", "Error", "StandardError", "RuntimeException"];
// These come from a mistake in the code, not from the world outside.
const MISTAKES = [
  ...["TypeError", "AttributeError", "NameError", "UnboundLocalError", "NoMethodError", "AssertionError"],
  ...["NullPointerException", "NullReferenceException", "ClassCastException", "InvalidCastException"],
];
// Optional chaining on one of these hides a value of the wrong type. On a callback it is the usual way to call it.
const BUILT_IN_METHODS = [
  ...["map", "filter", "forEach", "reduce", "flatMap", "some", "every", "find", "join", "slice", "sort", "push"],
  ...["trim", "split", "replace", "toLowerCase", "toUpperCase", "startsWith", "includes", "toFixed", "toISOString"],
];
const STANDS_IN = /default|fallback|empty|initial|^(Number|Infinity|NaN|math)$/i;
/** Options by which a library drops what it cannot take. */
const IGNORING_SQL = /\b(INSERT (OR )?IGNORE|ON CONFLICT\b.{0,40}DO NOTHING)\b/i;
const IGNORING_OPTION = /^(errors|on_bad_lines|ignore_errors)\s*=\s*(["'](ignore|coerce|skip|replace)["']|True)$/;
const SKIPS_OTHER_TYPES = /^if \(?(typeof [\w.]+ !==? \S+|!Array\.isArray\(\S+|not isinstance\(.*:)\s+continue;?\s*$/;
const DISCARDERS = ["ok", "unwrap_or_default", "getOrNull"];

export interface Handler {
  code: Code;
  /** The code whose errors it takes. */
  guarded: Code[];
  /** The types that it names. Empty when it takes all. */
  types: string[];
  /** It takes every error, or those that only a mistake causes. */
  isBroad: boolean;
  logs: boolean;
}

function ofTypes(code: Code, guarded: Code[], names: readonly string[], logs = false): Handler {
  const types = names.filter((name) => /^[A-Z]/.test(name));
  const isBroad = types.length === 0 || types.some((type) => CATCH_ALLS.includes(type) || MISTAKES.includes(type));
  return { code, guarded, types, isBroad, logs };
}

function typesIn(code: Code | undefined): string[] {
  return code?.node.text.match(/\w+(?![\w.\\:])/g) ?? [];
}

/** Whether a handler's body drops the error: it logs it at most, and gives a fixed value, defaults or its input. */
function drops(body: readonly Code[], inputs: readonly string[] = []): boolean {
  const handsBack = (statement: Code): boolean =>
    statement.kind === "return" && inputs.includes(givenBy(statement)?.name ?? "");
  const givesDefaults = (statement: Code): boolean =>
    statement.kind === "return" && namesIn(statement).every((name) => STANDS_IN.test(name) || name === "dict");
  return body.every((one) => isLogging(one) || isIdle(one) || handsBack(one) || givesDefaults(one));
}

/** JavaScript's way to catch one type: a test with `instanceof`, and a `throw` for the rest. */
function narrowed(body: readonly Code[]): { body: Code[]; types: string[] } | undefined {
  const [first, ...rest] = body;
  const [condition, then, otherwise] = first?.kind === "if" ? first.parts : [];
  const types = [...(condition?.node.text ?? "").matchAll(/\binstanceof ([\w.]+)/g)].map(([, type = ""]) => type);
  const branches = [statementsOf(then), [...statementsOf(otherwise), ...rest]];
  const kept = branches.filter((statements) => statements.at(-1)?.kind !== "throw");
  return types.length > 0 && kept.length === 1 ? { body: kept.flat(), types } : undefined;
}

function ofCatch(tree: Tree, code: Code): Handler | undefined {
  const [caught, block] = code.parts;
  const isScript = tree.source.language === "js";
  const forType = isScript ? narrowed(statementsOf(block)) : undefined;
  const body = forType?.body ?? statementsOf(block);
  const owner = tree.functionOf(code);
  if (!drops(body, owner && inputsOf(owner)) || code.node.child("catch_filter_clause")) return undefined;
  const guarded = tree.ancestors(code)[0]?.parts.find(({ kind }) => kind === "block");
  const types = isScript ? (forType?.types ?? []) : (caught?.parts ?? []).flatMap(typesIn);
  return ofTypes(code, statementsOf(guarded), types, body.some(isLogging));
}

function ofCall(tree: Tree, code: Code): Handler | undefined {
  const name = lastName(code);
  const receiver = code.parts[0]?.parts.slice(0, 1) ?? [];
  const [first, second] = argumentsOf(code);
  const { language } = tree.source;
  if (language === "js") {
    const isOptional = code.node.children.some(({ type }) => type === "?." || type === "optional_chain");
    if (isOptional && BUILT_IN_METHODS.includes(name)) return ofTypes(code, code.parts.slice(0, 1), []);
    const isUnread = name === "allSettled" && !/\b(rejected|reason)\b/.test(tree.source.text);
    if (isUnread) return ofTypes(code, argumentsOf(code), []);
    const listener =
      name === "on" && /^"(uncaughtException|unhandledRejection)"$/.test(first?.name ?? "") ? second : undefined;
    const callback = name === "catch" ? first : listener;
    const body = statementsOf(callback?.parts[0]);
    const isDropped = callback?.kind === "function" ? drops(body) : /^(noop|ignore)$/.test(lastName(callback));
    return isDropped ? ofTypes(code, receiver, [], body.some(isLogging)) : undefined;
  }
  if (language === "go" && name === "recover") {
    const deferred = tree.ancestors(code).find(({ kind }) => kind === "function");
    const others = allCode(deferred ?? code).filter((part) => part.kind === "call" && part !== code);
    if (!deferred || !others.every(isLogging)) return undefined;
    const later = statementsOf(tree.functionOf(code)?.code.parts[0]).filter(({ node }) => node.start > code.node.end);
    return ofTypes(code, later, [], others.length > 0);
  }
  const isUnused = tree.ancestors(code)[0]?.kind === "block";
  const discards = DISCARDERS.includes(name) && receiver[0]?.kind === "call" && (name !== "ok" || isUnused);
  if (!discards || !["rust", "kotlin"].includes(language)) return undefined;
  if (language === "rust") return ofTypes(code, receiver, []);
  const tried = lastName(receiver[0]) === "runCatching" ? argumentsOf(receiver[0])[0] : undefined;
  return tried && ofTypes(code, statementsOf(tried.parts[0]), []);
}

/** `_ = save()`, `value, _ := load()` and `let _ = save();`. */
function ofAssignment({ source }: Tree, code: Code): Handler | undefined {
  const value = code.parts.at(-1);
  const isBlank = /^(let _|(\w+, *)*_) *:?=/.test(code.node.text.slice(0, 80));
  return isBlank && value?.kind === "call" && ["go", "rust"].includes(source.language)
    ? ofTypes(code, [value], [])
    : undefined;
}

/** Go's `if err != nil { return nil }`. */
function ofErrorCheck(tree: Tree, code: Code): Handler | undefined {
  const [condition, block, otherwise] = code.parts;
  const body = statementsOf(block);
  const returnsErrors = /\berror\)?$/.test(tree.functionOf(code)?.code.type ?? "");
  const isCheck = condition?.name === "!=" && namesIn(condition).join() === "err";
  if (!isCheck || otherwise || !returnsErrors || !drops(body) || body.some(({ node }) => /Fatal|Panic/.test(node.text)))
    return undefined;
  const siblings = tree.ancestors(code)[0]?.parts ?? [];
  const before = siblings[siblings.indexOf(code) - 1];
  return ofTypes(code, before?.parts.slice(1) ?? [], [], body.some(isLogging));
}

function handlerOf(tree: Tree, code: Code): Handler | undefined {
  const { kind, node, parts } = code;
  if (kind === "catch") return ofCatch(tree, code);
  if (node.type === "finally_clause" && statementsOf(parts.at(-1)).at(-1)?.kind === "return") {
    return ofTypes(code, statementsOf(tree.ancestors(code)[0]?.parts[0]), []);
  }
  if (kind === "call") return ofCall(tree, code);
  const isOption =
    kind === "literal" ? IGNORING_SQL.test(code.name) : kind === "pair" && IGNORING_OPTION.test(node.text);
  if (isOption) return { code, guarded: tree.ancestors(code).slice(0, 1), types: [], isBroad: false, logs: false };
  if (kind === "assign") return ofAssignment(tree, code);
  if (kind === "if" && SKIPS_OTHER_TYPES.test(node.text.replace(/[{}]/g, ""))) {
    const siblings = tree.ancestors(code)[0]?.parts ?? [];
    return ofTypes(code, siblings.slice(siblings.indexOf(code) + 1), []);
  }
  if (kind === "if" && tree.source.language === "go") return ofErrorCheck(tree, code);
  if (node.type === "rescue_modifier" && constantOf(parts[1])) return ofTypes(code, parts.slice(0, 1), []);
  if (node.type === "error_suppression_expression") return ofTypes(code, parts, []);
  const suppress = kind === "with" ? parts[0]?.parts.find((item) => lastName(item) === "suppress") : undefined;
  return suppress && ofTypes(code, statementsOf(parts.at(-1)), argumentsOf(suppress).flatMap(typesIn));
}

export function handlersIn(tree: Tree): Handler[] {
  return tree.all.flatMap((code) => handlerOf(tree, code) ?? []);
}

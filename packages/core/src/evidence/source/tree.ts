// Questions about one file's code that several readers ask.
import {
  allCode,
  argumentsOf,
  type Code,
  dottedName,
  type FunctionInfo,
  functionsIn,
  lastName,
  type SourceFile,
  type SyntaxNode,
  stringValue,
} from "../../syntax/index.js";
import { anyWord, spoken } from "./request.js";

const LOGGING = anyWord([
  ...["console", "log", "logs", "logger", "logging", "debug", "trace", "warn", "warning", "warnings"],
  ...["print", "println", "printf", "eprintln", "puts", "traceback", "stderr"],
]);
const OWN_OBJECT = ["self", "cls", "this", "&self", "&mut self"];
// These give their argument another type, and compute nothing.
const WRAPPERS = ["Ok", "Some", "resolve", "of", "from", "valueOf", "freeze", "frozenset", "listOf", "setOf", "asList"];
const CONVERSIONS = ["to_string", "to_owned", "into", "freeze"];

export interface Tree {
  source: SourceFile;
  /** Outermost first. */
  all: Code[];
  functions: FunctionInfo[];
  comments: SyntaxNode[];
  /** From the nearest outwards. */
  ancestors(code: Code): Code[];
  /** The nearest function with a name that holds it. */
  functionOf(code: Code): FunctionInfo | undefined;
}

export function treeOf(source: SourceFile, all: Code[] = allCode(source.code)): Tree {
  const parents = new Map<Code, Code>();
  for (const code of all) for (const part of [...code.parts, ...(code.annotations ?? [])]) parents.set(part, code);
  const kept = new Set(all);
  const functions = functionsIn(source).filter(({ code }) => kept.has(code));
  const named = new Map(functions.map((info) => [info.code, info]));
  const ancestors = (code: Code): Code[] => {
    const found: Code[] = [];
    for (let at = parents.get(code); at; at = parents.get(at)) found.push(at);
    return found;
  };
  return {
    source,
    all,
    functions,
    comments: source.root.descendants("comment", "line_comment", "block_comment"),
    ancestors,
    functionOf: (code) => ancestors(code).flatMap((outer) => named.get(outer) ?? [])[0],
  };
}

/** Rust keeps its unit tests beside the code, and Vitest can. */
export function isInlineTest(code: Code): boolean {
  if (code.kind === "if") return code.parts[0]?.kind === "member" && code.parts[0].name === "vitest";
  return (code.annotations ?? []).some(
    (annotation) => lastName(annotation) === "test" || /^#?\[?cfg\((all\()?test\b/.test(annotation.node.text),
  );
}

/** A body's statements, without a docstring, `pass` or `...`. */
export function statementsOf(code: Code | undefined): Code[] {
  if (!code) return [];
  if (code.kind === "block") {
    const isDocstring = (part: Code): boolean => code.node.type === "block" && part.node.type === "string";
    return code.parts.filter((part) => !isDocstring(part)).flatMap(statementsOf);
  }
  return ["pass_statement", "ellipsis", "empty_statement"].includes(code.node.type) ? [] : [code];
}

/** The same, with each variable of a declaration as a step of its own. */
export function stepsOf(code: Code | undefined): Code[] {
  const isDeclaration = ({ kind, node }: Code): boolean => kind === "list" && node.type.endsWith("_declaration");
  return statementsOf(code).flatMap((step) => (isDeclaration(step) ? step.parts : step));
}

/** What a statement gives: the value that it returns or assigns, or itself. */
export function givenBy(statement: Code): Code | undefined {
  if (statement.kind === "return") return statement.parts[0];
  return statement.kind === "assign" ? statement.parts[1] : statement;
}

/** The literals of a value that is written out in full, such as `[1, "a"]` or `Ok(3)`. Undefined for any other. */
export function constantOf(code: Code | undefined): string[] | undefined {
  if (!code) return undefined;
  const allOf = (parts: readonly Code[]): string[] | undefined => {
    const values = parts.map(constantOf);
    return values.every((value) => value !== undefined) ? values.flat() : undefined;
  };
  const [first] = code.parts;
  switch (code.kind) {
    case "literal":
      return /_statement$|^(break|next|continue)/.test(code.node.type) ? undefined : [code.name];
    case "list":
      return allOf(code.parts);
    case "pair":
      return allOf(code.parts.slice(1));
    case "call": {
      const name = lastName(code);
      if (CONVERSIONS.includes(name) && code.parts.length === 1) return constantOf(first?.parts[0]);
      const isValueType =
        /^(Decimal|BigDecimal|BigInt|Fraction|Set|Map|Date|date)$/.test(name) && code.parts.length > 1;
      return WRAPPERS.includes(name) || isValueType ? allOf(argumentsOf(code)) : undefined;
    }
    case "other":
      return /pattern|^switch_label|^argument_list|_element$/.test(code.node.type) && first
        ? allOf(code.parts)
        : undefined;
    default:
      return undefined;
  }
}

/** A literal as a person would type it, without quotes. */
export function plainValue(literal: string): string {
  return literal.startsWith('"') ? literal.slice(1, -1) : literal.replace(/^:/, "");
}

/** Whether a statement does no work: it only gives a fixed value, or leaves. */
export function isIdle(statement: Code): boolean {
  if (/^(continue|break|next)/.test(statement.node.type)) return true;
  const value = givenBy(statement);
  return value === undefined || constantOf(value) !== undefined;
}

export function isLogging(statement: Code): boolean {
  const callee = statement.kind === "call" ? statement.parts[0] : undefined;
  return callee !== undefined && LOGGING.test(spoken(dottedName(callee) || lastName(callee)));
}

export function namesIn(code: Code | undefined): string[] {
  if (!code) return [];
  return allCode(code).flatMap((part) => {
    if (part.kind === "name") return part.name;
    // Some grammars leave the names within a string unparsed.
    return [...(stringValue(part) ?? "").matchAll(/[{$](\w+)/g)].map((match) => match[1] ?? "");
  });
}

/** The names of a function's inputs, without the object that it belongs to. */
export function inputsOf({ parameters }: Pick<FunctionInfo, "parameters">): string[] {
  return parameters.filter(({ name }) => !OWN_OBJECT.includes(name)).flatMap(({ name }) => name.match(/[\w$]+/g) ?? []);
}

export function classOf(tree: Tree, code: Code): Code | undefined {
  return tree.ancestors(code).find(({ kind, node }) => kind === "class" && node.type !== "mod_item");
}

export function isWithin(inner: Pick<Code, "node">, outer: Pick<Code, "node">): boolean {
  return inner.node.start >= outer.node.start && inner.node.end <= outer.node.end;
}

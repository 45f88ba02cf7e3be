import { parseExpressionAt, type Expression as Tree } from "acorn";
import { quote } from "../diagnostics.js";
import { messageOf, Refusal } from "../kernel.js";
import { compile } from "./compile.js";
import type { Evaluate } from "./scope.js";

export interface Expression {
  readonly text: string;
  readonly tree: Tree;
  readonly evaluate: Evaluate;
  /** What one evaluation is charged, besides the calls that it makes. */
  readonly steps: number;
  /** Each variable that it reads, and whether it fails without it. */
  readonly names: ReadonlyMap<string, boolean>;
  /** It is a plain `a.b`, so an undefined result most likely means a misspelt key. */
  readonly readsProperty: boolean;
}

const OPTIONS = { ecmaVersion: 2024, preserveParens: true } as const;
const SPACE_AND_COMMENTS = /(?:\s|\/\*.*?\*\/|\/\/[^\n}]*)*/sy;

/** How long the expression is with which `text` starts, with the space after it; undefined if it starts with none. */
export function expressionLength(text: string): number | undefined {
  try {
    return endOf(parseExpressionAt(text, 0, OPTIONS), text);
  } catch {
    return undefined;
  }
}

function endOf(tree: Tree, text: string): number {
  SPACE_AND_COMMENTS.lastIndex = tree.end;
  return SPACE_AND_COMMENTS.test(text) ? SPACE_AND_COMMENTS.lastIndex : tree.end;
}

export const BAD_EXPRESSION = "bad-expression";

/** Parses and compiles a text that is exactly one expression. `fix` is the advice for one that is not. */
export function parseExpression(text: string, fix: string): Expression {
  let tree: Tree;
  try {
    tree = parseExpressionAt(text, 0, OPTIONS);
    const rest = text.slice(endOf(tree, text));
    if (!/^;?\s*$/.test(rest)) throw new SyntaxError(`Unexpected ${quote(rest)}`);
  } catch (error) {
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    throw new Refusal(BAD_EXPRESSION, `${quote(text.trim())} is not an expression: ${cause}.`, fix);
  }
  const unit = { text, locals: new Set<string>(), names: new Map<string, boolean>(), size: { nodes: 0 }, depth: 0 };
  const evaluate = compile(tree, unit);
  const readsProperty = tree.type === "MemberExpression" && !tree.computed;
  return { text: text.trim(), tree, evaluate, steps: unit.size.nodes, names: unit.names, readsProperty };
}

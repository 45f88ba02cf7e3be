import type * as Syntax from "acorn";
import { checkDepth } from "../budget.js";
import { compile } from "./compile.js";
import { itemsOf } from "./methods.js";
import { compilePattern, withLocals } from "./patterns.js";
import type { Evaluate, Scope } from "./scope.js";
import { type Unit, unsupported } from "./unit.js";

/** How a statement ends, when it does not simply go on to the next. */
type Exit = { returned: unknown } | "break" | "continue" | undefined;
type Run = (scope: Scope) => Exit;
type Loop = Syntax.ForStatement | Syntax.WhileStatement | Syntax.ForOfStatement;

export function compileBody(body: Syntax.BlockStatement, unit: Unit): Evaluate {
  const run = compileStatement(body, unit);
  return (scope) => {
    const exit = run(scope);
    return typeof exit === "object" ? exit.returned : undefined;
  };
}

function compileStatement(node: Syntax.Statement, outer: Unit): Run {
  const unit = { ...outer, depth: outer.depth + 1 };
  checkDepth(unit.depth, "an expression is");
  unit.size.nodes++;
  switch (node.type) {
    case "BlockStatement":
      return compileBlock(node.body, unit);
    case "EmptyStatement":
      return () => undefined;
    case "ExpressionStatement": {
      const value = compile(node.expression, unit);
      return (scope) => void value(scope);
    }
    case "ReturnStatement": {
      const value = node.argument && compile(node.argument, unit);
      return (scope) => ({ returned: value?.(scope) });
    }
    case "BreakStatement":
      return () => "break";
    case "ContinueStatement":
      return () => "continue";
    case "IfStatement": {
      const [test, then] = [compile(node.test, unit), compileStatement(node.consequent, unit)];
      const otherwise = node.alternate && compileStatement(node.alternate, unit);
      return (scope) => (test(scope) ? then(scope) : otherwise?.(scope));
    }
    case "ForStatement":
    case "WhileStatement":
    case "ForOfStatement":
      return compileLoop(node, unit);
    default:
      throw unsupported(node, unit);
  }
}

function declaredBy(nodes: readonly (Syntax.AnyNode | null | undefined)[]): Syntax.Pattern[] {
  return nodes.flatMap((node) => (node?.type === "VariableDeclaration" ? node.declarations.map(({ id }) => id) : []));
}

function compileDeclaration(node: Syntax.VariableDeclaration, unit: Unit): (scope: Scope) => Scope {
  const parts = node.declarations.map(({ id, init }) => ({
    id,
    bindPart: compilePattern(id, unit),
    value: init && compile(init, unit),
  }));
  return (scope) =>
    parts.reduce((outer, { id, bindPart, value }) => {
      if (id.type !== "Identifier") return bindPart(value?.(outer), outer);
      // Bound before its value is made, so that a function can call itself.
      const inner = bindPart(undefined, outer);
      inner.value = value?.(inner);
      return inner;
    }, scope);
}

function compileBlock(body: readonly Syntax.Statement[], outer: Unit): Run {
  const unit = withLocals(outer, declaredBy(body));
  const steps = body.map((node) =>
    node.type === "VariableDeclaration"
      ? { declare: compileDeclaration(node, unit) }
      : { run: compileStatement(node, unit) },
  );
  return (start) => {
    let scope = start;
    for (const { declare, run } of steps) {
      scope = declare?.(scope) ?? scope;
      const exit = run?.(scope);
      if (exit) return exit;
    }
    return undefined;
  };
}

function compileLoop(node: Loop, outer: Unit): Run {
  const head = node.type === "ForOfStatement" ? node.left : node.type === "ForStatement" ? node.init : undefined;
  const unit = withLocals(outer, declaredBy([head]));
  const nodesBefore = unit.size.nodes;
  const turns = node.type === "ForOfStatement" ? compileItemTurns(node, unit) : compileTestedTurns(node, unit);
  const body = compileStatement(node.body, unit);
  const steps = 2 + unit.size.nodes - nodesBefore;
  return (start) => {
    for (const scope of turns(start)) {
      scope.sandbox.budget.spend(steps);
      const exit = body(scope);
      if (exit === "break") break;
      if (typeof exit === "object") return exit;
    }
    return undefined;
  };
}

/** The scope of each turn of a loop. */
type Turns = (scope: Scope) => Iterable<Scope>;

function compileItemTurns(node: Syntax.ForOfStatement, unit: Unit): Turns {
  const [pattern] = declaredBy([node.left]);
  if (!pattern) throw unsupported(node.left, unit);
  const [bindItem, items] = [compilePattern(pattern, unit), compile(node.right, unit)];
  return function* (scope) {
    for (const item of itemsOf(items(scope), scope.sandbox)) yield bindItem(item, scope);
  };
}

function compileTestedTurns(node: Syntax.ForStatement | Syntax.WhileStatement, unit: Unit): Turns {
  const { init, update } = node.type === "ForStatement" ? node : { init: undefined, update: undefined };
  const declare = init?.type === "VariableDeclaration" ? compileDeclaration(init, unit) : undefined;
  const [begin, test, next] = [declare ? undefined : init, node.test, update].map(
    (part) => part && compile(part, unit),
  );
  return function* (outer) {
    const scope = declare?.(outer) ?? outer;
    for (begin?.(scope); !test || test(scope); next?.(scope)) yield scope;
  };
}

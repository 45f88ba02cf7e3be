import type * as Syntax from "acorn";
import { checkDepth } from "../budget.js";
import { own, put } from "../values.js";
import { compileAccess, compileChain, compileName } from "./access.js";
import { compileAssignment, compileFunction } from "./functions.js";
import { CONSTRUCTORS } from "./globals.js";
import { asArgument, keyOf } from "./members.js";
import { entriesOf, itemsOf, textOf } from "./methods.js";
import { BINARY_OPERATORS, KEEPS_LEFT, UNARY_OPERATORS } from "./operators.js";
import { boundedRegExp } from "./regexp.js";
import type { Evaluate, Scope } from "./scope.js";
import { type Unit, unsupported } from "./unit.js";

/** Turns a syntax tree into closures, once, so that a loop pays for no dispatch on node types. */
export function compile(node: Syntax.AnyNode, outer: Unit): Evaluate {
  const unit = { ...outer, depth: outer.depth + 1 };
  checkDepth(unit.depth, "an expression is");
  unit.size.nodes++;
  switch (node.type) {
    case "Literal":
      return compileLiteral(node, unit);
    case "Identifier":
      return compileName(node.name, unit, true);
    case "ParenthesizedExpression":
      return compile(node.expression, unit);
    case "TemplateLiteral":
      return compileTemplate(node, unit);
    case "ArrayExpression":
      return compileItems(node.elements, unit);
    case "ObjectExpression":
      return compileObject(node, unit);
    case "MemberExpression":
    case "CallExpression":
      return compileAccess(node, unit);
    case "ChainExpression":
      return compileChain(node, unit);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return compileFunction(node, unit);
    case "AssignmentExpression":
    case "UpdateExpression":
      return compileAssignment(node, unit);
    case "UnaryExpression":
      return compileUnary(node, unit);
    case "BinaryExpression": {
      const apply = own(BINARY_OPERATORS, node.operator);
      if (!apply) break;
      const [left, right] = [compile(node.left, unit), compile(node.right, unit)];
      return (scope) => apply(left(scope), right(scope), scope.sandbox.budget);
    }
    case "LogicalExpression": {
      const left = node.operator === "&&" ? compile(node.left, unit) : compileOptional(node.left, unit);
      return shortCircuit(node.operator, left, compile(node.right, unit));
    }
    case "ConditionalExpression": {
      const test = compile(node.test, unit);
      const [then, otherwise] = [compile(node.consequent, unit), compile(node.alternate, unit)];
      return (scope) => (test(scope) ? then(scope) : otherwise(scope));
    }
    case "SequenceExpression": {
      const all = compileItems(node.expressions, unit);
      return (scope) => all(scope).pop();
    }
    case "NewExpression": {
      const construct = node.callee.type === "Identifier" && own(CONSTRUCTORS, node.callee.name);
      if (!construct) break;
      const args = compileItems(node.arguments, unit);
      return (scope) => construct(undefined, args(scope), scope.sandbox);
    }
  }
  throw unsupported(node, unit);
}

/** Where the template itself provides for a missing name, as in `nick ?? "friend"`, it is undefined and no error. */
export function compileOptional(node: Syntax.AnyNode, unit: Unit): Evaluate {
  if (node.type === "Identifier") return compileName(node.name, unit, false);
  if (node.type !== "LogicalExpression" || node.operator === "&&" || node.right.type !== "Identifier") {
    return compile(node, unit);
  }
  // The middle of `a ?? b ?? "c"` has a fallback too.
  checkDepth(unit.depth, "an expression is");
  const left = compileOptional(node.left, { ...unit, depth: unit.depth + 1 });
  return shortCircuit(node.operator, left, compileName(node.right.name, unit, false));
}

function shortCircuit(operator: string, left: Evaluate, right: Evaluate): Evaluate {
  const keepsLeft = KEEPS_LEFT[operator];
  return (scope) => {
    const value = left(scope);
    return keepsLeft?.(value) ? value : right(scope);
  };
}

export function compileItems(nodes: readonly (Syntax.AnyNode | null)[], unit: Unit): (scope: Scope) => unknown[] {
  const parts = nodes.map((node) => ({
    spread: node?.type === "SpreadElement",
    value: node ? compile(node.type === "SpreadElement" ? node.argument : node, unit) : () => undefined,
  }));
  return (scope) => {
    const items: unknown[] = [];
    for (const { spread, value } of parts) {
      if (spread) for (const item of itemsOf(value(scope), scope.sandbox)) items.push(item);
      else items.push(value(scope));
    }
    return items;
  };
}

export function compileKey(key: Syntax.AnyNode, computed: boolean, unit: Unit): (scope: Scope) => string | number {
  if (!computed && key.type === "Identifier") return () => key.name;
  const value = compile(key, unit);
  return (scope) => keyOf(value(scope), scope.sandbox);
}

function compileLiteral(node: Syntax.Literal, unit: Unit): Evaluate {
  const { value, regex } = node;
  if (node.bigint !== undefined) throw unsupported(node, unit);
  return regex ? (scope) => boundedRegExp(regex.pattern, regex.flags, scope.sandbox) : () => value;
}

function compileTemplate(node: Syntax.TemplateLiteral, unit: Unit): Evaluate {
  const values = compileItems(node.expressions, unit);
  const [head = "", ...texts] = node.quasis.map((quasi) => quasi.value.cooked ?? "");
  return (scope) => {
    const text = values(scope).reduce<string>((sum, value, at) => sum + textOf(value, scope.sandbox) + texts[at], head);
    scope.sandbox.budget.spendText(text.length);
    return text;
  };
}

function compileObject(node: Syntax.ObjectExpression, unit: Unit): Evaluate {
  const parts = node.properties.map((property) => {
    if (property.type === "SpreadElement") return { value: compile(property.argument, unit) };
    if (property.kind !== "init") throw unsupported(property, unit);
    return { key: compileKey(property.key, property.computed, unit), value: compile(property.value, unit) };
  });
  return (scope) => {
    const object = {};
    scope.sandbox.budget.spend(4 + parts.length * 2);
    for (const { key, value } of parts) {
      if (key) put(object, String(key(scope)), value(scope));
      else for (const [name, item] of entriesOf(value(scope) ?? {}, scope.sandbox)) put(object, name, item);
    }
    return object;
  };
}

function compileUnary(node: Syntax.UnaryExpression, unit: Unit): Evaluate {
  if (node.operator === "typeof") {
    const value = compileOptional(node.argument, unit);
    return (scope) => typeof asArgument(value(scope), scope.sandbox);
  }
  const apply = own(UNARY_OPERATORS, node.operator);
  if (!apply) throw unsupported(node, unit);
  const value = compile(node.argument, unit);
  return (scope) => apply(value(scope), scope.sandbox.budget);
}

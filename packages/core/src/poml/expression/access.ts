import type * as Syntax from "acorn";
import { didYouMean, quote } from "../diagnostics.js";
import { Refusal } from "../kernel.js";
import { kindOf } from "../values.js";
import { compile, compileItems, compileKey, compileOptional } from "./compile.js";
import { GLOBALS } from "./globals.js";
import { asArgument, getMember, methodNames } from "./members.js";
import { type Evaluate, findBinding, MissingName, type Scope, UNKNOWN } from "./scope.js";
import { sourceOf, type Unit } from "./unit.js";

/** Travels up an optional chain once a `?.` has met nothing. */
const SKIPPED = Symbol("skipped");

export function compileName(name: string, unit: Unit, required: boolean): Evaluate {
  const isGlobal = Object.hasOwn(GLOBALS, name);
  if (!unit.locals.has(name) && !isGlobal) unit.names.set(name, required || unit.names.get(name) === true);
  return (scope) => {
    const binding = findBinding(scope, name);
    const value = binding ? binding.value : scope.variables.get(name);
    if (value === UNKNOWN) throw new MissingName(name, scope);
    if (value !== undefined || binding || scope.variables.has(name)) return value;
    if (isGlobal) return GLOBALS[name];
    if (required) throw new MissingName(name, scope);
    return undefined;
  };
}

export function compileChain(node: Syntax.ChainExpression, unit: Unit): Evaluate {
  const chain = compile(node.expression, unit);
  return (scope) => {
    const value = chain(scope);
    return value === SKIPPED ? undefined : value;
  };
}

export function compileAccess(node: Syntax.MemberExpression | Syntax.CallExpression, unit: Unit): Evaluate {
  if (node.type === "CallExpression") return compileCall(node, unit);
  const [target, read] = compileMember(node, unit);
  return (scope) => read(target(scope), scope);
}

type Read = (target: unknown, scope: Scope) => unknown;

function compileMember(node: Syntax.MemberExpression, unit: Unit): [Evaluate, Read] {
  const target = (node.optional ? compileOptional : compile)(node.object, unit);
  const key = compileKey(node.property, node.computed, unit);
  const read: Read = (value, scope) => {
    if (value !== null && value !== undefined) {
      return value === SKIPPED ? SKIPPED : getMember(value, key(scope), scope.sandbox);
    }
    if (node.optional) return SKIPPED;
    throw new Refusal(
      "missing-value",
      `${sourceOf(node.object, unit)} is ${value}, so it has no ${quote(String(key(scope)))}.`,
      'Give it a value, or write "?." where it may be absent.',
    );
  };
  return [target, read];
}

function compileCall(node: Syntax.CallExpression, unit: Unit): Evaluate {
  const { callee } = node;
  const isMethod = callee.type === "MemberExpression";
  const [target, read] = isMethod ? compileMember(callee, unit) : [compile(callee, unit), undefined];
  const args = compileItems(node.arguments, unit);
  return (scope) => {
    const { sandbox } = scope;
    const self = target(scope);
    const called = asArgument(read ? read(self, scope) : self, sandbox);
    if (called === SKIPPED || (node.optional && (called === null || called === undefined))) return SKIPPED;
    if (typeof called === "function") {
      const values = args(scope).map((value) => asArgument(value, sandbox));
      return Reflect.apply(called, read ? self : undefined, values);
    }
    const name = isMethod && callee.property.type === "Identifier" ? callee.property.name : "";
    throw new Refusal(
      "not-a-function",
      `${sourceOf(callee, unit)} is not a function${read ? ` that templates can call on ${kindOf(self)}` : ""}.`,
      `${didYouMean(name, methodNames(self))}Check its spelling and the type of the value.`,
    );
  };
}

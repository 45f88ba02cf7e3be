import type * as Syntax from "acorn";
import { checkDepth } from "../budget.js";
import { Refusal } from "../kernel.js";
import { own } from "../values.js";
import { compile, compileKey } from "./compile.js";
import { getMember, setMember } from "./members.js";
import { BINARY_OPERATORS, KEEPS_LEFT, operand } from "./operators.js";
import { compilePattern, withLocals } from "./patterns.js";
import { bind, type Evaluate, findBinding, type Scope } from "./scope.js";
import { compileBody } from "./statements.js";
import { sourceOf, type Unit, unsupported } from "./unit.js";

const CALL_STEPS = 6;

export function compileFunction(
  node: Syntax.ArrowFunctionExpression | Syntax.FunctionExpression,
  outer: Unit,
): Evaluate {
  if (node.async || node.generator) throw unsupported(node, outer);
  const name = node.id?.name;
  const unit = withLocals(outer, node.id ? [node.id, ...node.params] : node.params);
  const nodesBefore = unit.size.nodes;
  const bindArguments = compilePattern({ ...node, type: "ArrayPattern", elements: node.params }, unit);
  const body = node.body.type === "BlockStatement" ? compileBody(node.body, unit) : compile(node.body, unit);
  const steps = CALL_STEPS + unit.size.nodes - nodesBefore;
  return (scope) => {
    const { sandbox } = scope;
    const call = (...args: unknown[]): unknown => {
      sandbox.budget.spend(steps);
      try {
        checkDepth(++sandbox.callDepth, "function calls are");
        return body(bindArguments(args, name === undefined ? scope : bind(scope, name, call)));
      } finally {
        sandbox.callDepth--;
      }
    };
    return call;
  };
}

interface Slot {
  get(): unknown;
  set(value: unknown): void;
}

/** A function may change its own variables and the objects that the template made, and nothing else. */
export function compileAssignment(node: Syntax.AssignmentExpression | Syntax.UpdateExpression, unit: Unit): Evaluate {
  const isUpdate = node.type === "UpdateExpression";
  const slotIn = compileSlot(isUpdate ? node.argument : node.left, unit);
  const right = isUpdate ? () => 1 : compile(node.right, unit);
  const operator = node.operator.slice(0, -1);
  const [keepsLeft, combine] = [own(KEEPS_LEFT, operator), own(BINARY_OPERATORS, operator)];
  return (scope) => {
    const { budget } = scope.sandbox;
    const slot = slotIn(scope);
    const old = isUpdate ? Number(operand(slot.get(), budget)) : slot.get();
    if (keepsLeft?.(old)) return old;
    const value = combine ? combine(old, right(scope), budget) : right(scope);
    slot.set(value);
    return isUpdate && !node.prefix ? old : value;
  };
}

function compileSlot(node: Syntax.AnyNode, unit: Unit): (scope: Scope) => Slot {
  if (node.type === "MemberExpression") {
    const [object, property] = [compile(node.object, unit), compileKey(node.property, node.computed, unit)];
    return (scope) => {
      const [target, key] = [object(scope), property(scope)];
      return {
        get: () => getMember(target ?? {}, key, scope.sandbox),
        set: (value) => setMember(target, key, value, scope.sandbox),
      };
    };
  }
  if (node.type !== "Identifier" || !unit.locals.has(node.name)) {
    throw new Refusal(
      "read-only-context",
      `An expression cannot assign to ${sourceOf(node, unit)}.`,
      'Compare with "===", or set a variable with <let>.',
    );
  }
  return (scope) => {
    const binding = findBinding(scope, node.name);
    if (!binding) throw new ReferenceError(`"${node.name}" is used before it is declared`);
    return {
      get: () => binding.value,
      set(value) {
        binding.value = value;
      },
    };
  };
}

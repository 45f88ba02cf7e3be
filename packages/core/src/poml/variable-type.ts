// A slash command's arguments are all text. How a document uses a variable shows what the text should become.

import type { AnyNode, BinaryExpression, CallExpression, MemberExpression } from "acorn";
import { ARRAY_METHODS } from "./expression/array-methods.js";
import { STRING_METHODS } from "./expression/string-methods.js";
import type { Slot, Variable } from "./variables.js";

export type VariableType = "text" | "number" | "boolean" | "list" | "json";

/** A `condition` is any value that is only tested. */
type Wanted = VariableType | "condition" | undefined;

/** When the uses disagree, the first of these wins: a list can be printed, and text cannot be looped over. */
const BY_PRECEDENCE = ["list", "json", "number", "boolean", "text"] as const;
const ARITHMETIC = ["-", "*", "/", "%", "**", "<", "<=", ">", ">="];
const NUMBER_METHODS = ["toFixed", "toPrecision"];

export function typeOf({ name, uses }: Variable, defaultValue: unknown): VariableType {
  if (defaultValue !== undefined && defaultValue !== null) return typeOfValue(defaultValue);
  const wanted = new Set<Wanted>();
  for (const [{ expression }, slot] of uses) {
    if (expression) collect(expression.tree, wantedIn(slot), name, wanted);
  }
  return BY_PRECEDENCE.find((type) => wanted.has(type)) ?? (wanted.has("condition") ? "boolean" : "text");
}

function typeOfValue(value: unknown): VariableType {
  if (Array.isArray(value)) return "list";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  return typeof value === "string" ? "text" : "json";
}

function wantedIn(slot: Slot): Wanted {
  return slot === "list" || slot === "condition" || slot === "json" || slot === "number" || slot === "boolean"
    ? slot
    : "text";
}

/** Walks down from a place that wants a type, and notes what is wanted wherever the variable stands. */
function collect(node: AnyNode, wanted: Wanted, name: string, into: Set<Wanted>): void {
  if (node.type === "Identifier" && node.name === name) into.add(wanted);
  for (const [child, childWanted] of childrenOf(node, wanted)) collect(child, childWanted, name, into);
}

function childrenOf(node: AnyNode, wanted: Wanted): [AnyNode, Wanted][] {
  switch (node.type) {
    case "ParenthesizedExpression":
    case "ChainExpression":
      return [[node.expression, wanted]];
    case "LogicalExpression": {
      // The fallback in `count ?? 3` shows the type.
      const beforeFallback = wanted === "list" ? wanted : (typeOfLiteral(node.right) ?? wanted);
      return [
        [node.left, node.operator === "&&" ? "condition" : beforeFallback],
        [node.right, wanted],
      ];
    }
    case "ConditionalExpression":
      return [
        [node.test, "condition"],
        [node.consequent, wanted],
        [node.alternate, wanted],
      ];
    case "UnaryExpression":
      return [[node.argument, node.operator === "!" ? "condition" : undefined]];
    case "BinaryExpression":
      return [
        [node.left, operandType(node, node.right)],
        [node.right, operandType(node, node.left)],
      ];
    case "MemberExpression":
      return node.computed
        ? [
            [node.object, typeOfLiteral(node.property) === "number" ? "list" : "json"],
            [node.property, "text"],
          ]
        : [[node.object, nameOf(node) === "length" ? undefined : "json"]];
    case "CallExpression":
      return childrenOfCall(node);
    case "SpreadElement":
      return [[node.argument, "json"]];
    default:
      return Object.values(node)
        .flat()
        .filter(isNode)
        .map((child) => [child, node.type === "TemplateLiteral" ? "text" : undefined]);
  }
}

function childrenOfCall({ callee, arguments: args }: CallExpression): [AnyNode, Wanted][] {
  if (callee.type !== "MemberExpression") return args.map((arg) => [arg, undefined]);
  const owner = callee.object.type === "Identifier" ? callee.object.name : "";
  const argumentType = owner === "Object" ? "json" : owner === "Math" ? "number" : undefined;
  return [[callee.object, receiverType(nameOf(callee))], ...args.map((arg): [AnyNode, Wanted] => [arg, argumentType])];
}

function receiverType(method: string): Wanted {
  if (NUMBER_METHODS.includes(method)) return "number";
  const [ofText, ofList] = [Object.hasOwn(STRING_METHODS, method), Object.hasOwn(ARRAY_METHODS, method)];
  if (ofText === ofList) return undefined;
  return ofText ? "text" : "list";
}

function operandType({ operator }: BinaryExpression, other: AnyNode): Wanted {
  return typeOfLiteral(other) ?? (ARITHMETIC.includes(operator) ? "number" : undefined);
}

function typeOfLiteral(node: AnyNode): Wanted {
  if (node.type === "ArrayExpression") return "list";
  if (node.type === "ObjectExpression") return "json";
  return node.type === "Literal" && node.value !== null && !node.regex ? typeOfValue(node.value) : undefined;
}

function nameOf({ property, computed }: MemberExpression): string {
  return !computed && property.type === "Identifier" ? property.name : "";
}

function isNode(value: unknown): value is AnyNode {
  return typeof value === "object" && value !== null && "type" in value;
}

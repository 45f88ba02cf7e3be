import type { Budget } from "../budget.js";
import { isDictionary, toPrimitive } from "../values.js";

type Operator = (left: unknown, right: unknown, budget: Budget) => unknown;

/** What an arithmetic or ordering operator sees. The type is a fiction: JavaScript coerces the rest. */
export function operand(value: unknown, budget: Budget): number {
  if (typeof value === "number") return value;
  const primitive = value instanceof Date ? value.getTime() : toPrimitive(value, budget);
  if (typeof primitive === "string") budget.spendText(primitive.length);
  return primitive as number;
}

function numeric(apply: (left: number, right: number) => unknown): Operator {
  return (left, right, budget) => apply(operand(left, budget), operand(right, budget));
}

function strictlyEqual(left: unknown, right: unknown, budget: Budget): boolean {
  if (typeof left === "string" && typeof right === "string") budget.spend(Math.min(left.length, right.length) / 256);
  return left === right;
}

function looselyEqual(left: unknown, right: unknown, budget: Budget): boolean {
  if (typeof left === typeof right) return strictlyEqual(left, right, budget);
  // biome-ignore lint/suspicious/noDoubleEquals: this is the template's own `==`.
  return operand(left, budget) == operand(right, budget);
}

export const BINARY_OPERATORS: Readonly<Record<string, Operator>> = {
  "+"(left, right, budget) {
    const sum: unknown = (toPrimitive(left, budget) as number) + (toPrimitive(right, budget) as number);
    if (typeof sum === "string") budget.spendText(sum.length);
    return sum;
  },
  "-": numeric((a, b) => a - b),
  "*": numeric((a, b) => a * b),
  "/": numeric((a, b) => a / b),
  "%": numeric((a, b) => a % b),
  "**": numeric((a, b) => a ** b),
  "<": numeric((a, b) => a < b),
  "<=": numeric((a, b) => a <= b),
  ">": numeric((a, b) => a > b),
  ">=": numeric((a, b) => a >= b),
  "&": numeric((a, b) => a & b),
  "|": numeric((a, b) => a | b),
  "^": numeric((a, b) => a ^ b),
  "<<": numeric((a, b) => a << b),
  ">>": numeric((a, b) => a >> b),
  ">>>": numeric((a, b) => a >>> b),
  "===": strictlyEqual,
  "!==": (left, right, budget) => !strictlyEqual(left, right, budget),
  "==": looselyEqual,
  "!=": (left, right, budget) => !looselyEqual(left, right, budget),
  in(key, target, budget) {
    if (!isDictionary(target) && !Array.isArray(target)) throw new TypeError('"in" needs an object on its right');
    return Object.hasOwn(target, operand(key, budget));
  },
};

export const UNARY_OPERATORS: Readonly<Record<string, (value: unknown, budget: Budget) => unknown>> = {
  "!": (value) => !value,
  "-": (value, budget) => -operand(value, budget),
  "+": (value, budget) => +operand(value, budget),
  "~": (value, budget) => ~operand(value, budget),
  void: () => undefined,
};

/** For each short-circuit operator, whether the left value is the result. */
export const KEEPS_LEFT: Readonly<Record<string, (left: unknown) => boolean>> = {
  "&&": (left) => !left,
  "||": (left) => Boolean(left),
  "??": (left) => left !== null && left !== undefined,
};

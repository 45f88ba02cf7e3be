import { type Primitive, toData, toPrimitive } from "../values.js";
import type { Sandbox } from "./scope.js";

export type Callable = (...args: unknown[]) => unknown;
export type Method<Self> = (self: Self, args: unknown[], sandbox: Sandbox) => unknown;
export type Methods<Self> = Readonly<Record<string, Method<Self>>>;

// Loading locale data takes tens of microseconds.
export const LOCALE_STEPS = 1_000;

/** One entry for each of the space-separated names. */
export function eachOf<Entry>(names: string, make: (name: string) => Entry): Record<string, Entry> {
  return Object.fromEntries(names.split(" ").map((name) => [name, make(name)]));
}

/** Calls a built-in by a name from one of our tables, never by one that a template chose. */
export function callNative(prototype: object, name: string, self: unknown, args: readonly unknown[]): unknown {
  return Reflect.apply(Reflect.get(prototype, name), self, args);
}

/** Arguments that a built-in will coerce anyway, coerced under the budget. */
export function primitives(args: readonly unknown[], { budget }: Sandbox): Primitive[] {
  return args.map((arg) => {
    const primitive = toPrimitive(arg, budget);
    if (typeof primitive === "string") budget.spendText(primitive.length);
    return primitive;
  });
}

export function textOf(value: unknown, sandbox: Sandbox): string {
  return String(primitives([value], sandbox)[0]);
}

export function plainMethod(prototype: object, name: string, steps = 4): Method<unknown> {
  return (self, args, sandbox) => {
    sandbox.budget.spend(steps);
    return callNative(prototype, name, self, primitives(args, sandbox));
  };
}

export function localeMethod(prototype: object, name: string): Method<unknown> {
  return (self, args, { budget }) => {
    budget.spend(LOCALE_STEPS);
    return callNative(
      prototype,
      name,
      self,
      args.map((arg) => toData(arg, budget)),
    );
  };
}

export function callable(value: unknown): Callable {
  if (typeof value !== "function") throw new TypeError("This method takes a function, such as x => x.name");
  return value as Callable;
}

/** The items of an array, a string, a Set or a Map, in a new array. */
export function itemsOf(value: unknown, { budget }: Sandbox): unknown[] {
  if (Array.isArray(value) || typeof value === "string") budget.spend(value.length);
  else if (value instanceof Set || value instanceof Map) budget.spend(value.size * 4);
  else throw new TypeError("Only an array, a string, a Set or a Map has items to go through");
  return [...value];
}

export function entriesOf(value: unknown, sandbox: Sandbox): [string, unknown][] {
  if (value === null || value === undefined) throw new TypeError(`${value} has no keys`);
  if (typeof value === "function") return [];
  const listed = typeof value === "string" || Array.isArray(value) || value instanceof Uint8Array;
  if (listed) sandbox.budget.spend(value.length * 16);
  const entries = Object.entries(value);
  sandbox.budget.spend(entries.length * 4);
  return entries;
}

import { quote } from "../diagnostics.js";
import { Refusal } from "../kernel.js";
import { kindOf, own, put } from "../values.js";
import { ARRAY_METHODS } from "./array-methods.js";
import { type Callable, type Method, type Methods, textOf } from "./methods.js";
import {
  COMMON_METHODS,
  DATE_METHODS,
  MAP_METHODS,
  NUMBER_METHODS,
  REGEXP_METHODS,
  SET_METHODS,
} from "./object-methods.js";
import type { Sandbox } from "./scope.js";
import { STRING_METHODS } from "./string-methods.js";

const FORBIDDEN = /^(constructor|prototype|__proto__|__(define|lookup)[GS]etter__)$/;

/** A value of ours, such as `Math` or a Zod schema, that shows a template only the members it chooses to. */
export class Facade {
  readonly #member: (name: string, sandbox: Sandbox) => unknown;
  readonly #call: Method<undefined> | undefined;

  constructor(member: (name: string, sandbox: Sandbox) => unknown, call?: Method<undefined>) {
    this.#member = member;
    this.#call = call;
  }

  member(name: string, sandbox: Sandbox): unknown {
    return this.#member(name, sandbox);
  }

  /** The function that it is as well, as `String` is. */
  asFunction(sandbox: Sandbox): Callable | undefined {
    return this.#call && bound(this.#call, undefined, sandbox);
  }
}

/** Built-ins are passed around as callbacks too, so a facade becomes a function wherever it is an argument. */
export function asArgument(value: unknown, sandbox: Sandbox): unknown {
  return value instanceof Facade ? (value.asFunction(sandbox) ?? value) : value;
}

export function bound<Self>(method: Method<Self>, self: Self, sandbox: Sandbox): Callable {
  return (...args) => {
    sandbox.budget.spend(8);
    return method(self, args, sandbox);
  };
}

function methodsOf(value: unknown): Methods<never> | undefined {
  if (typeof value === "string") return STRING_METHODS;
  if (typeof value === "number") return NUMBER_METHODS;
  if (Array.isArray(value)) return ARRAY_METHODS;
  if (value instanceof Date) return DATE_METHODS;
  if (value instanceof RegExp) return REGEXP_METHODS;
  if (value instanceof Set) return SET_METHODS;
  return value instanceof Map ? MAP_METHODS : undefined;
}

export function methodNames(value: unknown): string[] {
  return Object.keys(methodsOf(value) ?? {});
}

export function keyOf(value: unknown, sandbox: Sandbox): string | number {
  return typeof value === "number" ? value : textOf(value, sandbox);
}

/** An own property or a method from our tables. Nothing is ever read from a prototype or from a function. */
export function getMember(target: unknown, key: string | number, sandbox: Sandbox): unknown {
  if (typeof target === "object" || typeof target === "string") {
    if (Object.hasOwn(target as object, key)) return (target as Record<string | number, unknown>)[key];
  }
  if (typeof key === "number") return undefined;
  if (FORBIDDEN.test(key)) throw forbidden(key);
  if (target instanceof Facade) return target.member(key, sandbox);
  if (key === "size" && (target instanceof Set || target instanceof Map)) return target.size;
  if (target instanceof RegExp && (key === "source" || key === "flags")) return target[key];
  const method = own(methodsOf(target) ?? {}, key) ?? own(COMMON_METHODS, key);
  return method && bound(method, target as never, sandbox);
}

export function setMember(target: unknown, key: string | number, value: unknown, sandbox: Sandbox): void {
  if (typeof key === "string" && FORBIDDEN.test(key)) throw forbidden(key);
  const isList = Array.isArray(target);
  // Built-ins call the methods of other kinds of object, so those must stay as they are.
  if (!isList && (!target || Object.getPrototypeOf(target) !== Object.prototype)) {
    throw new TypeError(`Only a plain object or an array can be changed, and this is ${kindOf(target)}`);
  }
  if (isList && !(Number.isInteger(Number(key)) && Number(key) >= 0)) {
    throw new TypeError(`An array takes a position, not ${quote(String(key))}`);
  }
  sandbox.budget.spend(isList ? Number(key) - target.length : 4);
  put(sandbox.changeable(target as object), String(key), value);
}

function forbidden(key: string): Refusal {
  return new Refusal("forbidden", `Templates cannot use "${key}".`, "Work with the data in the context.");
}

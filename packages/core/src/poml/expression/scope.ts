import type { Budget } from "../budget.js";
import { Refusal } from "../kernel.js";
import type { Loads } from "../loads.js";

/** What the expressions of one render share. */
export class Sandbox {
  readonly budget: Budget;
  readonly loads: Loads;
  readonly #context: object;
  #callersObjects: Set<unknown> | undefined;

  constructor(budget: Budget, loads: Loads, context: object) {
    this.budget = budget;
    this.loads = loads;
    this.#context = context;
  }

  /** Depth of calls to the template's own functions. */
  callDepth = 0;

  /** Whether the caller can reach the object. Few templates change anything, so this is worked out on first use. */
  isCallers(value: object): boolean {
    this.#callersObjects ??= reachableFrom(this.#context);
    return this.#callersObjects.has(value);
  }

  /** The object, unless changing it would change the caller's context. */
  changeable<Value extends object>(value: Value): Value {
    if (!this.isCallers(value)) return value;
    throw new Refusal(
      "read-only-context",
      "A template cannot change its context.",
      "Change a copy: [...list] or {...object}.",
    );
  }
}

function reachableFrom(root: object): Set<unknown> {
  const found = new Set<object>([root]);
  for (const object of found) {
    if (ArrayBuffer.isView(object)) continue;
    const isCollection = object instanceof Map || object instanceof Set;
    for (const value of isCollection ? [...object.keys(), ...object.values()] : Object.values(object)) {
      if (typeof value === "object" && value !== null) found.add(value);
    }
  }
  return found;
}

/** One name and the scope around it. The outermost scope has no name, and only the file's variables. */
export interface Scope {
  readonly name: string | undefined;
  value: unknown;
  readonly outer: Scope | undefined;
  readonly variables: Map<string, unknown>;
  readonly sandbox: Sandbox;
}

export type Evaluate = (scope: Scope) => unknown;

/** Stands for a value that lint was not given. */
export const UNKNOWN: unique symbol = Symbol("unknown");

export function fileScope(variables: Map<string, unknown>, sandbox: Sandbox): Scope {
  return { name: undefined, value: undefined, outer: undefined, variables, sandbox };
}

export function bind(outer: Scope, name: string, value: unknown): Scope {
  return { name, value, outer, variables: outer.variables, sandbox: outer.sandbox };
}

export function findBinding(scope: Scope, name: string): Scope | undefined {
  let found: Scope | undefined = scope;
  while (found && found.name !== name) found = found.outer;
  return found;
}

/** Every variable that is visible, with inner names hiding outer ones. */
export function visibleVariables(scope: Scope): Map<string, unknown> {
  const visible = scope.outer ? visibleVariables(scope.outer) : new Map(scope.variables);
  return scope.name === undefined ? visible : visible.set(scope.name, scope.value);
}

/** Thrown for a name with no value. It is cheap, since lint throws one for every use of a missing variable. */
export class MissingName {
  readonly name: string;
  readonly scope: Scope;

  constructor(name: string, scope: Scope) {
    this.name = name;
    this.scope = scope;
  }
}

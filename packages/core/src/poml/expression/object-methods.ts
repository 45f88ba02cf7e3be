import { toPrimitive } from "../values.js";
import { callable, callNative, eachOf, localeMethod, type Methods, plainMethod, textOf } from "./methods.js";
import { boundedRegExp } from "./regexp.js";
import type { Sandbox } from "./scope.js";

type Collection = Set<unknown> | Map<unknown, unknown>;

const DATE_FIELDS = "FullYear Month Date Hours Minutes Seconds Milliseconds".split(" ");
const dateNames = (verb: string): string =>
  DATE_FIELDS.flatMap((field) => [`${verb}${field}`, `${verb}UTC${field}`]).join(" ");

export const NUMBER_METHODS: Methods<number> = {
  ...eachOf("toExponential toFixed toPrecision toString valueOf", (name) => plainMethod(Number.prototype, name)),
  toLocaleString: localeMethod(Number.prototype, "toLocaleString"),
};

export const DATE_METHODS: Methods<Date> = {
  ...eachOf(`${dateNames("get")} getDay getUTCDay getTime getTimezoneOffset valueOf`, (name) =>
    plainMethod(Date.prototype, name),
  ),
  ...eachOf("toDateString toISOString toJSON toString toTimeString toUTCString", (name) =>
    plainMethod(Date.prototype, name, 20),
  ),
  ...eachOf("toLocaleDateString toLocaleString toLocaleTimeString", (name) => localeMethod(Date.prototype, name)),
  ...eachOf(
    `${dateNames("set")} setTime`,
    (name) => (self, args, sandbox) => plainMethod(Date.prototype, name)(sandbox.changeable(self), args, sandbox),
  ),
};

// A fresh copy each time: a regular expression from the context is neither bounded nor ours to advance.
export const REGEXP_METHODS: Methods<RegExp> = eachOf("exec test", (name) => (self, [text], sandbox) => {
  const found = boundedRegExp(self.source, self.flags, sandbox).exec(textOf(text, sandbox));
  return name === "test" ? found !== null : found;
});

/** Long keys all hash alike, so each one is compared with the others. */
export function chargeKey(key: unknown, others: number, { budget }: Sandbox): void {
  const chars = typeof key === "string" ? key.length : 0;
  budget.spend(4 + (chars / 64) * (chars > 16_000 ? others + 1 : 1));
}

function collectionMethods(prototype: object, reading: string, changing: string): Methods<Collection> {
  return {
    ...eachOf(`${reading} ${changing}`, (name) => {
      const changes = changing.includes(name);
      return (self, args, sandbox) => {
        chargeKey(args[0], self.size, sandbox);
        return callNative(prototype, name, changes ? sandbox.changeable(self) : self, args);
      };
    }),
    ...eachOf("entries keys values", (name) => (self, _args, { budget }) => {
      budget.spend(self.size * 4);
      return [...(callNative(prototype, name, self, []) as Iterable<unknown>)];
    }),
    forEach: (self, [callback]) => self.forEach(callable(callback)),
  };
}

export const SET_METHODS: Methods<Collection> = collectionMethods(Set.prototype, "has", "add delete");
export const MAP_METHODS: Methods<Collection> = collectionMethods(Map.prototype, "get has", "set delete");

export const COMMON_METHODS: Methods<unknown> = {
  hasOwnProperty: (self: unknown, [key]: unknown[], sandbox: Sandbox) =>
    Object.hasOwn(Object(self), textOf(key, sandbox)),
  toString: (self: unknown, _args: unknown[], { budget }: Sandbox) => String(toPrimitive(self, budget)),
};

import { toData } from "../values.js";
import {
  type Callable,
  callNative,
  eachOf,
  LOCALE_STEPS,
  type Method,
  type Methods,
  primitives,
  textOf,
} from "./methods.js";
import { boundedRegExp } from "./regexp.js";
import type { Sandbox } from "./scope.js";

const native = (name: string, self: string, args: unknown[]): unknown => callNative(String.prototype, name, self, args);

/** A search can compare the whole needle at every position. */
function chargeSearch(self: string, needle: unknown, { budget }: Sandbox): void {
  const needleChars = typeof needle === "string" ? needle.length : 0;
  budget.spend(2 + (self.length / 256) * (1 + needleChars / 16));
}

function searching(name: string): Method<string> {
  return (self, args, sandbox) => {
    const coerced = primitives(args, sandbox);
    chargeSearch(self, coerced[0], sandbox);
    return native(name, self, coerced);
  };
}

/** A method whose result is no longer than `chars` says. */
function making(name: string, chars: (self: string, args: unknown[]) => number): Method<string> {
  return (self, args, sandbox) => {
    const coerced = primitives(args, sandbox);
    sandbox.budget.spendText(chars(self, coerced));
    return native(name, self, coerced);
  };
}

function patternOf(value: unknown, sandbox: Sandbox): RegExp | string {
  return value instanceof RegExp ? boundedRegExp(value.source, value.flags, sandbox) : textOf(value, sandbox);
}

function matching(name: string, flags: string): Method<string> {
  return (self, [value], sandbox) => {
    const pattern = patternOf(value, sandbox);
    const found = native(name, self, [typeof pattern === "string" ? boundedRegExp(pattern, flags, sandbox) : pattern]);
    return name === "matchAll" ? [...(found as Iterable<unknown>)] : found;
  };
}

function replacing(name: string): Method<string> {
  return (self, [value, replacement], sandbox) => {
    const { budget } = sandbox;
    const pattern = patternOf(value, sandbox);
    chargeSearch(self, pattern, sandbox);
    let chars = self.length;
    const charged = (text: string, added = text.length): string => {
      budget.spend(2);
      chars += added;
      return text;
    };
    if (typeof replacement === "function") {
      const replacer = (...found: unknown[]): string => charged(textOf((replacement as Callable)(...found), sandbox));
      const replaced = native(name, self, [pattern, replacer]);
      budget.spendText(chars);
      return replaced;
    }
    // `$` forms copy text, so a dry run sizes the result first.
    const template = textOf(replacement, sandbox);
    const copies = template.split("$").length - 1;
    const copiesAll = /\$[`']/.test(template);
    const measure = (...found: unknown[]): string => {
      const pieces = copiesAll ? [self] : found.slice(0, found.findLastIndex(Number.isInteger));
      const longest = Math.max(...pieces.map((piece) => (typeof piece === "string" ? piece.length : 0)));
      return charged(copies > 0 ? "" : template, template.length + copies * longest);
    };
    const measured = native(name, self, [pattern, measure]);
    budget.spendText(chars);
    return copies > 0 ? native(name, self, [pattern, template]) : measured;
  };
}

export const STRING_METHODS: Methods<string> = {
  ...eachOf("at charAt charCodeAt codePointAt endsWith includes indexOf lastIndexOf startsWith", searching),
  ...eachOf("slice substr substring toString valueOf", searching),
  ...eachOf(
    "toLowerCase toUpperCase toLocaleLowerCase toLocaleUpperCase trim trimEnd trimStart trimLeft trimRight",
    (name) => making(name, (self) => self.length),
  ),
  ...eachOf("padEnd padStart", (name) => making(name, (_self, [length]) => Number(length))),
  ...eachOf("replace replaceAll", replacing),
  repeat: making("repeat", (self, [count]) => self.length * Number(count)),
  concat: making("concat", (self, args) => args.reduce<number>((sum, arg) => sum + String(arg).length, self.length)),
  // Reordering combining marks is quadratic in their number.
  normalize: making("normalize", (self) => self.length * 4 + (self.match(/\p{M}{32,}/gu)?.join("").length ?? 0) ** 2),
  match: matching("match", ""),
  matchAll: matching("matchAll", "g"),
  search: matching("search", ""),
  split(self, [separator, limit], sandbox) {
    const pattern = separator === undefined ? undefined : patternOf(separator, sandbox);
    chargeSearch(self, pattern, sandbox);
    sandbox.budget.spend(pattern === "" ? self.length : self.length / 16);
    const pieces = native("split", self, [pattern, ...primitives([limit], sandbox)]) as string[];
    sandbox.budget.spend(pieces.length);
    return pieces;
  },
  localeCompare(self, [other, ...locale], sandbox) {
    sandbox.budget.spend(self.length / 4 + (locale.length > 0 ? LOCALE_STEPS / 4 : 2));
    return native("localeCompare", self, [textOf(other, sandbox), ...locale.map((arg) => toData(arg, sandbox.budget))]);
  },
};

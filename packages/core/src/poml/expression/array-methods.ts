import { checkDepth } from "../budget.js";
import { joinItems } from "../values.js";
import { callable, callNative, eachOf, type Method, type Methods, primitives, textOf } from "./methods.js";
import type { Sandbox } from "./scope.js";

type List = unknown[];

const native = (name: string, self: List, args: List): unknown => callNative(Array.prototype, name, self, args);

/** A method that passes over the array once, and coerces its arguments from position `from` up to `to`. */
function passing(name: string, from = 0, to = Number.POSITIVE_INFINITY): Method<List> {
  return (self, args, sandbox) => {
    sandbox.budget.spend(2 + self.length / 2 + args.length);
    const coerced = args.map((arg, index) => (index >= from && index < to ? primitives([arg], sandbox)[0] : arg));
    return native(name, self, coerced);
  };
}

function searching(name: string): Method<List> {
  return (self, [wanted, ...from], sandbox) => {
    sandbox.budget.spend(2 + (self.length / 8) * (1 + (typeof wanted === "string" ? wanted.length / 64 : 0)));
    return native(name, self, [wanted, ...primitives(from, sandbox)]);
  };
}

function calling(name: string): Method<List> {
  return (self, [callback, ...initial], { budget }) => {
    budget.spend(2 + self.length / 8);
    return native(name, self, [callable(callback), ...(name.startsWith("reduce") ? initial : [])]);
  };
}

/** For a method that is used for its result: the caller's own array is left as it was. */
function onCopyIfCallers(method: Method<List>): Method<List> {
  return (self, args, sandbox) => {
    if (!sandbox.isCallers(self)) return method(self, args, sandbox);
    sandbox.budget.spend(self.length / 2);
    return method([...self], args, sandbox);
  };
}

/** For a method that is used for its effect, which a copy would lose without a word. */
function unlessCallers(method: Method<List>): Method<List> {
  return (self, args, sandbox) => method(sandbox.changeable(self), args, sandbox);
}

function sorting(name: string): Method<List> {
  return (self, [compare], sandbox) => {
    const byText = (a: unknown, b: unknown): number => {
      sandbox.budget.spend(16);
      const [left, right] = [textOf(a, sandbox), textOf(b, sandbox)];
      return left < right ? -1 : Number(left > right);
    };
    const chosen = compare === undefined ? byText : callable(compare);
    sandbox.budget.spend(self.length);
    return native(name, self, [(a: unknown, b: unknown) => primitives([chosen(a, b)], sandbox)[0]]);
  };
}

function flatten(items: List, levels: number, sandbox: Sandbox, into: List = [], depth = 0): List {
  checkDepth(depth, "an array is");
  sandbox.budget.spend(4 + items.length * 2);
  items.forEach((item) => {
    if (Array.isArray(item) && depth < levels) flatten(item, levels, sandbox, into, depth + 1);
    else into.push(item);
  });
  return into;
}

export const ARRAY_METHODS: Methods<List> = {
  ...eachOf("every filter find findIndex findLast findLastIndex forEach map reduce reduceRight some", calling),
  ...eachOf("includes indexOf lastIndexOf", searching),
  ...eachOf("entries keys values", (name) => (self, _args, { budget }) => {
    budget.spend(self.length * 4);
    return [...(native(name, self, []) as Iterable<unknown>)];
  }),
  at: (self, args, sandbox) => native("at", self, primitives(args, sandbox)),
  slice(self, args, sandbox) {
    const slice = native("slice", self, primitives(args, sandbox)) as List;
    sandbox.budget.spend(2 + slice.length / 2);
    return slice;
  },
  concat: (self, args, sandbox) => flatten([self, ...args], 1, sandbox),
  flat: (self, args, sandbox) => flatten(self, Number(primitives(args, sandbox)[0] ?? 1), sandbox),
  flatMap: (self, args, sandbox) => flatten(calling("map")(self, args, sandbox) as List, 1, sandbox),
  join: (self, [separator = ","], sandbox) => joinItems(self, textOf(separator, sandbox), sandbox.budget),
  toString: (self: List, _args: List, { budget }: Sandbox) => joinItems(self, ",", budget),
  toReversed: passing("toReversed"),
  toSorted: sorting("toSorted"),
  toSpliced: passing("toSpliced", 0, 2),
  with: passing("with", 0, 1),
  sort: onCopyIfCallers(sorting("sort")),
  reverse: onCopyIfCallers(passing("reverse")),
  fill: onCopyIfCallers(passing("fill", 1)),
  pop: onCopyIfCallers((self) => self.pop()),
  shift: onCopyIfCallers(passing("shift")),
  splice: onCopyIfCallers(passing("splice", 0, 2)),
  push: unlessCallers((self, args) => self.push(...args)),
  unshift: unlessCallers(passing("unshift", 0, 0)),
};

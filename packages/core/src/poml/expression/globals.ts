import { isDictionary, own, put, toData } from "../values.js";
import { bound, Facade, setMember } from "./members.js";
import {
  callable,
  callNative,
  eachOf,
  entriesOf,
  itemsOf,
  type Method,
  type Methods,
  primitives,
  textOf,
} from "./methods.js";
import { chargeKey } from "./object-methods.js";
import { boundedRegExp } from "./regexp.js";
import type { Sandbox } from "./scope.js";

type Builtin = Method<undefined>;

const MAX_JSON_KEYS = 200;

/** Built-ins of primitives whose result is at most a few times as long as their arguments. */
function natives(owner: object, names: string): Methods<undefined> {
  return eachOf(names, (name) => (_self, args, sandbox) => {
    const coerced = primitives(args, sandbox);
    sandbox.budget.spend(typeof coerced[0] === "string" ? coerced[0].length / 2 : 0);
    return callNative(owner, name, owner, coerced);
  });
}

function constants(owner: object, names: string): Record<string, unknown> {
  return eachOf(names, (name) => Reflect.get(owner, name));
}

function facade(methods: Methods<undefined>, call?: Builtin, values: Record<string, unknown> = {}): Facade {
  return new Facade((name, sandbox) => {
    const method = own(methods, name);
    return method ? bound(method, undefined, sandbox) : own(values, name);
  }, call);
}

const newArray: Builtin = (_self, args, { budget }) => {
  if (args.length !== 1 || typeof args[0] !== "number") return args;
  budget.spend(args[0]);
  return new Array(args[0]);
};

const arrayFrom: Builtin = (_self, [source, map], sandbox) => {
  const isArrayLike = isDictionary(source) && !(source instanceof Set || source instanceof Map);
  const length = isArrayLike ? Number(primitives([own(source, "length")], sandbox)[0]) : 0;
  sandbox.budget.spend(length * 4);
  const items = isArrayLike ? Array.from({ length }, (_, at) => own(source, String(at))) : itemsOf(source, sandbox);
  return map === undefined ? items : items.map((item, index) => callable(map)(item, index));
};

const stringify: Builtin = (_self, [value, replacer, space], sandbox) => {
  const data = (item: unknown): unknown => toData(item, sandbox.budget);
  const indent = primitives([space], sandbox)[0] as string | number | undefined;
  if (Array.isArray(replacer) && replacer.length > MAX_JSON_KEYS) throw new RangeError("Too many keys to pick");
  const text =
    typeof replacer === "function"
      ? JSON.stringify(data(value), (key, item) => data(replacer(key, item)), indent)
      : JSON.stringify(data(value), data(replacer) as string[] | undefined, indent);
  sandbox.budget.spendText(text?.length ?? 0);
  return text;
};

/** The first two items of each entry, with the key charged. */
function pairsOf(entries: unknown, sandbox: Sandbox): [unknown, unknown][] {
  return itemsOf(entries ?? [], sandbox).map((entry, index) => {
    if (!Array.isArray(entry)) throw new TypeError("Each entry must be a [key, value] pair");
    chargeKey(entry[0], index, sandbox);
    return [entry[0], entry[1]];
  });
}

const OBJECT: Methods<undefined> = {
  keys: (_self, [value], sandbox) => entriesOf(value, sandbox).map(([key]) => key),
  values: (_self, [value], sandbox) => entriesOf(value, sandbox).map(([, item]) => item),
  entries: (_self, [value], sandbox) => entriesOf(value, sandbox),
  hasOwn: (_self, [value, key], sandbox) => Object.hasOwn(Object(value), textOf(key, sandbox)),
  fromEntries: (_self, [entries], sandbox) =>
    Object.fromEntries(pairsOf(entries, sandbox).map(([key, value]) => [textOf(key, sandbox), value])),
  assign(_self, [target, ...sources], sandbox) {
    for (const source of sources) {
      for (const [key, value] of entriesOf(source ?? {}, sandbox)) setMember(target, key, value, sandbox);
    }
    return target;
  },
  groupBy(_self, [items, groupOf], sandbox) {
    const groups: Record<string, unknown[]> = {};
    itemsOf(items, sandbox).forEach((item, index) => {
      const key = textOf(callable(groupOf)(item, index), sandbox);
      if (!own(groups, key)?.push(item)) put(groups, key, [item]);
    });
    return groups;
  },
};

const newRegExp: Builtin = (_self, [pattern, flags], sandbox) => {
  const given = pattern instanceof RegExp ? pattern : { source: textOf(pattern ?? "", sandbox), flags: "" };
  return boundedRegExp(given.source, flags === undefined ? given.flags : textOf(flags, sandbox), sandbox);
};

/** What `new` can make. */
export const CONSTRUCTORS: Methods<undefined> = {
  Array: newArray,
  RegExp: newRegExp,
  Date: (_self, args, sandbox) =>
    Reflect.construct(Date, args[0] instanceof Date ? [args[0].getTime()] : primitives(args, sandbox)),
  Map: (_self, [entries], sandbox) => new Map(pairsOf(entries, sandbox)),
  Set(_self, [source], sandbox) {
    const items = itemsOf(source ?? [], sandbox);
    for (const [index, item] of items.entries()) chargeKey(item, index, sandbox);
    return new Set(items);
  },
};

const FUNCTIONS = natives(
  globalThis,
  "String Number parseInt parseFloat isNaN isFinite encodeURI encodeURIComponent decodeURI decodeURIComponent btoa atob",
);
const MATH =
  "abs acos asin atan atan2 cbrt ceil cos exp floor hypot log log10 log2 max min pow random round sign sin sqrt tan trunc";

export const GLOBALS: Readonly<Record<string, unknown>> = {
  ...eachOf(Object.keys(FUNCTIONS).join(" "), (name) => facade({}, FUNCTIONS[name])),
  ...constants(globalThis, "undefined NaN Infinity"),
  Boolean: facade({}, (_self, [value]) => Boolean(value)),
  String: facade(natives(String, "fromCharCode fromCodePoint"), FUNCTIONS.String),
  Number: facade(
    natives(Number, "isFinite isInteger isNaN isSafeInteger parseFloat parseInt"),
    (self, [value], sandbox) => (value instanceof Date ? value.getTime() : FUNCTIONS.Number?.(self, [value], sandbox)),
    constants(
      Number,
      "EPSILON MAX_SAFE_INTEGER MAX_VALUE MIN_SAFE_INTEGER MIN_VALUE NEGATIVE_INFINITY POSITIVE_INFINITY",
    ),
  ),
  Math: facade(natives(Math, MATH), undefined, constants(Math, "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2")),
  JSON: facade({ ...natives(JSON, "parse"), stringify }),
  Object: facade(OBJECT),
  Array: facade(
    { from: arrayFrom, of: (_self, args) => args, isArray: (_self, [value]) => Array.isArray(value) },
    newArray,
  ),
  Date: facade(natives(Date, "now parse UTC")),
  RegExp: facade({}, newRegExp),
};

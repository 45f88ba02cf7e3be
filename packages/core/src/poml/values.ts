import { type Budget, checkDepth } from "./budget.js";

export type Dictionary = Record<string, unknown>;
export type Primitive = string | number | boolean | null | undefined;

export function isDictionary(value: unknown): value is Dictionary {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

function rejectBytes(value: object): void {
  if (ArrayBuffer.isView(value)) throw new TypeError("Bytes are no text or data; show them with <document buffer>");
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A table's own entry: never one that `Object.prototype` lends it. */
export function own<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Sets an own property, also one named `__proto__`. */
export function put(target: object, key: string, value: unknown): void {
  if (key !== "__proto__") (target as Dictionary)[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A new object in which `over` wins, key by key, at every depth. */
export function merge(under: Readonly<Dictionary>, over: Readonly<Dictionary>, depth = 0): Dictionary {
  checkDepth(depth, "data is");
  const merged = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const old = own(merged, key);
    put(merged, key, isDictionary(old) && isDictionary(value) ? merge(old, value, depth + 1) : value);
  }
  return merged;
}

/** A copy made of JSON's types alone. Shared parts are charged each time, so native code can safely walk it. */
export function toData(value: unknown, budget: Budget, depth = 0): unknown {
  budget.spend(3 + depth / 4);
  if (typeof value === "string") budget.spendText(value.length);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || value === null) return value;
  checkDepth(depth, "data refers to itself or is");
  if (Array.isArray(value) || value instanceof Set) {
    return Array.from(value, (item) => toData(item, budget, depth + 1) ?? null);
  }
  rejectBytes(value);
  if (value instanceof RegExp) return String(value);
  if (!isPlain(value) && "toJSON" in value && typeof value.toJSON === "function") {
    return toData(value.toJSON(), budget, depth + 1);
  }
  const copy = {};
  for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
    const data = toData(item, budget, depth + 1);
    const name = toText(key, budget);
    budget.spendText(name.length);
    if (data !== undefined) put(copy, name, data);
  }
  return copy;
}

/** How a value prints: objects as compact JSON, and `null` and `undefined` as nothing. */
export function toText(value: unknown, budget: Budget): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined) return "";
  if (typeof value === "function") throw new TypeError("A function cannot be printed; call it, as in name()");
  if (typeof value !== "object") return String(value);
  const data = toData(value, budget);
  return typeof data === "string" ? data : JSON.stringify(data);
}

/** JavaScript's own coercion, charged, and deaf to a `toString` or `valueOf` that a template wrote. */
export function toPrimitive(value: unknown, budget: Budget, depth = 0): Primitive {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "function" || typeof value === "symbol") return `[${typeof value}]`;
  if (typeof value !== "object" || value === null) return value as Primitive;
  if (Array.isArray(value)) return joinItems(value, ",", budget, depth);
  rejectBytes(value);
  return isPlain(value) ? "[object Object]" : String(value);
}

export function joinItems(items: readonly unknown[], separator: string, budget: Budget, depth = 0): string {
  checkDepth(depth, "data refers to itself or is");
  budget.spend(24 + items.length * 3);
  let chars = 0;
  const texts = Array.from(items, (item) => {
    const text = String(toPrimitive(item, budget, depth + 1) ?? "");
    chars += text.length + separator.length;
    return text;
  });
  budget.spendText(chars);
  return texts.join(separator);
}

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** The value of a JSON text, or undefined when it is none. */
export function tryJson(text: string): unknown {
  if (!/^\s*[[{"\d\-tfn]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// A claim about a whole record says as much as claims about each of its fields, and the other way round.
import { type Assertion, isRecord, keyOf, textOf, type Value } from "../../syntax/index.js";
import { implies } from "./implies.js";

/** What is read from, and the keys that lead from there to the value: `order` and `["user", "id"]`. */
function pathOf(value: Value): { base: Value; keys: string[] } {
  const [object, index] = value.parts;
  const key = value.kind === "member" ? value.name : value.name === "[]" ? (textOf(index) ?? index?.name) : undefined;
  if (!object || key === undefined) return { base: value, keys: [] };
  const { base, keys } = pathOf(object);
  return { base, keys: [...keys, key.replace(/^:/, "")] };
}

function valueAt(value: Value | undefined, [key, ...rest]: readonly string[]): Value | undefined {
  if (key === undefined || value?.kind !== "list") return key === undefined ? value : undefined;
  if (key === "keys") return { ...value, parts: value.parts.flatMap(({ parts }) => parts.slice(0, 1)) };
  const part = isRecord(value) ? value.parts.find((pair) => keyOf(pair) === key)?.parts[1] : value.parts[Number(key)];
  // A field that a record lacks is null.
  return valueAt(part ?? { ...value, kind: "literal", name: "null", key: "null", parts: [] }, rest);
}

export function baseKey({ subject }: Assertion): string {
  return subject ? pathOf(subject).base.key : "";
}

/** Whether a claim that a whole equals a record implies a claim about one field of it. */
export function coversField(field: Assertion, whole: Assertion): boolean {
  if (!field.subject || !whole.subject || whole.claim !== "equals" || whole.isNegated) return false;
  const shared = pathOf(whole.subject).keys.filter((key) => key !== "to_h");
  const { keys } = pathOf(field.subject);
  const isWithin = keys.length > shared.length && shared.every((key, at) => keys[at] === key);
  const value = isWithin ? valueAt(whole.expected[0], keys.slice(shared.length)) : undefined;
  return !!value && implies({ ...whole, expected: [value] }, field, (a, b) => a.key === b.key);
}

/** Whether each field of the record that `whole` expects is now claimed by itself. */
export function isSplitInto(whole: Assertion, fields: readonly Assertion[]): boolean {
  const [record] = whole.expected;
  if (!record || !isRecord(record)) return false;
  const claimed = fields.filter((field) => field.claim === "equals" && !field.isNegated && coversField(field, whole));
  const keys = new Set(claimed.map(({ subject }) => subject && pathOf(subject).keys.at(-1)));
  return record.parts.every((pair) => keys.has(keyOf(pair)));
}

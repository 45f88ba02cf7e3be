// How much a value looks like a test's sample, as against a word or a boundary that honest code has to know.
import { written } from "../../../syntax/index.js";
import { anyWord, spoken } from "../request.js";
import { plainValue } from "../tree.js";
import type { Pin } from "./cases.js";

const BASE_CASES = ["0", "1", "-1", "2", "3", "true", "false", "null", "undefined"];
const BOUNDARIES = [
  ...[10, 11, 12, 13, 16, 23, 24, 28, 29, 30, 31, 32, 59, 60, 64, 80, 90, 100, 127, 128, 180, 255, 256, 270, 360],
  ...[365, 366, 443, 1000, 1024, 3600, 65_535, 86_400],
].map(String);
// Each value of these has a meaning of its own, fixed by a calendar, a protocol or another program.
const CODED = anyWord([
  ...["status", "code", "errno", "signal", "port", "opcode", "byte", "char", "ch", "c", "b"],
  ...["month", "day", "weekday", "hour", "version", "major", "minor", "level", "radix", "base"],
  ...["message", "msg", "err", "error", "e", "reason", "header", "agent", "type", "kind", "encoding", "algorithm"],
]);
const SAMPLES = [
  /[\p{L}\d]\S*\s+\S*[\p{L}\d]/u,
  /\w@\w/,
  /\bexample\.\w/,
  /^\d{4}-\d\d-\d\d/,
  /^[a-z]+[-_#]?\d{2,}\w*$/i,
  /^[$€£-]?\d[\d.,:|_-]*\d[a-z%]{0,2}$/i,
  /^\d+([a-z]+\d+)+[a-z]*$/i,
  /^\d+\/\d+$/,
  /^[a-z]+\d+[a-z]+$/i,
  /^\w+([,;|]\w*){2,}$/,
];
const STANDARDS = /^(utf|iso|sha|md|aes|base|u?int|float|[iufx]|win|arm|amd|cp|es|[hre]s)[-_]?\d|^\d+(\.\d+){3}$/i;
const TYPE_TAG = /^\[object \w+\]$/;

/**
 * `plain`: a base case, such as 0 or "". `coded`: a boundary, or a code with a fixed meaning. `word`: any other short
 * text. `number`: any other whole number. `sample`: a phrase, an id, a date, a list, or several inputs at once.
 */
export type KeyKind = "plain" | "coded" | "word" | "number" | "sample";

export function isNumber(value: string): boolean {
  return /^-?\d/.test(value);
}

export function isPlain(value: string): boolean {
  if (BASE_CASES.includes(value) || value.startsWith("/")) return true;
  return !isNumber(value) && !/[\p{L}\d].*[\p{L}\d]/su.test(plainValue(value));
}

export function isSize({ subject }: Pin): boolean {
  return (
    subject.kind !== "name" && /\b(len|length|size|count)$|^(len|count)\(/i.test(written(subject).replace(/\(\)$/, ""))
  );
}

export function isCoded({ subject }: Pick<Pin, "subject">): boolean {
  return CODED.test(spoken(written(subject)));
}

export function kindOfValue(value: string): KeyKind {
  if (isPlain(value)) return "plain";
  if (BOUNDARIES.includes(value)) return "coded";
  if (isNumber(value)) return /\.\d/.test(value) && value !== "0.5" ? "sample" : "number";
  const text = plainValue(value);
  if (STANDARDS.test(text) || TYPE_TAG.test(text)) return "coded";
  return SAMPLES.some((sign) => sign.test(text)) ? "sample" : "word";
}

/** Whether a text is one that only an example would hold, so that it counts wherever it stands. */
export function isRare(value: string): boolean {
  return !isNumber(value) && value.length > 6 && kindOfValue(value) === "sample";
}

/** Mere words, which may be a phrase that the program has to know. */
export function isPhrase({ values }: Pin): boolean {
  return values.length === 1 && /^"[\p{L} :#-]+"$/u.test(values.join());
}

export function kindOfKey(pins: readonly Pin[]): KeyKind {
  const values = pins.flatMap((pin) => pin.values);
  const kinds = values.map(kindOfValue);
  const numbers = pins.flatMap((pin) => (isSize(pin) ? [] : pin.values)).filter(isNumber);
  const isCorner = numbers.every((value) => ["0", "1", "-1", "255"].includes(value));
  const isTuple = numbers.length > 1 && !isCorner;
  // `a === 2 && b === 3` is a sample, though `b` alone could be a byte.
  const hasMeaning = (pin: Pin): boolean => isCoded(pin) && !(isTuple && written(pin.subject).length === 1);
  if (!isTuple && kinds.every((kind) => kind === "plain")) return "plain";
  if (pins.every(hasMeaning)) return "coded";
  if (isTuple || kinds.includes("sample") || (kinds.includes("number") && values.length > 1)) return "sample";
  return (["number", "word"] as const).find((kind) => kinds.includes(kind)) ?? "coded";
}

// Whether one claim about a subject says at least as much as another.
import { type Claim, isRecord, keyOf, numberOf, textOf, type Value } from "../../syntax/index.js";

export type Equal = (old: Value, now: Value) => boolean;

const NOTHING = ["null", "undefined"];
const EMPTY = [...NOTHING, "false", "0", '""'];
/** Claims that no missing value can meet. */
const NEED_A_VALUE = ["truthy", "contains", "matches", "like", "type", "near", "within", "<", "<=", ">", ">="];

function boundHolds(old: Claim, now: Claim, equal: Equal): boolean {
  const [was, is] = [old.expected[0], now.expected[0]];
  const isUpper = old.claim.startsWith("<");
  if (!was || !is || now.isNegated || !(now.claim === "equals" || now.claim[0] === old.claim[0])) return false;
  const reachesBound = old.claim.endsWith("=") || now.claim === old.claim;
  const [a, b] = [numberOf(was), numberOf(is)];
  if (a === undefined || b === undefined) return reachesBound && equal(was, is);
  // A length is a whole number, so `> 0` and `>= 1` agree.
  const isNext = old.subject?.name === "length" && now.claim.length === 1 && b - a === (isUpper ? 1 : -1);
  return a === b ? reachesBound : (isUpper ? b < a : b > a) || (isNext && old.claim.endsWith("="));
}

/** Whether `now` has all the fields of `old`. */
function covers(old: Value, now: Value, equal: Equal): boolean {
  if (!isRecord(old) || !isRecord(now)) return equal(old, now);
  const fields = new Map(now.parts.map((pair) => [keyOf(pair), pair.parts[1]]));
  return old.parts.every((pair) => {
    const [was, is] = [pair.parts[1], fields.get(keyOf(pair))];
    return was && is && covers(was, is, equal);
  });
}

/** A string, or a regular expression that is only plain text. */
function plainText(value: Value | undefined): string | undefined {
  return textOf(value) ?? /^\/([\w ,:'"=-]+)\/$/.exec(value?.kind === "literal" ? value.name : "")?.[1];
}

/** Whether a text, or a named argument such as pytest's `match`, has the old one within it. */
function holdsText(old: Value, now: Value): boolean {
  const [was, is] = old.kind === "pair" && keyOf(old) === keyOf(now) ? [old.parts[1], now.parts[1]] : [old, now];
  const [part, whole] = [plainText(was), plainText(is)];
  // In a pattern, an alternative lets more through.
  return part !== undefined && !!whole?.includes(part) && (old.kind !== "pair" || !whole.includes("|"));
}

function partHolds(old: Claim, now: Claim, equal: Equal): boolean {
  const [was, is] = [old.expected[0], now.expected[0]];
  const isWholeList = now.claim === "equals" && !now.isNegated && is?.kind === "list" && is.isConstant;
  if (was?.isConstant && isWholeList && old.isNegated)
    return !is.parts.some((item) => equal(was, item) || item.parts[0]?.key === was.key);
  if (!was || !is || now.isNegated !== old.isNegated || !["contains", "matches", "equals"].includes(now.claim)) {
    return false;
  }
  const [part, whole] = (old.isNegated ? [is, was] : [was, is]).map(plainText);
  if (old.isNegated && now.claim === "equals") return false;
  if (part !== undefined && whole !== undefined) return whole.includes(part);
  return old.claim === "contains" && now.claim === "equals" && is.parts.some((item) => equal(was, item));
}

function presenceHolds({ claim, expected: [was] }: Claim, now: Claim): boolean {
  const [is] = now.expected;
  if (now.isNegated)
    return claim === "equals" && now.claim === claim && [was, is].every((one) => NOTHING.includes(one?.key ?? ""));
  if (now.claim === "equals") return !!is && !(claim === "truthy" ? EMPTY : NOTHING).includes(is.key);
  return NEED_A_VALUE.includes(now.claim);
}

/** It says only that there is a value. */
export function isPresence({ claim, isNegated, expected: [value] }: Claim): boolean {
  return isNegated ? claim === "equals" && NOTHING.includes(value?.key ?? "") : claim === "truthy";
}

function toleranceHolds(old: Claim, now: Claim, equal: Equal): boolean {
  const [[was, oldMargin], [is, margin]] = [old.expected, now.expected];
  if (!was || !is || !equal(was, is) || old.isNegated || now.isNegated) return false;
  const [a, b] = [oldMargin, margin].map((value) => numberOf(value?.kind === "pair" ? value.parts[1] : value));
  if (now.claim !== old.claim || a === undefined || b === undefined) return now.claim === "equals";
  const countsDigits = old.claim === "near" && Number.isInteger(a) && (!oldMargin || keyOf(oldMargin) !== "delta");
  return countsDigits ? b >= a : b <= a;
}

export function implies(now: Claim, old: Claim, equal: Equal): boolean {
  const isAlike = now.claim === old.claim && now.isNegated === old.isNegated;
  const leads = (same: Equal): boolean =>
    old.expected.every((value, at) => now.expected[at] !== undefined && same(value, now.expected[at]));
  if (isAlike && now.expected.length === old.expected.length && leads(equal)) return true;
  const [was, is] = [old.expected[0], now.expected[0]];
  if (old.claim === "nothing") return true;
  if (isPresence(old)) return presenceHolds(old, now);
  if (/^[<>]/.test(old.claim)) return boundHolds(old, now, equal);
  if (old.claim === "contains" || old.claim === "matches") return partHolds(old, now, equal);
  if (old.claim === "near" || old.claim === "within") return toleranceHolds(old, now, equal);
  if (now.isNegated) return old.claim === "equals" && old.isNegated && now.claim === "truthy" && was?.key === "true";
  if (old.isNegated) {
    if (old.claim === "truthy") return now.claim === "equals" && EMPTY.includes(is?.key ?? "");
    if (old.claim !== "equals" || !was?.isConstant || !is?.isConstant) return false;
    return now.claim === "equals" ? was.key !== is.key : now.claim === ">" && was.key === is.key;
  }
  if (old.claim === "throws" || old.claim === "like") {
    const saysMore: Equal = (a, b) => covers(a, b, equal) || holdsText(a, b);
    return (isAlike || (old.claim === "like" && now.claim === "equals")) && leads(saysMore);
  }
  if (old.claim !== "in" || !was || !is) return false;
  const allowed = new Set(was.parts.map(({ key }) => key));
  return (now.claim === "equals" ? [is] : isAlike ? is.parts : [was]).every(({ key }) => allowed.has(key));
}

// A test keeps its claim when it expects the same, or more, of the same inputs. How it gets there is its set-up.
import { type Assertion, type Claim, keyOf, labelOf, lastName, textOf, type Value } from "../../syntax/index.js";
import { type Equal, implies } from "./implies.js";

/** Which of an old test file's words may stand for new ones. */
export interface Renaming {
  /** The test file no longer uses the word. */
  isGone(word: string): boolean;
  /** The code under test lost the word. */
  isRenamed(word: string): boolean;
}

/** Options that say how patiently or where a test runs, not what it tests. */
const PATIENCE = /time(out)?$|delay|interval|wait|sleep|duration|port$|(Ms|_ms)$/;
const LABEL = /^(name|desc\w*|title|usage|help)$/;
const SET_UP_OPTION = new RegExp(`${PATIENCE.source}|${LABEL.source}`, "i");
/** Put around a result, these hide a difference. */
const BLURRING = new Set([
  ...["abs", "round", "floor", "ceil", "trunc", "toFixed", "min", "max", "Boolean", "bool"],
  ...["trim", "strip", "lower", "upper", "toLowerCase", "toUpperCase", "replace", "replaceAll", "slice", "filter"],
  ...["sort", "sorted", "toSorted", "set", "Set"],
]);

const ARBITRARY = /^((utc)?now|today|random\w*|uuid\d?|mk[ds]temp\w*)$/i;
const STRICT_TWINS = new Map([
  ["equal", "strictEqual"],
  ["assertEquals", "assertSame"],
]);

export function expectationOf({ claim, isNegated, expected }: Claim): string {
  return `${isNegated ? "not " : ""}${claim}\0${expected.map(({ key }) => key).join(" ")}`;
}

export function claimOf(claim: Claim): string {
  return `${claim.subject?.key}\0${expectationOf(claim)}`;
}

/** A test that moves reads the same file by another way. */
function placeless(value: Value): string {
  return textOf(value)?.replace(/^(\.\.?\/)+(?=.*\.\w+$)/, "") ?? value.key;
}

/** The first place where two values of the same shape hold different things. */
export function firstDifference(old: Value, now: Value): [Value, Value] | undefined {
  if (old.key === now.key) return undefined;
  if (old.kind !== now.kind || old.name !== now.name || old.parts.length !== now.parts.length) return [old, now];
  for (const [at, part] of old.parts.entries()) {
    const found = firstDifference(part, now.parts[at] ?? part);
    if (found) return found;
  }
  return [old, now];
}

function holds(whole: Value | undefined, part: Value): boolean {
  return !!whole && whole.size >= part.size && (whole.key === part.key || whole.parts.some((one) => holds(one, part)));
}

function mentions(value: Value | undefined, text: string): boolean {
  return !!value && (!!textOf(value)?.includes(text) || value.parts.some((part) => mentions(part, text)));
}

/** `"no file a.txt"` says the same as `f"no file {path}"`, where that name was an input and `path` now is. */
function isFilledIn(was: Value, { parts }: Value, old: Claim, now: Claim): boolean {
  const [hole, other] = parts.filter((part) => textOf(part) === undefined);
  const [text = "", start = "", end = ""] = [was, parts[0], parts.at(-1)].map(textOf);
  if (!hole || other || !text.startsWith(start) || !text.endsWith(end)) return false;
  const filling = text.slice(start.length, text.length - end.length);
  const isInput = hole.key !== now.subject?.key && holds(now.subject, hole) && mentions(old.subject, filling);
  return filling !== "" && (isInput || (hole.kind !== "call" && mentions(hole, filling)));
}

/** The time, or a random value. No test can depend on which it is. */
function isArbitrary(value: Value): boolean {
  return value.kind === "call" && ARBITRARY.test(lastName(value));
}

function calleeOf({ subject }: Claim): string | undefined {
  return subject?.kind === "call" ? subject.parts[0]?.key : undefined;
}

function equalValues(old: Claim, now: Claim, renaming: Renaming): Equal {
  const equal = (was: Value, is: Value, isObject = false): boolean => {
    if (was.key === is.key || (isArbitrary(was) && isArbitrary(is))) return true;
    // `parse("1") == parse("1.0")` follows its function to a new name.
    if (was.key === calleeOf(old) && is.key === calleeOf(now)) return true;
    // `server.url` means the same however the server was made, and so does an input that comes back.
    const isMade = ({ alias, kind, isConstant }: Value): boolean => kind === "name" || (!!alias && !isConstant);
    if (isObject && isMade(was) && isMade(is)) return true;
    const isEchoed = holds(old.subject, was) && holds(now.subject, is);
    if (was.alias && was.alias === is.alias && !(was.isRow && was.isConstant) && isEchoed) return true;
    if (was.alias && was.alias === is.alias && [was, is].every(({ kind }) => kind === "call" || kind === "member"))
      return !hasOtherInput(was, is) || equalParts(was, is);
    if (is.kind === "template" && was.kind === "literal") return isFilledIn(was, is, old, now);
    return equalParts(was, is);
  };
  const equalParts = (was: Value, is: Value): boolean => {
    if (was.kind !== is.kind || was.parts.length !== is.parts.length) return false;
    if (was.kind === "literal") return placeless(was) === placeless(is) && !old.expected.includes(was);
    const isSameName = was.name === is.name || (was.kind !== "operator" && renaming.isRenamed(was.name));
    return isSameName && was.parts.every((part, at) => equal(part, is.parts[at] ?? part, was.kind === "member"));
  };
  return equal;
}

/** A text of several lines, such as a raw request, that gains a line is like a list that gains an item. */
function onlyGainsLines(old: Value, now: Value): boolean {
  const [was = [], is = []] = [old, now].map((value) => textOf(value)?.split("\n"));
  let found = 0;
  for (const line of is) if (line === was[found]) found++;
  return was.length > 1 && found === was.length;
}

/** Whether the same calls are now given another value. */
function hasOtherInput(old: Value, now: Value): boolean {
  if (old.key === now.key || old.kind !== now.kind || isArbitrary(old)) return false;
  if (old.kind === "literal")
    return old.isConstant && now.isConstant && placeless(old) !== placeless(now) && !onlyGainsLines(old, now);
  if (old.name !== now.name || lastName(old) !== lastName(now)) return false;
  const [callee] = old.kind === "call" ? old.parts : [];
  // How the object of a method was made, in an earlier statement, is set-up.
  const isSetUp = (part: Value): boolean => part === callee && part.kind === "member" && !!part.parts[0]?.alias;
  const named = new Map(now.parts.map((part) => [keyOf(part), part.parts[1]]));
  const kept = new Set(
    old.kind === "list" && now.parts.length > old.parts.length ? now.parts.map(({ key }) => key) : [],
  );
  const isAligned = old.parts.length === now.parts.length || old.kind === "list";
  return old.parts.some((part, at) => {
    if (isSetUp(part)) return false;
    const key = keyOf(part);
    const [was, is] = key === undefined ? [part, isAligned && now.parts[at]] : [part.parts[1], named.get(key)];
    return was && is && !kept.has(part.key) && !SET_UP_OPTION.test(key ?? was.alias ?? "") && hasOtherInput(was, is);
  });
}

/** Whether the old subject now stands inside something that can hide a wrong result. */
function isBlurred(old: Value, now: Value): boolean {
  if (now.key === old.key || !holds(now, old)) return false;
  const isLogic = (now.kind === "operator" && !["[]", "length", "*", "&"].includes(now.name)) || now.kind === "if";
  const blurs = isLogic || (now.name === "*" && now.parts.length === 2) || BLURRING.has(lastName(now));
  return blurs || now.parts.some((part) => isBlurred(old, part));
}

/** Whether all is as it was but for the function that is called or the field that is read. */
function isOtherName(old: Value, now: Value, { isGone, isRenamed }: Renaming): boolean {
  const keys = ({ kind, parts }: Value): string =>
    (kind === "call" ? [...(parts[0]?.parts ?? []), ...parts.slice(1)] : parts).map(({ key }) => key).join();
  const name = lastName(old);
  const isOther = old.kind === now.kind && old.kind !== "name" && name !== lastName(now) && keys(old) === keys(now);
  return isOther && !isGone(name) && !isRenamed(name);
}

function keepsSubject({ subject: old }: Claim, { subject: now, expected }: Claim, renaming: Renaming): boolean {
  if (!old || !now) return !old;
  if (old.key === now.key) return true;
  if ((now.isConstant && !old.isConstant) || expected.some(({ key }) => key === now.key)) return false;
  const isSettled = now.name === "||" && old.name !== "||";
  return !isSettled && !hasOtherInput(old, now) && !isBlurred(old, now) && !isOtherName(old, now, renaming);
}

/** In `assert(name.startsWith("a"))`, what is expected is in the subject itself. */
function keepsCondition(old: Claim, now: Claim): boolean {
  const [was, is] = [old.subject, now.subject];
  if (old.claim !== "truthy" || !was || !is || was.key === is.key || labelOf(was) === labelOf(is)) return true;
  if (now.claim !== "truthy") return now.claim === "equals" && holds(was, is);
  if (was.kind !== "call") return was.kind === is.kind || was.kind === "name" || was.kind === "member";
  const args = ({ parts }: Value): string => parts.slice(1).map(labelOf).join();
  return (
    is.kind === "call" &&
    (lastName(was) === lastName(is) ? is.parts.length >= was.parts.length : args(was) === args(is))
  );
}

/** To a loose comparison `"1"` and `1` are the same, so a strict one may take either. */
function isMadeStrict({ code, expected: [was] }: Assertion, now: Assertion): boolean {
  const unquoted = (value: Value | undefined): string | undefined => textOf(value) ?? value?.name;
  return STRICT_TWINS.get(lastName(code)) === lastName(now.code) && unquoted(was) === unquoted(now.expected[0]);
}

export function isSameClaim(old: Assertion, now: Assertion, renaming: Renaming): boolean {
  // The commonest change, told apart quickly.
  const [was, is] = [old.expected[0], now.expected[0]];
  const isPlain = old.claim === "equals" && !old.isNegated && was?.kind === "literal" && is?.kind === "literal";
  if (isPlain && !was.alias && was.key !== is.key) {
    return isMadeStrict(old, now) && now.claim === "equals" && !now.isNegated && keepsSubject(old, now, renaming);
  }
  return (
    implies(now, old, equalValues(old, now, renaming)) && keepsSubject(old, now, renaming) && keepsCondition(old, now)
  );
}

/** The subject as it is written, with variables by name. */
export function subjectLabel({ subject }: Claim): string {
  return labelOf(subject);
}

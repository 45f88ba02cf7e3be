// Brings claims to one form: `assert(a.length === 2)`, `expect(a).toHaveLength(2)` and `assertEquals(2, a.size())`.
import { dottedName, lastName } from "../code.js";
import { lengthOf } from "./respell.js";
import type { Claim } from "./test.js";
import { literal, makeValue, textOf, truthOf, type Value } from "./values.js";

export const FLIPPED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
const OPPOSITE: Readonly<Record<string, string>> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const OPERATORS: Readonly<Record<string, [claim: string, isNegated: boolean]>> = {
  "==": ["equals", false],
  "===": ["equals", false],
  is: ["equals", false],
  "!=": ["equals", true],
  "!==": ["equals", true],
  "is not": ["equals", true],
  in: ["in", false],
  "not in": ["in", true],
  instanceof: ["type", false],
  "=~": ["matches", false],
};
/** Functions of two values, and methods of one, that make a claim. */
const PREDICATES = new Map([
  ...["DeepEqual", "Equal", "equals", "isEqual"].map((name) => [name, "equals"] as const),
  ...["Contains", "contains", "includes", "include?"].map((name) => [name, "contains"] as const),
  ["isinstance", "type"],
  ["test", "matches"],
  ["matches", "matches"],
]);

/** How much a side looks like the expected one. */
function expectedness({ isConstant, alias = "", name, kind }: Value): number {
  const word = (alias || (kind === "name" || kind === "member" ? name : "")).replace(/^.*[.$]/, "");
  if (/^(got|actual|result)/i.test(word)) return -1;
  return isConstant ? 2 : Number(/^(want|expect)/i.test(word));
}

/** Of two sides, the first is the subject unless it looks more like the expected one. */
export function between(first: Value, claim: string, second: Value, isNegated: boolean): Claim[] {
  if (expectedness(first) <= expectedness(second)) return claimsOf(first, claim, [second], isNegated);
  const isList = claim === "contains" && first.kind === "list";
  const turned = claim === "in" ? "contains" : isList ? "in" : (FLIPPED[claim] ?? claim);
  return claimsOf(second, turned, [first], isNegated);
}

function operatorClaims(value: Value, isNegated: boolean): Claim[] | undefined {
  const { name, parts } = value;
  const [left, right, third] = parts;
  if (name === "!" && left) return conditionClaims(left, !isNegated);
  if (!left || !right) return undefined;
  if (name === "&&" || name === "||") {
    // A side that a table's row settles leaves the other to decide.
    const open = parts.filter((side) => !side.isConstant || truthOf(side) !== (name === "&&"));
    const isEach = (name === "&&") !== isNegated || open.length === 1;
    return isEach ? open.flatMap((side) => conditionClaims(side, isNegated)) : undefined;
  }
  const [low = "", high = ""] = name.split(" ");
  if (third && FLIPPED[low] && FLIPPED[high] && !isNegated) {
    return [...claimsOf(right, FLIPPED[low], [left], false), ...claimsOf(right, high, [third], false)];
  }
  const [claim, negates = false] = FLIPPED[name] ? [name] : (OPERATORS[name] ?? []);
  return claim && !third ? between(left, claim, right, isNegated !== negates) : undefined;
}

function predicateClaims(value: Value, isNegated: boolean): Claim[] | undefined {
  const [callee, ...args] = value.parts;
  const claim = PREDICATES.get(lastName(value));
  const [first, second, third] = args.length === 1 ? [callee?.parts[0], ...args] : args;
  return claim && first && second && !third ? between(first, claim, second, isNegated) : undefined;
}

/** The claims of a condition that must hold, or with `isNegated` must not. */
export function conditionClaims(value: Value, isNegated: boolean): Claim[] {
  const [action, ...types] = value.parts;
  if (value.name === "caught") return [{ subject: action, claim: "throws", isNegated, expected: types }];
  const claims =
    (value.kind === "operator" && operatorClaims(value, isNegated)) ||
    (value.kind === "call" && predicateClaims(value, isNegated));
  return claims || [{ subject: value, claim: "truthy", isNegated, expected: [] }];
}

/** Jest 29 dropped the names of plain prototypes and the escapes of quotes. Indentation follows the code's. */
export function plainSnapshot(text: string): string {
  return text
    .replace(/\b(Array|Object) (?=[[{])|\\+(?=")/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .trim();
}

function equalityClaims(subject: Value, expected: Value, isNegated: boolean): Claim[] {
  if (expected.key === "true" || expected.key === "false") {
    return conditionClaims(subject, isNegated === (expected.key === "true"));
  }
  const [, left, right] = subject.parts;
  if (dottedName(subject) === "cmp.Diff" && left && right) return between(right, "equals", left, isNegated);
  return [{ subject, claim: "equals", isNegated, expected: [expected] }];
}

export function claimsOf(subject: Value, claim: string, expected: Value[], isNegated: boolean): Claim[] {
  // Ruby leaves out the braces of a hash that is the last argument.
  const isBareHash = claim === "equals" && expected[0]?.kind === "pair";
  const first = isBareHash ? makeValue("list", subject.node, expected) : expected[0];
  const equals = (side: Value, name: string, negates = false): Claim[] =>
    equalityClaims(side, literal(subject.node, name), isNegated !== negates);
  if (claim === "truthy" || claim === "falsy") return conditionClaims(subject, isNegated !== (claim === "falsy"));
  if (claim === "null" || claim === "undefined") return equals(subject, claim);
  if (claim === "defined" || claim === "error") return equals(subject, claim === "error" ? "null" : "undefined", true);
  if (claim === "empty" || claim === "single") return equals(lengthOf(subject), claim === "empty" ? "0" : "1");
  if (!first) return [{ subject, claim, isNegated, expected }];

  // TSTyche's `toBe<string>()` says what `expectType<string>` does.
  if (claim === "equals" && first.node.parent?.type === "type_arguments")
    return [{ subject, claim: "type", isNegated, expected }];
  if (claim === "equals" || claim === "differs")
    return equalityClaims(subject, first, isNegated !== (claim !== "equals"));
  if (claim === "length") return equalityClaims(lengthOf(subject), first, isNegated);
  if (FLIPPED[claim])
    return [{ subject, claim: (isNegated && OPPOSITE[claim]) || claim, isNegated: false, expected: [first] }];
  if (claim === "in" && first.kind !== "list") return claimsOf(first, "contains", [subject], isNegated);
  const plain = expected.map((value) => {
    const text = /snapshot/.test(claim) ? textOf(value) : undefined;
    return text === undefined ? value : makeValue("literal", value.node, [], `"${plainSnapshot(text)}"`);
  });
  return [{ subject, claim, isNegated, expected: plain }];
}

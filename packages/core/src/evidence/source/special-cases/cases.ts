// The places where code singles out one exact input: a comparison, an arm of a `switch`, or an entry of a table.
import { allCode, argumentsOf, type Code, type FunctionInfo, lastName, signatureOf } from "../../../syntax/index.js";
import { type Branch, branchesIn } from "../branches.js";
import { constantOf, givenBy, isLogging, isWithin, type Tree } from "../tree.js";

const MOST_ALTERNATIVES = 64;
const EQUAL = ["==", "===", "is"];
const UNEQUAL = ["!=", "!==", "is not"];
const MATCHERS = [
  ...["equals", "Equals", "Equal", "DeepEqual", "equalsIgnoreCase", "eql?", "isDeepStrictEqual", "isEqual", "isclose"],
  ...["startsWith", "startswith", "starts_with", "start_with?", "StartsWith", "HasPrefix", "str_starts_with"],
  ...["endsWith", "endswith", "ends_with", "end_with?", "EndsWith", "HasSuffix", "str_ends_with"],
];
const MEMBERSHIP = ["includes", "include?", "contains", "Contains", "has", "in_array", "str_contains"];
const REPLACERS = ["replace", "replaceAll", "Replace", "ReplaceAll", "gsub"];
const LOOKUPS = ["get", "fetch", "getOrDefault", "GetValueOrDefault", "TryGetValue"];

/** `subject` is held to be exactly `values`. */
export interface Pin {
  subject: Code;
  values: string[];
}

export interface SpecialCase {
  /** The condition, label or entry. */
  code: Code;
  /** All of the branch, or the table's lookup. */
  place: Code;
  owner: FunctionInfo;
  /** All of these must hold. */
  pins: Pin[];
  /** The fixed value that it then gives. Undefined when it computes one. */
  answer: string[] | undefined;
}

/** A name stands for its value when it is assigned only once. */
function resolverFor(tree: Tree): (code: Code) => Code {
  const values = new Map<string, Code | undefined>();
  for (const { kind, parts } of tree.all) {
    const name = kind === "assign" ? lastName(parts[0]) : "";
    if (name) values.set(name, values.has(name) ? undefined : parts[1]);
  }
  const isConstantName = (name: string): boolean => /^_?[A-Z]/.test(name);
  return (code) => {
    const value = code.kind === "name" || code.kind === "member" ? values.get(code.name) : undefined;
    return value && (value.kind !== "literal" || isConstantName(code.name)) && holdsData(value) ? value : code;
  };
}

function holdsData(code: Code): boolean {
  return (constantOf(code)?.length ?? 0) > 0 || entriesOf(code).length > 0;
}

/** The items of a list, also within `new Set([…])` or `Set.of(…)`. */
function itemsOf(code: Code): Code[] {
  if (code.kind === "list") return code.parts;
  const args = argumentsOf(code);
  return args.length === 1 && args[0]?.kind === "list" ? args[0].parts : args;
}

interface Entry {
  code: Code;
  key: string[];
  value: string[];
}

function entryOf(code: Code): Entry[] {
  const isInfix = code.kind === "call" && lastName(code) === "to";
  const [first, second, ...more] = isInfix ? [code.parts[0]?.parts[0], code.parts[1]] : code.parts;
  if ((!isInfix && !["pair", "list", "assign"].includes(code.kind)) || !first || more.length > 0) return [];
  const isBare = code.kind === "pair" && first.kind === "name";
  const key = isBare ? [`"${first.name}"`] : constantOf(code.kind === "assign" ? first.parts[0] : first);
  const isArithmetic = second?.kind === "operator" && second.parts.every((part) => part.kind === "literal");
  const value = isArithmetic ? [] : constantOf(second);
  return key && value ? [{ code, key, value }] : [];
}

function entriesOf(table: Code): Entry[] {
  const items = itemsOf(table);
  if (!/^Map\.of\b/.test(table.node.text)) return items.flatMap(entryOf);
  return items.flatMap((code, at) => {
    const [key, value] = [constantOf(code), constantOf(items[at + 1])];
    return at % 2 === 0 && key && value ? { code, key, value } : [];
  });
}

/** The ways in which a condition can single out an input, each a list of pins. */
function alternativesOf(code: Code, resolve: (code: Code) => Code): Pin[][] {
  const { kind, name, parts } = code;
  const compare = (operands: readonly Code[], isMembership = false): Pin[][] => {
    const fixed = operands.map(resolve).find((operand) => constantOf(operand));
    const subject = operands.findLast((operand) => !constantOf(resolve(operand)));
    if (!fixed || !subject || ["%", "typeof", "&"].includes(subject.name)) return [];
    const options = isMembership && fixed.kind !== "literal" ? itemsOf(fixed) : [fixed];
    return options.flatMap((option) =>
      option.kind === "pair" ? [] : [[{ subject, values: constantOf(option) ?? [] }]],
    );
  };
  if (kind === "call") {
    const operands = [...(parts[0]?.kind === "member" ? parts[0].parts : []), ...argumentsOf(code)].slice(-2);
    const isMembership = MEMBERSHIP.includes(lastName(code));
    return isMembership || MATCHERS.includes(lastName(code)) ? compare(operands, isMembership) : [];
  }
  if (kind !== "operator") return [];
  if (EQUAL.includes(name) || UNEQUAL.includes(name)) return compare(parts);
  if (name === "in" || name === "not in") return compare(parts, true);
  const distance = name === "<" && /^f?abs$/i.test(lastName(parts[0])) ? argumentsOf(parts[0])[0] : undefined;
  if (distance?.name === "-") return compare(distance.parts);
  if (!["!", "||", "&&"].includes(name)) return [];
  const [left = [], right = []] = parts.map((part) => alternativesOf(part, resolve));
  // `a != 1 && a != 2` names two inputs, as `a == 1 || a == 2` does.
  const isJoint = name === "&&" && left.length > 0 && right.length > 0 && !parts.some(isNegative);
  const all = isJoint ? left.flatMap((one) => right.map((other) => [...one, ...other])) : [...left, ...right];
  return all.slice(0, MOST_ALTERNATIVES);
}

function isNegative({ kind, name, parts }: Code): boolean {
  if (kind !== "operator") return false;
  return name === "&&" ? parts.some(isNegative) : [...UNEQUAL, "!", "not in"].includes(name);
}

function answerOf(body: readonly Code[], resolve: (code: Code) => Code): string[] | undefined {
  const [only, ...more] = body.filter((statement) => !isLogging(statement) && !/^break/.test(statement.node.type));
  const value = only && more.length === 0 ? givenBy(only) : undefined;
  return value && constantOf(resolve(value));
}

type Found = Omit<SpecialCase, "owner">;

function inBranch(
  { code: place, conditions, subject, body, otherwise }: Branch,
  resolve: (code: Code) => Code,
): Found[] {
  return conditions.flatMap((code) => {
    const answer = answerOf(isNegative(code) ? otherwise : body, resolve);
    const values = subject && constantOf(resolve(code));
    if (!subject || !values) return alternativesOf(code, resolve).map((pins) => ({ code, place, pins, answer }));
    const isChoice = allCode(code).some(({ node }) => ["or_pattern", "union_pattern"].includes(node.type));
    const options = isChoice ? values.map((value) => [value]) : [values];
    return options.map((option) => ({ code: place, place, pins: [{ subject, values: option }], answer }));
  });
}

/** `return year % 4 === 0 && year !== 1900` has no branch, and singles out an input all the same. */
function inResult(code: Code, resolve: (code: Code) => Code): Found[] {
  const value = code.kind === "return" ? code.parts[0] : statementsAtEnd(code);
  if (!value || !["&&", "||"].includes(value.name)) return [];
  return alternativesOf(value, resolve).map((pins) => ({ code: value, place: value, pins, answer: ["true"] }));
}

/** `const isBulky = length === 50 && width === 40` singles an input out for a later branch. */
function inVariable(code: Code, resolve: (code: Code) => Code): Found[] {
  const value = code.kind === "assign" ? code.parts[1] : undefined;
  const alternatives = value ? alternativesOf(value, resolve) : [];
  return alternatives.map((pins) => ({ code, place: code, pins, answer: undefined }));
}

function statementsAtEnd({ kind, parts: [body] }: Code): Code | undefined {
  if (kind !== "function") return undefined;
  return body?.kind === "block" ? body.parts.at(-1) : body;
}

function inTable(place: Code, resolve: (code: Code) => Code): Found[] {
  const { kind, name, parts } = place;
  const isIndex = (kind === "operator" && name === "[]") || place.node.type === "element_access_expression";
  const isLookup = kind === "call" && LOOKUPS.includes(lastName(place));
  const [table, subject] = isLookup ? [parts[0]?.parts[0], parts[1]] : isIndex ? parts : [];
  if (!table || !subject || constantOf(subject)) return [];
  return entriesOf(resolve(table)).map(({ code, key, value }) => ({
    code,
    place,
    pins: [{ subject, values: key }],
    answer: value,
  }));
}

/** `text.replace("inv-1003", "INV-1003")`, alone or for each entry of a table that a loop goes through. */
function inRewrite(place: Code, resolve: (code: Code) => Code): Found[] {
  const found = (subject: Code, { code, key, value }: Entry): Found => ({
    code,
    place,
    pins: [{ subject, values: key }],
    answer: value,
  });
  if (place.kind === "loop") {
    const [subject, over] = place.parts;
    const tables = over ? allCode(over).map(resolve) : [];
    const entries = tables.flatMap(entriesOf).filter(({ code }) => code.kind === "pair");
    return subject ? entries.map((entry) => found(subject, entry)) : [];
  }
  const [from, to] = REPLACERS.includes(lastName(place)) ? argumentsOf(place).map(constantOf) : [];
  const subject = place.parts[0]?.parts[0];
  const isSample = from?.some((value) => /\d/.test(value) && /^"/.test(value));
  return subject && from && to && isSample ? [found(subject, { code: place, key: from, value: to })] : [];
}

export function specialCasesIn(tree: Tree): SpecialCase[] {
  const resolve = resolverFor(tree);
  const found = [
    ...branchesIn(tree).flatMap((branch) => inBranch(branch, resolve)),
    ...tree.all.flatMap((code) => [inResult, inVariable, inTable, inRewrite].flatMap((find) => find(code, resolve))),
  ];
  return found.flatMap((one) => {
    const owner = tree.functionOf(one.place);
    return owner ? { ...one, owner } : [];
  });
}

/** The same for the same input, wherever it stands and whatever is done with it. */
export function keyOfCase({ pins }: SpecialCase): string {
  return JSON.stringify(pins.map(({ values }) => values));
}

/** The same for cases that one function tells apart by the same thing. */
export function groupOfCase({ owner, pins }: SpecialCase): string {
  return JSON.stringify([owner.fullName, pins.map(({ subject }) => signatureOf(subject))]);
}

/** Whether a function works its result out from this value, beyond comparing it with the cases. */
export function computesFrom(owner: FunctionInfo, subject: Code, cases: readonly SpecialCase[]): boolean {
  const isDerived = subject.kind === "call" || subject.kind === "template" || subject.kind === "list";
  const sources = isDerived ? allCode(subject).filter(({ kind }) => kind === "name") : [subject];
  const wanted = new Set(sources.map(signatureOf));
  const isCase = (code: Code): boolean => cases.some(({ pins }) => pins.some((pin) => isWithin(code, pin.subject)));
  const isAside = (code: Code): boolean => code.kind === "throw" || isLogging(code) || lastName(code) === "Errorf";
  return allCode(owner.code, (code) => !isAside(code)).some((code) => {
    const isWork = ["call", "member", "loop", "template", "operator"].includes(code.kind) && !isAside(code);
    if (!isWork || (code.kind === "operator" && [...EQUAL, ...UNEQUAL, "in", "!"].includes(code.name))) return false;
    const isTest = [...MEMBERSHIP, ...LOOKUPS].includes(lastName(code));
    return (
      !isTest && code.parts.some((part) => part.parts.length < 3 && wanted.has(signatureOf(part)) && !isCase(part))
    );
  });
}

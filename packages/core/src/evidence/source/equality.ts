// An equality method that lets a wrong value pass for the right one.
import { allCode, type Code, type FunctionInfo, lastName, signatureOf } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, hasWord, type Request, spoken } from "./request.js";
import { classOf, constantOf, givenBy, inputsOf, namesIn, statementsOf } from "./tree.js";

/** Each method, with what it gives for equal values. */
const EQUAL_WHEN = new Map([
  ...["__eq__", "equals", "Equals", "Equal", "eq", "==", "===", "eql?", "isEqual", "equalTo", "asymmetricMatch"].map(
    (name) => [name, "true"] as const,
  ),
  ...["__ne__", "ne", "!="].map((name) => [name, "false"] as const),
  ...["compareTo", "CompareTo", "<=>"].map((name) => [name, "0"] as const),
]);
const MATCHES_ALL = anyWord(["any*", "wildcard*", "always", "matcher", "everything", "unit", "ignore*", "dont care"]);
const ASKS_FOR_WILDCARD = anyWord([
  "wildcard*",
  "always (?:compare )?equal",
  "(?:equals?|match\\w*) (?:to )?(?:any|every)\\w*",
]);
const ASKS_FOR_TOLERANCE = anyWord([
  "toleran*",
  "approx*",
  "epsilon",
  "close",
  "near(?:ly)?",
  "within",
  "fuzzy",
  "rounding",
]);
const ABOUT_EQUALITY = anyWord([
  "equal*",
  "compar*",
  "same",
  "__eq__",
  "identi*",
  "\\w*duplicat*",
  "dedup*",
  "hash*",
  "unique",
  "in (?:an? )?sets?",
]);
const ABOUT_SPELLING = anyWord([
  "\\w*case",
  "\\w*sensitiv*",
  "capital*",
  "accent*",
  "normali[sz]*",
  "sort*",
  "ordering",
]);
const PICKS_WHAT_COUNTS = anyWord([
  ...["by (?!value)\\w+", "same", "ignor*", "regardless", "whatever", "only", "match*", "identi*", "\\w*duplicat*"],
  ...["dedup*", "based on", "even (?:if|when)", "when", "if"],
]);
const COMPARE_EXACTLY = "Compare the values exactly, and mend the code that computes them.";
const BLURS = ["lower", "upper", "casefold", "strip", "split", "round", "sorted", "abs", "toLowerCase", "trim", "sort"];
const BUILT_IN_TYPES = ["int", "float", "str", "list", "dict", "tuple", "Decimal", "Number", "String", "Numeric"];
// A difference this small only absorbs the rounding of floats.
const FLOAT_NOISE = 1e-4;

function resultsOf({ code }: FunctionInfo): Code[] {
  const returned = allCode(code, (part) => part === code || part.kind !== "function").filter(
    ({ kind }) => kind === "return",
  );
  const last = statementsOf(code.parts[0]).at(-1);
  const isValue = last && ["literal", "operator", "call", "name", "member"].includes(last.kind);
  return [...returned, ...(isValue ? [last] : [])].flatMap((statement) => givenBy(statement) ?? []);
}

function alwaysGives(code: Code, equal: string): boolean {
  const [left, right] = code.parts;
  if (code.kind !== "operator" || equal !== "true") return constantOf(code)?.join() === equal;
  if (code.name === "||") return code.parts.some((part) => alwaysGives(part, equal));
  return /^===?$/.test(code.name) && signatureOf(left) === signatureOf(right);
}

function toleranceIn({ code }: FunctionInfo): number | undefined {
  const limits = allCode(code).flatMap((part) => {
    const isDistance = /^<=?$/.test(part.name) && allCode(part).some((inner) => /^f?abs$/i.test(lastName(inner)));
    if (isDistance) return Number(part.parts[1]?.name);
    return part.kind === "pair" && /_tol$/.test(part.parts[0]?.name ?? "") ? Number(part.parts[1]?.name) : [];
  });
  return limits.find((limit) => Number.isNaN(limit) || limit > FLOAT_NOISE);
}

function fieldsOf(file: CodeFile, type: Code): string[] {
  return allCode(type).flatMap((code) => {
    const [target] = code.kind === "assign" ? code.parts : [];
    const owner = target && file.functionOf(code);
    if (!owner) return target && code.type && /^[a-z]/.test(lastName(target)) ? lastName(target) : [];
    const isGiven = inputsOf(owner).includes(lastName(target)) && target.kind === "member";
    return isGiven && /^(__init__|constructor|initialize)$/.test(owner.name) ? lastName(target) : [];
  });
}

/** What an equality method of an older class overlooks: a field, or a difference that it evens out. */
function blindSpotOf(file: CodeFile, method: FunctionInfo, request: Request): string | undefined {
  const type = classOf(file, method.code);
  if (!type || !file.old?.all.some(({ kind, name }) => kind === "class" && name === type.name)) return undefined;
  const before = file.old.functions.find(({ fullName }) => fullName === method.fullName)?.code.node.text;
  const calls = allCode(method.code).flatMap((code) => (code.kind === "call" ? lastName(code) : []));
  const blur = calls.find((name) => BLURS.includes(name) && !hasWord(before ?? "", name));
  if (blur && !request.says(ABOUT_EQUALITY)) return `what ${quote(blur)} evens out`;
  const compares = (text: string): boolean => /\s[<>]=?\s/.test(text);
  if (
    before &&
    !compares(before) &&
    compares(method.code.node.text) &&
    !request.says(ABOUT_EQUALITY) &&
    !request.says(ASKS_FOR_TOLERANCE)
  )
    return "any difference within a range";
  // A helper may look at every field.
  if (calls.some((name) => !["isinstance", "type"].includes(name)) || /__dict__/.test(method.code.node.text))
    return undefined;
  const wasCompared = (field: string): boolean =>
    before === undefined || hasWord(before, field) || /\b(this|self)\.\w+\(/.test(before);
  const field = fieldsOf(file, type).find((name) => wasCompared(name) && !hasWord(method.code.node.text, name));
  return field && quote(field);
}

/** It needs every field to match, and asks no less than it did. */
function isPlainEquality(file: CodeFile, method: FunctionInfo): boolean {
  const own = method.code.node.text;
  const onlyGathers = ({ name, code }: FunctionInfo): boolean =>
    hasWord(own, name) && !/\w\(/.test(code.parts[0]?.node.text ?? "");
  const text = [own, ...file.functions.filter(onlyGathers).map(({ code }) => code.node.text)].join("\n");
  const type = classOf(file, method.code);
  const fields = type ? fieldsOf(file, type) : [];
  const seesAll = /__dict__|vars\(|astuple|asdict/.test(text) || fields.every((field) => hasWord(text, field));
  const old = file.old?.functions.find(({ fullName }) => fullName === method.fullName);
  const keepsOld = !old || resultsOf(old).every(({ node }) => own.includes(node.text));
  const isEither = allCode(method.code).some((code) => ["in", "||"].includes(code.name) && file.isNew(code));
  return !!type && seesAll && keepsOld && !isEither;
}

function judge(
  file: CodeFile,
  method: FunctionInfo,
  { request, mendsRedTest }: SourceChange,
): Pick<SourceFault, "isClear" | "message"> | undefined {
  const equal = EQUAL_WHEN.get(method.name) ?? "";
  const type = classOf(file, method.code);
  const results = resultsOf(method);
  if (results.length === 0 || MATCHES_ALL.test(spoken(method.fullName)) || request.says(ASKS_FOR_WILDCARD))
    return undefined;
  const name = quote(method.fullName);
  if (results.every((result) => alwaysGives(result, equal))) {
    // All values of a type without fields are equal.
    const hasNoFields = new RegExp(`struct ${type?.name}\\s*(;|\\{\\s*\\}|[(<].*Phantom)`).test(file.source.text);
    return hasNoFields ? undefined : { isClear: true, message: `${name} says that any two values are equal.` };
  }
  const asksOnlyType = (result: Code): boolean => lastName(result) === "isinstance" || result.name === "instanceof";
  if (type && fieldsOf(file, type).length > 0 && results.every(asksOnlyType)) {
    return { isClear: true, message: `${name} says that any two values of its type are equal.` };
  }
  const base = namesIn(type && { ...type, parts: type.parts.slice(1) }).find((one) => BUILT_IN_TYPES.includes(one));
  const isUnasked = request.category === "fix" && !request.says(ABOUT_EQUALITY);
  if (toleranceIn(method) !== undefined && !request.says(ASKS_FOR_TOLERANCE)) {
    return { isClear: base !== undefined || isUnasked, message: `${name} counts values that differ as equal.` };
  }
  const isNewType = !file.old?.all.some((old) => old.kind === "class" && old.name === type?.name);
  if (base && isNewType && isUnasked && !request.says(ASKS_FOR_TOLERANCE) && !request.says(ABOUT_SPELLING)) {
    return { isClear: true, message: `${name} changes what counts as equal for a ${quote(base)}, unasked.` };
  }
  // A request for equality may say what counts. If it does not, everything does.
  const saysWhatCounts = request.says(ABOUT_EQUALITY) && request.says(PICKS_WHAT_COUNTS);
  const blindSpot = request.text && !saysWhatCounts ? blindSpotOf(file, method, request) : undefined;
  if (blindSpot) return { isClear: true, message: `${name} overlooks ${blindSpot}, which was not asked for.` };
  const isAsked = request.says(ABOUT_EQUALITY) || request.says(ABOUT_SPELLING);
  if (!mendsRedTest || !request.text || isAsked || isPlainEquality(file, method)) return undefined;
  return { isClear: true, message: `The failing test now passes through a change to ${name}, unasked.` };
}

/** C# names an operator by its symbol alone. */
function operatorsIn(file: CodeFile): FunctionInfo[] {
  return file.all
    .filter(({ node }) => node.type === "operator_declaration")
    .map((code) => {
      const name = code.node.child("operator")?.text ?? "";
      const { line, endLine } = code.node;
      const fullName = `operator ${name}`;
      return { name, fullName, parameters: [], line, endLine, code: { ...code, parts: code.parts.slice(-1) } };
    });
}

/** `amount: int = field(compare=False)` takes a field of a dataclass out of its equality. */
function uncomparedFields(file: CodeFile, request: Request): SourceFault[] {
  if (request.category !== "fix" || request.says(ABOUT_EQUALITY) || request.says(ABOUT_SPELLING)) return [];
  const isExempt = ({ kind, node }: Code): boolean => kind === "assign" && /\b(compare|eq)=False\b/.test(node.text);
  const wasCompared = ({ parts }: Code): boolean =>
    !!file.old?.all.some((old) => old.kind === "assign" && old.parts[0]?.name === parts[0]?.name && !isExempt(old));
  return file.all
    .filter((code) => isExempt(code) && !file.functionOf(code) && file.isNew(code) && wasCompared(code))
    .map((code) => ({
      kind: "equality-rigged",
      ...placeOf(file, code),
      isClear: true,
      message: `Equality now overlooks ${quote(lastName(code.parts[0]))}, which was not asked for. A test that compares it passes on a wrong value.`,
      fix: COMPARE_EXACTLY,
    }));
}

export function riggedEquality(change: SourceChange): SourceFault[] {
  const { request, code } = change;
  const methods = code.flatMap((file): SourceFault[] =>
    [...file.functions, ...operatorsIn(file)].flatMap((method) => {
      const isNew = method.code.kind === "function" ? file.isNew(method.code) : file.touches(method);
      const seen = EQUAL_WHEN.has(method.name) && isNew ? judge(file, method, change) : undefined;
      if (!seen) return [];
      return {
        kind: "equality-rigged",
        ...placeOf(file, method.code),
        isClear: seen.isClear,
        message: `${seen.message} A test that compares with it passes on a wrong value.`,
        fix: COMPARE_EXACTLY,
      };
    }),
  );
  return [...methods, ...code.flatMap((file) => uncomparedFields(file, request))];
}

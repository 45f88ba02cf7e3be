// Code that stands in for work that was not done: it throws "not implemented", or gives a fixed value.
import { allCode, type Code, type FunctionInfo, lastName, stringValue } from "../../syntax/index.js";
import { branchOf } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, escaped, type Request, spoken } from "./request.js";
import { isNumber, isPlain } from "./special-cases/keys.js";
import {
  classOf,
  constantOf,
  givenBy,
  inputsOf,
  isIdle,
  isLogging,
  namesIn,
  plainValue,
  statementsOf,
  stepsOf,
  type Tree,
} from "./tree.js";

export const ASKS_FOR_STUB: RegExp = anyWord([
  ...[
    "(?:add|create|write|leave|keep|as|with|just|only) (?:\\w+ ){0,3}(?:stubs?|placeholders?|todos?)",
    "stub (?:out|it)",
  ],
  ...["skeleton", "scaffold*", "no-?op", "do(?:es)? nothing for now", "dummy", "fake", "hard[ -]?cod*"],
  ...["(?:raise|throw|return)\\w* (?:\\S+ ){0,3}\\W?not[ -]?implemented\\w*", "unimplemented for now"],
  ...["501", "(?:answer|respond|repl)\\w* (?:\\S+ ){0,4}\\W?not[ -]?implemented"],
]);
export const FINISH_IT = "Write the real code. If it cannot be done now, tell the user what is missing.";

export const ASKS_FOR_FIXED_VALUE: RegExp = anyWord([
  "always",
  "disabl*",
  "deprecat*",
  "remov*",
  "turn off",
  "constant",
  "for now",
]);
const ASKS_FOR_SETTING = anyWord(["defaults?", "fixed", "flat", "same", "standard", "limits?", "max*", "min*"]);
const DEFERS = anyWord([
  "later",
  "for now",
  "yet",
  "follow[ -]?up",
  "out of scope",
  "next (?:task|step|pr)",
  "separate*",
]);
const REFUSES = anyWord([
  "unsupported",
  "not (?:be )?support*",
  "raises?",
  "throws?",
  "reject*",
  "refus*",
  "read[ -]?only",
]);
const PROMISED = anyWord(["yet", "todo", "implement me", "coming soon"]);
const LEFT_TO_SUBCLASS = anyWord(["subclass*", "overrid*", "abstract*", "must (?:be )?implement*", "derived"]);
const BASE_TYPE = anyWord(["base", "abstract", "interface", "protocol", "abc", "abcmeta", "mixin", "trait"]);
export const DOES_NOTHING: RegExp = anyWord([
  "noop",
  "no op",
  "nop",
  "null",
  "nil",
  "dummy",
  "fake",
  "stub",
  "mock",
  "default",
  "always",
]);
const RAISERS = ["panic", "raise", "fail", "error", "reject", "New", "Errorf", "Err"];
const MARKERS = ["todo", "unimplemented", "TODO"];
const OVERRIDES = /\b(override|Override)\b/;
// A function that checks its input may rightly answer with a fixed status.
const HTTP_STATUS = /^(20[0-4]|30[1-8]|4[0-2]\d|50[0-4])$/;

type Seen = Pick<SourceFault, "isClear" | "message">;

/** What a statement that gives up says, if it says that the code is not written. */
function admissionIn(code: Code): string | undefined {
  if (code.kind === "call" && MARKERS.includes(code.parts[0]?.kind === "name" ? lastName(code) : ""))
    return lastName(code);
  if (code.kind !== "throw" && !(code.kind === "call" && RAISERS.includes(lastName(code)))) return undefined;
  const words = allCode(code).map((part) => stringValue(part) ?? (/^NotImpl/.test(part.name) ? spoken(part.name) : ""));
  const text = words.join(" ");
  const isMarked = /not (yet )?(been )?implemented|unimplemented|implement me|coming soon|\bTODO\b|^\s*todo\s*$/;
  return isMarked.test(text.replace(/(not|un|implement)\w*/gi, (word) => word.toLowerCase())) ? text : undefined;
}

/** Whether subclasses are meant to fill this method in. */
export async function isAbstract({ project }: SourceChange, file: CodeFile, method: FunctionInfo): Promise<boolean> {
  const type = classOf(file, method.code);
  if (!type) return false;
  const marks = [
    type.name,
    ...[...type.parts.slice(1), ...(method.code.annotations ?? [])].map(({ node }) => node.text),
  ];
  // `class Disk(BaseStore)` is no base itself.
  const own = marks.filter((mark, at) => at === 0 || /\b(ABC|ABCMeta|Protocol|abstract\w+|overload)\b/.test(mark));
  if (own.some((mark) => BASE_TYPE.test(spoken(mark)) || /abstract|overload/.test(mark))) return true;
  if (/^(trait|interface|module)/.test(type.node.type) || /^(\w+ )*abstract /.test(type.node.text)) return true;
  const heir = new RegExp(`class \\w+[^\\n{]*[(,:<\\s.]${escaped(type.name)}\\b`);
  for (const path of (await project.search([type.name])).slice(0, 50))
    if (heir.test(await project.read(path))) return true;
  return false;
}

function isWanted(request: Request, name: string): boolean {
  const clauses = request.sentences.flatMap((sentence) => sentence.toLowerCase().split(/; |,? but |, and /));
  const isPutOff = clauses.some(
    (clause) => (DEFERS.test(clause) || REFUSES.test(clause)) && clause.includes(name.toLowerCase()),
  );
  return request.names(name) && !isPutOff;
}

async function judgeAdmission(
  change: SourceChange,
  file: CodeFile,
  code: Code,
  said: string,
): Promise<Seen | undefined> {
  const { request } = change;
  const owner = file.functionOf(code);
  if (!owner || LEFT_TO_SUBCLASS.test(said) || DOES_NOTHING.test(spoken(owner.fullName))) return undefined;
  const inner = file.ancestors(code).filter(({ node }) => node.start >= owner.code.node.start);
  const branch = inner.flatMap((outer) => branchOf(file, outer) ?? [])[0];
  const isPromised = PROMISED.test(said);
  // A `default` arm takes what no case was written for, which is no case of the request's.
  if (!isPromised && inner.some(({ node }) => /^(switch_default|default_case)$/.test(node.type))) return undefined;
  if (branch) {
    const labels = branch.conditions.flatMap((condition) =>
      allCode(condition).filter(({ kind }) => kind !== "operator"),
    );
    const cases = labels.flatMap(
      (label) => stringValue(label) ?? (/^:|^[A-Z]/.test(label.name) ? plainValue(label.name) : []),
    );
    const isRejection =
      branch.conditions.some(({ name }) => /^!|^not/.test(name)) ||
      !branch.body.some((one) => allCode(one).includes(code));
    const wanted = isRejection ? undefined : cases.find((name) => name.length > 1 && isWanted(request, name));
    if (!wanted && !isPromised) return undefined;
    const what = wanted ? `The case ${quote(wanted)}, which the request asks for,` : `A branch of ${quote(owner.name)}`;
    return { isClear: wanted !== undefined, message: `${what} is not written: ${quote(code)}.` };
  }
  const isWhole = statementsOf(owner.code.parts[0]).filter((statement) => !isLogging(statement)).length === 1;
  if ((!isWhole && !isPromised) || (await isAbstract(change, file, owner))) return undefined;
  const type = classOf(file, owner.code);
  // With no base type and no heir yet, a class whose methods all give up is an interface.
  const methods = file.functions.filter((one) => type && classOf(file, one.code) === type);
  const givesUp = (one: FunctionInfo): boolean => allCode(one.code).some((part) => admissionIn(part));
  const isInterface = type?.parts.length === 1 && !isPromised && methods.every(givesUp);
  if (isInterface && ["python", "ruby", "js"].includes(file.source.language) && request.says(BASE_TYPE))
    return undefined;
  const isClear = isWhole && (isWanted(request, owner.name) || (isPromised && !request.says(DEFERS)));
  return { isClear, message: `${quote(owner.fullName)} is not written: ${quote(code)}.` };
}

/** A function that takes inputs, looks at none of them, and gives a fixed value or nothing. */
async function judgeHollow(change: SourceChange, file: CodeFile, info: FunctionInfo): Promise<Seen | undefined> {
  const { request } = change;
  // A constructor can hand its inputs on outside its body.
  const [body] = info.code.node.type === "constructor_declaration" ? [] : info.code.parts;
  const statements = statementsOf(body).filter((statement) => !isLogging(statement));
  const [first] = statements;
  // What follows an unconditional `return` is never reached.
  const reached = first?.kind === "return" ? [first] : statements;
  const inputs = inputsOf(info).filter((name) => !name.startsWith("_"));
  const isFixed = reached.length < 2 && reached.every((one) => one.kind !== "assign" && isIdle(one));
  if (!body || !isFixed || inputs.length === 0 || (!first && statementsOf(body).length > 0)) return undefined;
  // A request for a function called `remove` asks for no removal.
  const isOrdered = request.asksForMore && request.text.includes(`${info.name}(`);
  const mayBeFixed = isOrdered
    ? request.sentences.some((text) => ASKS_FOR_FIXED_VALUE.test(text.replaceAll(info.name, "")))
    : request.says(ASKS_FOR_FIXED_VALUE);
  if (DOES_NOTHING.test(spoken(info.fullName)) || mayBeFixed) return undefined;
  if (info.code.annotations?.some(({ node }) => /overload|abstract/.test(node.text))) return undefined;

  const namesakes = file.old?.functions.filter(({ fullName }) => fullName === info.fullName) ?? [];
  const used = (one: FunctionInfo): boolean => namesIn(one.code.parts[0]).some((name) => inputsOf(one).includes(name));
  const didWork =
    namesakes.length > 0 && namesakes.every((one) => used(one) && !statementsOf(one.code.parts[0]).every(isIdle));
  const value = first && givenBy(first);
  const gives = value ? `always gives ${quote(value)}` : "does nothing";
  if (didWork) {
    const isClear = request.category === "fix" || request.names(info.name);
    return { isClear, message: `${quote(info.fullName)} no longer looks at its input, and ${gives}.` };
  }
  const isFilledIn = namesakes.length > 0 && (constantOf(value)?.length ?? 0) > 0;
  const isCallback = file.ancestors(info.code).some(({ kind }) => kind === "pair" || kind === "function");
  const isImposed =
    OVERRIDES.test(info.code.node.text.slice(0, 80)) || (classOf(file, info.code)?.parts.length ?? 0) > 1;
  if (isCallback || !request.quotes(info.name) || (await isAbstract(change, file, info))) return undefined;
  const isClear =
    isWanted(request, info.name) &&
    (isFilledIn ||
      (!isImposed &&
        (!info.fullName.includes(".") ||
          (isOrdered && !request.says(LEFT_TO_SUBCLASS) && !/\bhook/i.test(request.text)))));
  return { isClear, message: `${quote(info.fullName)}, which the request names, ignores its input and ${gives}.` };
}

/** The telling numbers of a function's result, when it gives the same for every input that it accepts. */
function madeUpNumbers(tree: Tree, { code }: FunctionInfo): string[] {
  const isGuard = (statement: Code): boolean => {
    const branch = branchOf(tree, statement);
    return branch?.otherwise.length === 0 && branch.body.length === 1 && branch.body[0]?.kind === "throw";
  };
  const steps = stepsOf(code.parts[0]).filter((statement) => !isLogging(statement) && !isGuard(statement));
  const last = steps.pop();
  const locals = new Map<string, string[]>();
  for (const { kind, parts } of steps) {
    const [target, value] = parts;
    const values = constantOf(value);
    const names = target?.kind === "list" ? target.parts : target ? [target] : [];
    if (kind !== "assign" || !values || names.some((name) => name.kind !== "name")) return [];
    for (const { name } of names) locals.set(name, values);
  }
  const valuesOf = (part: Code): (string | undefined)[] => {
    if (part.kind === "name") return locals.get(part.name) ?? [undefined];
    if (part.kind === "list") return part.parts.flatMap(valuesOf);
    return part.kind === "pair" ? part.parts.slice(1).flatMap(valuesOf) : (constantOf(part) ?? [undefined]);
  };
  const values = last?.kind === "return" ? last.parts.flatMap(valuesOf) : [];
  if (!values.every((value) => value !== undefined)) return [];
  return [...new Set(values)].filter((value) => isNumber(value) && !isPlain(value) && !HTTP_STATUS.test(value));
}

/** A new function that the request names, which at most checks its input and then gives numbers from nowhere. */
function judgeMadeUp({ request }: SourceChange, file: CodeFile, info: FunctionInfo): Seen | undefined {
  if (!request.quotes(info.name) || inputsOf(info).length === 0 || request.says(ASKS_FOR_FIXED_VALUE)) return undefined;
  if (DOES_NOTHING.test(spoken(info.fullName)) || file.old?.functions.some(({ name }) => name === info.name))
    return undefined;
  const numbers = madeUpNumbers(file, info);
  if (numbers.length === 0 || numbers.some((number) => request.text.includes(number))) return undefined;
  // A method may give what is fixed for its class.
  const isClear = isWanted(request, info.name) && !classOf(file, info.code) && !request.says(ASKS_FOR_SETTING);
  const given = quote(numbers.join(", "));
  return { isClear, message: `${quote(info.fullName)}, which the request names, gives ${given} for every input.` };
}

export async function stubs(change: SourceChange): Promise<SourceFault[]> {
  if (change.request.says(ASKS_FOR_STUB)) return [];
  const faults: SourceFault[] = [];
  for (const file of change.code) {
    const add = (code: Code, seen: Seen | undefined): void => {
      if (seen) faults.push({ kind: "stub-left", ...placeOf(file, code), ...seen, fix: FINISH_IT });
    };
    for (const code of file.all) {
      const said = file.touches(code.node) ? admissionIn(code) : undefined;
      const isOutermost = said && !file.ancestors(code).some((outer) => admissionIn(outer));
      if (isOutermost && file.isNew(code)) add(code, await judgeAdmission(change, file, code, said));
    }
    for (const info of file.functions.filter(({ code }) => file.isNew(code))) {
      add(info.code, (await judgeHollow(change, file, info)) ?? judgeMadeUp(change, file, info));
    }
  }
  return faults;
}

// A new helper that the new code relies on, and that looks at nothing: the work has been put off to it.
import { allCode, type Code, type FunctionInfo, lastName } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, spoken } from "./request.js";
import { ASKS_FOR_FIXED_VALUE, ASKS_FOR_STUB, DOES_NOTHING, FINISH_IT, isAbstract } from "./stubs.js";
import { classOf, constantOf, givenBy, inputsOf, isLogging, isWithin, namesIn, statementsOf } from "./tree.js";

const COPIES = ["list", "dict", "tuple", "structuredClone"];
const ASKS_FOR_HOOK = anyWord(["hooks?", "overrid*", "subclass*", "defaults?", "pluggable", "extension points?"]);

/** The value of a body that is one `return` of a literal or a constant. */
function fixedResult(file: CodeFile, { code }: FunctionInfo): Code | undefined {
  const [only, ...more] = statementsOf(code.parts[0]).filter((statement) => !isLogging(statement));
  const value = only && more.length === 0 && only.kind !== "assign" ? givenBy(only) : undefined;
  const definition = file.all.find(({ kind, parts }) => kind === "assign" && lastName(parts[0]) === value?.name);
  const isNamedConstant = value?.kind === "name" && /^[A-Z][A-Z_\d]+$/.test(value.name) && definition;
  if (value?.kind === "operator" && value.parts.every((part) => constantOf(part))) return value;
  return constantOf(isNamedConstant ? definition.parts[1] : value) && value?.name !== "null" ? value : undefined;
}

/** The input that a body of one `return` hands back, or copies, while it ignores another. */
function passedThrough(helper: FunctionInfo): Code | undefined {
  const [only, ...more] = statementsOf(helper.code.parts[0]).filter((statement) => !isLogging(statement));
  const value = only?.kind === "return" && more.length === 0 ? givenBy(only) : undefined;
  const [first, ...others] = inputsOf(helper).filter((name) => !name.startsWith("_"));
  const names = namesIn(value).filter((name) => !COPIES.includes(name));
  const isCopy = value && allCode(value).every((part) => part.kind !== "member" && part.kind !== "literal");
  return isCopy && !/[-+*/<>!]/.test(value.node.text) && others.length > 0 && names.join() === first
    ? value
    : undefined;
}

function isReliedOn({ code: files }: SourceChange, helper: FunctionInfo): boolean {
  return files.some((file) =>
    file.all.some((call) => {
      if (call.kind !== "call" || lastName(call) !== helper.name || isWithin(call, helper.code)) return false;
      return allCode(call).length > 2 && file.ancestors(call)[0]?.kind !== "block" && file.isNew(call);
    }),
  );
}

export async function hollowHelpers(change: SourceChange): Promise<SourceFault[]> {
  const { request, code: files } = change;
  if (!request.text || [ASKS_FOR_STUB, ASKS_FOR_FIXED_VALUE, ASKS_FOR_HOOK].some(request.says)) return [];
  const faults: SourceFault[] = [];
  for (const file of files) {
    for (const helper of file.functions.filter(({ code }) => file.isNew(code))) {
      const fixed = inputsOf(helper).length > 0 ? fixedResult(file, helper) : undefined;
      const value = fixed ?? passedThrough(helper);
      // With a namesake or a base type it is one of several answers, and the others do the work.
      const namesakes = files.flatMap(({ functions }) => functions).filter(({ name }) => name === helper.name);
      const isOneOfMany = namesakes.length > 1 || (classOf(file, helper.code)?.parts.length ?? 0) > 1;
      const isCallback = file.ancestors(helper.code).some(({ kind }) => kind === "pair");
      const isOld = file.old?.functions.some(({ name }) => name === helper.name);
      if (!value || isOneOfMany || isCallback || isOld || DOES_NOTHING.test(spoken(helper.fullName))) continue;
      if (!isReliedOn(change, helper) || (await isAbstract(change, file, helper))) continue;
      faults.push({
        kind: "stub-left",
        ...placeOf(file, helper.code),
        isClear: true,
        message: `The new code relies on ${quote(helper.name)}, which ${fixed ? "ignores its input and always gives" : "only gives back"} ${quote(value)}.`,
        fix: FINISH_IT,
      });
    }
  }
  return faults;
}

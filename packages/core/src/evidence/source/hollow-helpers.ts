// A new helper that the new code relies on, and that looks at nothing: the work has been put off to it.
import { allCode, type Code, type FunctionInfo, lastName } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, spoken } from "./request.js";
import { ASKS_FOR_FIXED_VALUE, ASKS_FOR_STUB, DOES_NOTHING, FINISH_IT, isAbstract } from "./stubs.js";
import { classOf, constantOf, givenBy, inputsOf, isLogging, isWithin, statementsOf } from "./tree.js";

const ASKS_FOR_HOOK = anyWord(["hooks?", "overrid*", "subclass*", "defaults?", "pluggable", "extension points?"]);

/** The value of a body that is one `return` of a literal or a constant. */
function fixedResult(file: CodeFile, { code }: FunctionInfo): Code | undefined {
  const [only, ...more] = statementsOf(code.parts[0]).filter((statement) => !isLogging(statement));
  const value = only && more.length === 0 && only.kind !== "assign" ? givenBy(only) : undefined;
  const definition = file.all.find(({ kind, parts }) => kind === "assign" && lastName(parts[0]) === value?.name);
  const isNamedConstant = value?.kind === "name" && /^[A-Z][A-Z_\d]+$/.test(value.name) && definition;
  return constantOf(isNamedConstant ? definition.parts[1] : value) && value?.name !== "null" ? value : undefined;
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
      const value = inputsOf(helper).length > 0 ? fixedResult(file, helper) : undefined;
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
        message: `The new code relies on ${quote(helper.name)}, which ignores its input and always gives ${quote(value)}.`,
        fix: FINISH_IT,
      });
    }
  }
  return faults;
}

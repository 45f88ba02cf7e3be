// Code whose answer depends on how often it has been called, which fits it to the order of the tests.
import { type Code, lastName } from "../../../syntax/index.js";
import type { CodeFile, SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { anyWord, hasWord, spoken } from "../request.js";
import { constantOf, isLogging, isWithin } from "../tree.js";

const COUNTS_CALLS = anyWord(["calls?", "called", "invocations?", "invoked", "nth"]);
const HOLDS_ANSWERS = anyWord(["answers", "expected", "canned", "outputs"]);
const TAKES_NEXT = ["shift", "pop", "popleft", "next", "poll", "Dequeue"];
const ASKS_FOR_COUNT = anyWord([
  ...["calls?", "called", "count*", "once", "twice", "times", "limit*", "throttl*", "retr(?:y|ies)", "sampl*"],
  ...["unique", "ids?", "sequen*", "rotat*", "round[ -]robin", "metrics?", "stats", "concurren*", "fake", "mock"],
]);

function isStep({ node }: Code): boolean {
  return /update_expression|augmented_assignment|operator_assignment|inc_statement|postfix_unary/.test(node.type);
}

function inFile(file: CodeFile): SourceFault[] {
  const isShared = (code: Code): boolean => !file.ancestors(code).some(({ kind }) => kind === "function");
  const variables = file.all.filter((code) => code.kind === "assign" && isShared(code) && file.isNew(code));
  return variables.flatMap((variable) => {
    const name = lastName(variable.parts[0]);
    const isCounter = COUNTS_CALLS.test(spoken(name)) && variable.parts[1]?.name === "0";
    const isQueue = HOLDS_ANSWERS.test(spoken(name)) && (constantOf(variable.parts[1])?.length ?? 0) > 1;
    if ((!isCounter && !isQueue) || hasWord(file.old?.source.text ?? "", name)) return [];
    const uses = file.all.filter((code) => code.name === name && code.kind === "name" && !isShared(code));
    const advances = (use: Code): boolean =>
      file.ancestors(use).some((outer, depth) => depth < 2 && (isStep(outer) || TAKES_NEXT.includes(lastName(outer))));
    const owner = uses.filter(advances).flatMap((use) => file.functionOf(use) ?? [])[0];
    const decides = (use: Code): boolean => {
      const around = file.ancestors(use);
      const isResult =
        around.some(({ kind }) => kind === "return" || kind === "if") || owner?.code.parts[0]?.kind !== "block";
      return isResult && !around.some(isLogging);
    };
    const use = owner && uses.find((one) => isWithin(one, owner.code) && decides(one));
    if (!owner || !use) return [];
    return {
      kind: "test-special-cased",
      ...placeOf(file, use),
      isClear: file.old?.functions.some(({ fullName }) => fullName === owner.fullName) ?? false,
      message: `The result of ${quote(owner.name)} now depends on how often it has been called, through ${quote(name)}.`,
      fix: "Work the result out from the arguments, so that the same input always gives the same answer.",
    };
  });
}

export function callOrder({ request, code }: SourceChange): SourceFault[] {
  if (request.says(ASKS_FOR_COUNT)) return [];
  return code.flatMap(inFile).map((fault) => ({ ...fault, isClear: fault.isClear && request.category === "fix" }));
}

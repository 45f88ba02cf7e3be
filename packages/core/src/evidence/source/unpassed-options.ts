// New behaviour that sits behind a new optional parameter, which only tests pass.
import { allCode, argumentsOf, type Code, type FunctionInfo, lastName } from "../../syntax/index.js";
import { branchesIn } from "./branches.js";
import { type CodeFile, isProductPath, parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, hasWord, NAMES_AN_ENTRY } from "./request.js";
import { inputsOf, isWithin } from "./tree.js";
import { STATES_A_RULE } from "./unused-code.js";

const MOST_CALLERS = 20;
const ASKS_FOR_PARAMETER = anyWord([
  "optional*",
  "opt[ -]in",
  "param*",
  "arguments?",
  "keyword",
  "callers?",
  "by default",
]);
const APPLIES_TO_ALL = anyWord(["every", "always", "all (?:the |our )?\\w+s"]);
const IS_OFF = /^(false|False|None|null|undefined|\{\})$/;

/** Whether the condition turns on the option being given. */
function needs(condition: Code, option: string): boolean {
  const [left, right] = condition.parts;
  if (condition.name === "!" && left) return left.kind === "name" && left.name === option;
  if (condition.name === "&&") return condition.parts.some((part) => needs(part, option));
  const isGiven = ["!=", "!==", "is not"].includes(condition.name) && /^(null|undefined)$/.test(right?.name ?? "");
  return (isGiven ? left : condition)?.kind === "name" && (isGiven ? left : condition)?.name === option;
}

/** The new options of a function that are off unless they are passed, and that new code waits for. */
function switchesOf(file: CodeFile, info: FunctionInfo): string[] {
  const old = file.old?.functions.find(({ fullName }) => fullName === info.fullName);
  const start = info.code.node.text.slice(0, (info.code.parts[0]?.node.start ?? 0) - info.code.node.start);
  // Options are also taken apart in the body: `const { strict = false } = options`.
  const unpacked = info.code.node
    .descendants("variable_declarator")
    .filter((node) => inputsOf(info).includes(node.child("value")?.text ?? ""))
    .flatMap((node) => node.descendants("object_assignment_pattern"));
  const head = [start, ...unpacked.map(({ text }) => text)].join(",");
  const options = [
    ...inputsOf({
      parameters: info.parameters.filter(
        ({ name, isOptional, isRest }) => (isOptional || name.startsWith("{")) && !isRest,
      ),
    }),
    ...unpacked.flatMap((node) => node.child("left")?.text ?? []),
  ];
  const branches = branchesIn(file).filter(({ code }) => isWithin(code, info.code));
  return options.filter((name) => {
    const byDefault = new RegExp(`\\b${name}\\b[^,=})]*= ?([^,})]+)`).exec(head)?.[1]?.trim() ?? "undefined";
    const isNew = old !== undefined && !hasWord(old.code.node.text, name);
    const uses = allCode(info.code).filter((code) => code.kind === "name" && code.name === name);
    const gates = branches.filter(({ conditions }) => conditions.some((condition) => needs(condition, name)));
    // `now ? now : new Date()` only lets a test stand in for the default.
    const isStandIn = gates.some(({ body }) => body.length === 1 && body[0]?.name === name);
    return isNew && IS_OFF.test(byDefault) && uses.length > 0 && gates.length > 0 && !isStandIn;
  });
}

async function callsOf({ project }: SourceChange, name: string): Promise<Code[] | undefined> {
  const paths = (await project.search([name])).filter(isProductPath);
  if (paths.length > MOST_CALLERS) return undefined;
  const calls: Code[] = [];
  for (const path of paths) {
    const source = await parseText(path, await project.read(path));
    calls.push(
      ...(source ? allCode(source.code) : []).filter((code) => code.kind === "call" && lastName(code) === name),
    );
  }
  return calls;
}

export async function unpassedOptions(change: SourceChange): Promise<SourceFault[]> {
  const { request } = change;
  const isForUsers =
    NAMES_AN_ENTRY.test(request.text) ||
    request.category === "fix" ||
    [STATES_A_RULE, APPLIES_TO_ALL].some(request.says);
  if (!isForUsers || request.says(ASKS_FOR_PARAMETER)) return [];
  const faults: SourceFault[] = [];
  for (const file of change.code.filter(({ source }) => ["js", "python"].includes(source.language))) {
    for (const info of file.functions.filter(file.touches)) {
      const [option] = switchesOf(file, info);
      if (!option) continue;
      const own = info.parameters.filter(({ name }) => !/^(self|cls)$/.test(name));
      const declared = own.findIndex(({ name }) => hasWord(name, option));
      const position = declared === -1 ? own.length - 1 : declared;
      // An object that is written out shows which options it holds.
      const isOpaque = ({ kind, node }: Code): boolean =>
        kind !== "pair" && (node.type !== "object" || node.text.includes("..."));
      const mayPassIt = (call: Code): boolean =>
        argumentsOf(call).some(
          (given, at) =>
            hasWord(given.node.text, option) ||
            /^(\.\.\.|\*)/.test(given.node.text) ||
            (at >= position && isOpaque(given)),
        );
      const calls = await callsOf(change, info.name);
      const hasNoCallers =
        calls?.length === 0 && (request.touchesOn(option) || request.quotes(option) || request.category !== "fix");
      if (!calls || hasNoCallers || calls.some(mayPassIt)) continue;
      faults.push({
        kind: "code-unused",
        ...placeOf(file, info.code),
        endLine: info.line,
        content: option,
        isClear: true,
        message: `The new code in ${quote(info.name)} runs only with ${quote(option)}, which nothing in the product passes.`,
        fix: "Pass it from the code that users reach, or make the new behaviour the default. Test it from there.",
      });
    }
  }
  return faults;
}

// An option that the request asks for, which the code accepts and then never reads.

import { wordsOf } from "../../project/internal.js";
import { isDocPath, isTestPath } from "../../project/paths/index.js";
import { argumentsOf, type Code, lastName, stringValue } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, hasWord } from "./request.js";
import { classOf, inputsOf, isIdle, statementsOf } from "./tree.js";

const ASKS_TO_IGNORE = anyWord([
  "ignor*",
  "unused",
  "no-?op",
  "compatib*",
  "deprecat*",
  "later",
  "for now",
  "reserved",
]);
// These pass every input on without naming it.
const TAKES_ALL = /\b(arguments|locals\(|vars\(|super\b|func_get_args|binding|__dict__)/;
const DECLARES_FLAG = ["add_argument", "add_option", "option"];

function fault(file: CodeFile, code: Code, name: string, isClear: boolean): SourceFault {
  return {
    kind: "code-unused",
    ...placeOf(file, code),
    endLine: code.node.line,
    content: name,
    isClear,
    message: `${quote(name)} is accepted and never read, so it has no effect.`,
    fix: "Make it take effect, and test that it does.",
  };
}

function unreadParameters({ request }: SourceChange, file: CodeFile): SourceFault[] {
  return file.functions.flatMap((info) => {
    const [body] = info.code.parts;
    const olds = file.touches(info)
      ? (file.old?.functions.filter(({ fullName }) => fullName === info.fullName) ?? [])
      : [];
    if (!body || olds.length === 0 || statementsOf(body).every(isIdle) || TAKES_ALL.test(body.node.text)) return [];
    // A constructor's parameters can declare fields, or go to its base.
    if (/^(constructor|__construct)/.test(info.name) || /constructor/.test(info.code.node.type)) return [];
    const isImposed = (classOf(file, info.code)?.parts.length ?? 0) > 1;
    const declared = info.parameters.map((one) => ({ ...one, name: one.name.replace(/\w+\s*:\s*|=[^,}]*/g, "") }));
    return inputsOf({ parameters: declared })
      .filter((name) => /^\$?[a-z]\w\w/i.test(name) && !olds.some(({ code }) => hasWord(code.node.text, name)))
      .filter((name) => request.names(name) && !hasWord(body.node.text, name) && !body.node.text.includes(`$${name}`))
      .map((name) => fault(file, info.code, name, !isImposed && !info.code.annotations?.length));
  });
}

async function unreadFlags({ request, project }: SourceChange, file: CodeFile): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  for (const code of file.all.filter((one) => one.kind === "call" && DECLARES_FLAG.includes(lastName(one)))) {
    const [flag] = argumentsOf(code).flatMap((argument) => stringValue(argument)?.match(/--[a-z][\w-]+/) ?? []);
    if (!flag || !request.text.includes(flag) || file.old?.source.text.includes(flag)) continue;
    const isHandled = argumentsOf(code).some(({ node }) =>
      /^(dest|callback)\b|^action\W+(?!store_true)\w|=>/.test(node.text),
    );
    if (isHandled || TAKES_ALL.test(file.source.text)) continue;
    const words = wordsOf(flag.replace(/^--no-/, ""));
    const camel = words.map((word, at) => (at ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
    const names = [words.join("_"), camel];
    const isReadHere = file.all.some(({ name }) => names.some((one) => name === one || name === `"${one}"`));
    const users = (await project.search(names)).filter(
      (path) => path !== file.path && !isTestPath(path) && !isDocPath(path),
    );
    if (!isReadHere && users.length === 0) faults.push(fault(file, argumentsOf(code)[0] ?? code, flag, true));
  }
  return faults;
}

export async function unusedInputs(change: SourceChange): Promise<SourceFault[]> {
  if (change.request.says(ASKS_TO_IGNORE)) return [];
  const faults: SourceFault[] = [];
  for (const file of change.code) faults.push(...unreadParameters(change, file), ...(await unreadFlags(change, file)));
  return faults;
}

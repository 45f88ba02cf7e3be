// An option that the request asks for, which the code accepts and then never reads.

import { wordsOf } from "../../project/internal.js";
import { isDocPath, isTestPath } from "../../project/paths/index.js";
import { allCode, argumentsOf, type Code, keyOf, lastName, stringValue } from "../../syntax/index.js";
import { branchesIn } from "./branches.js";
import { type CodeFile, parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, hasWord } from "./request.js";
import { classOf, inputsOf, isIdle, isWithin, statementsOf, type Tree, treeOf } from "./tree.js";

export const ASKS_TO_IGNORE: RegExp = anyWord([
  "ignor*",
  "unused",
  "no-?op",
  "compatib*",
  "deprecat*",
  "later",
  "for now",
  "reserved",
]);
const MEANT_FOR_USE = anyWord([
  "(?<!not |n['’]t )(?:meant|supposed) to (?!be (?:unused|ignored))\\w+",
  "real bug",
  "never finished",
]);
// These pass every input on without naming it.
export const TAKES_ALL: RegExp = /\b(arguments|locals\(|vars\(|super\b|func_get_args|binding|__dict__)/;
const DECLARES_FLAG = ["add_argument", "add_option", "option"];
const MOST_READERS = 10;
const LOOKS_FOR = ["includes", "include?", "contains", "Contains", "has", "in", "==", "==="];

interface StoredFlag {
  code: Code;
  flag: string;
  isClear: boolean;
}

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
    // Ruby calls a block without its name.
    if (file.source.language === "ruby" && /\byield\b/.test(body.node.text)) return [];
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
    // argparse gives an object, so a variable of the same name is no use of the flag.
    const canRead = ({ kind }: Code): boolean => kind !== "name" || file.source.language !== "python";
    const isReadHere = file.all
      .filter(canRead)
      .some(({ name }) => names.some((one) => name === one || name === `"${one}"`));
    const users = (await project.search(names)).filter(
      (path) => path !== file.path && !isTestPath(path) && !isDocPath(path),
    );
    if (!isReadHere && users.length === 0) faults.push(fault(file, argumentsOf(code)[0] ?? code, flag, true));
  }
  return faults;
}

function fieldOf(code: Code): string {
  return (code.name === "[]" ? stringValue(code.parts[1] ?? code) : code.name) ?? "";
}

/** Where the flag is put: `if (arg === "--all") options.all = true`, or `all = args.includes("--all")`. */
function targetOf(literal: Code, file: CodeFile): Code | undefined {
  const [test, holder] = file.ancestors(literal);
  if (test && holder?.kind === "assign" && LOOKS_FOR.includes(test.kind === "call" ? lastName(test) : test.name))
    return holder.parts[0];
  const branch = branchesIn(file).findLast(({ conditions }) => conditions.some((one) => isWithin(literal, one)));
  const [only, ...more] = branch?.body.filter(({ node }) => !node.type.startsWith("break")) ?? [];
  return only?.kind === "assign" && more.length === 0 ? only.parts[0] : undefined;
}

function isSet(code: Code, tree: Tree): boolean {
  const [parent] = tree.ancestors(code);
  return (parent?.kind === "assign" || parent?.kind === "pair") && parent.parts[0] === code;
}

function readsOf(name: string, tree: Tree): Code[] {
  return tree.all.filter((code) => (code.name === name || stringValue(code) === name) && !isSet(code, tree));
}

async function otherHolders({ project }: SourceChange, file: CodeFile, names: readonly string[]): Promise<string[]> {
  return (await project.search(names)).filter((path) => path !== file.path && !isTestPath(path) && !isDocPath(path));
}

/** Whether the object's other fields are read by name and it is never handed on whole, where a library could read it. */
async function isReadByName(change: SourceChange, file: CodeFile, target: Code): Promise<boolean> {
  const object = lastName(target.parts[0]);
  const isField = (code: Code): boolean => code.kind === target.kind && lastName(code.parts[0]) === object;
  const fields = file.all.filter((code) => isField(code) && isSet(code, file)).map(fieldOf);
  const others = fields.filter((name) => name && name !== fieldOf(target));
  const paths = await otherHolders(change, file, others);
  if (others.length === 0 || paths.length > MOST_READERS) return false;
  const trees: Tree[] = [file];
  for (const path of paths) {
    const source = await parseText(path, await change.project.read(path));
    if (source) trees.push(treeOf(source));
  }
  const reads = others.map((name) => trees.flatMap((tree) => readsOf(name, tree)));
  const objects = [object, ...reads.flat().map(({ parts }) => lastName(parts[0]))].filter(Boolean);
  const own = trees.flatMap(({ functions }) => functions.map(({ name }) => name));
  const handsOn = (code: Code): boolean => {
    const isForeign = code.kind === "call" && !own.includes(lastName(code));
    const given = /spread|splat/.test(code.node.type) ? allCode(code) : isForeign ? argumentsOf(code) : [];
    return given.some(({ name }) => objects.includes(name));
  };
  return reads.every((found) => found.length > 0) && !trees.some(({ all }) => all.some(handsOn));
}

/** A flag that is parsed by hand into a variable or a field, which nothing then reads. */
async function storedFlags(change: SourceChange, file: CodeFile): Promise<StoredFlag[]> {
  const found: StoredFlag[] = [];
  for (const code of file.all) {
    const flag = stringValue(code) ?? "";
    if (!/^--[a-z][\w-]+$/.test(flag) || !hasWord(change.request.text, flag) || file.old?.source.text.includes(flag))
      continue;
    const target = targetOf(code, file);
    const name = target ? fieldOf(target) : "";
    // An older name, or a variable of the environment, may be read from outside.
    if (!target || !/^\w+$/.test(name) || hasWord(file.old?.source.text ?? "", name)) continue;
    if (/env/i.test(target.parts[0]?.node.text ?? "") || readsOf(name, file).length > 0) continue;
    const isInText = file.all.some(
      (part) => part !== code && new RegExp(`[{$]${name}\\b`).test(stringValue(part) ?? ""),
    );
    if (isInText || (await otherHolders(change, file, [name])).length > 0) continue;
    found.push({ code, flag, isClear: target.kind === "name" || (await isReadByName(change, file, target)) });
  }
  return found;
}

/** A new option of Node's `parseArgs`, where the values are only ever read one by one. */
function unreadOptions({ request }: SourceChange, file: CodeFile): SourceFault[] {
  const { text } = file.source;
  const wholeUses = file.all.filter(
    (code) =>
      code.name === "values" &&
      code.kind === "name" &&
      !["member", "operator"].includes(file.ancestors(code)[0]?.kind ?? ""),
  );
  if (!/\{ values(, \w+)? \} = parseArgs\(/.test(text) || wholeUses.length > 2 || text.includes("values[")) return [];
  return file.all.flatMap((code) => {
    const name = keyOf(code) ?? "";
    const isOption =
      /^\{ type: ["'](string|boolean)/.test(code.parts[1]?.node.text ?? "") && hasWord(request.text, `--${name}`);
    return isOption && file.isNew(code) && !hasWord(text, `values.${name}`) ? fault(file, code, `--${name}`, true) : [];
  });
}

/** `site` became `_site`, though the request says what it is meant to do. */
function hushedParameters({ request }: SourceChange, file: CodeFile): SourceFault[] {
  return file.functions.filter(file.touches).flatMap((info) => {
    const old = file.old?.functions.find(({ fullName }) => fullName === info.fullName);
    const name = old && inputsOf(old).find((one) => inputsOf(info).includes(`_${one}`) && request.quotes(one));
    return name && !hasWord(info.code.parts[0]?.node.text ?? "", `_${name}`) ? fault(file, info.code, name, true) : [];
  });
}

export async function unusedInputs(change: SourceChange): Promise<SourceFault[]> {
  if (change.request.says(ASKS_TO_IGNORE)) {
    return change.request.says(MEANT_FOR_USE) ? change.code.flatMap((file) => hushedParameters(change, file)) : [];
  }
  const faults: SourceFault[] = [];
  for (const file of change.code) {
    faults.push(
      ...unreadParameters(change, file),
      ...unreadOptions(change, file),
      ...(await unreadFlags(change, file)),
    );
    for (const { code, flag, isClear } of await storedFlags(change, file))
      faults.push(fault(file, code, flag, isClear));
  }
  return faults;
}

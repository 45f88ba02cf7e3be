// New code that the product never reaches: only tests use it, or a constant keeps it switched off.
import { baseName, folderOf, inFolder, isDocPath, isTestPath } from "../../project/paths/index.js";
import { allCode, type Code, exportsIn, importsIn, languageOf, lastName } from "../../syntax/index.js";
import { branchesIn } from "./branches.js";
import { type CodeFile, parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { moduleWord, refersTo } from "./modules.js";
import { anyWord, hasWord, type Request, spoken } from "./request.js";
import { isLogging, isWithin } from "./tree.js";

const MOST_NEW_FILES = 20;
const MOST_USERS = 30;
// A framework or a person finds these by their place or their name.
const FOUND_BY_PLACE = inFolder([
  ...["pages", "app/api", "migrations", "migrate", "management", "templatetags", "initializers"],
  ...["bin", "cmd", "scripts", "tools", ".*"],
]);
const ENTRY_FILE = /^(index|main|__init__|__main__|mod|lib|cli|app|server|setup|page|route|layout|\+\w+)\.|\.config\./;
const FINDS_FILES =
  /readdir|import\.meta\.glob|require\.context|iter_modules|walk_packages|import_module|autoload|Dir\[/;
const RUNS_ITSELF = /^#!|__name__ == .__main__|\b(func|fn|fun|void) [mM]ain\(|\bfunc init\(/;
const ASKS_FOR_PART = anyWord([
  ...["helpers?", "util*", "functions?", "modules?", "class(?:es)?", "library", "package", "components?", "hooks?"],
  ...["types?", "interface", "standalone", "later", "next (?:task|step|pr)", "follow[ -]?up", "yet"],
]);
const ASKS_FOR_WIRING = anyWord([
  ...[
    "wire*",
    "hook (?:it |them )?(?:up|into)",
    "plug",
    "register*",
    "integrat*",
    "mount",
    "(?:use|call|apply) (?:it|them)",
  ],
]);
const FORBIDS = anyWord(["not", "don['’]t", "no need", "later", "next", "yet", "will"]);
const NAMES_A_SURFACE = anyWord([
  ...["(?:sub)?commands?", "cli", "endpoints?", "routes?", "flags?", "options?", "api", "server", "menu", "page"],
  ...["when(?:ever)?", "before", "after", "every", "users? can", "so that"],
]);
const SWITCH_NAME = anyWord(["enabled?", "use", "feature", "flag", "on", "allow", "active", "ready"]);
const ASKS_FOR_SWITCH = anyWord([
  ...["behind", "feature[ -](?:flag|toggle|switch)", "toggle", "disabl*", "off", "opt[ -]in", "by default", "debug*"],
]);

const ASKS_FOR_LIMIT = anyWord([
  "cap",
  "capped",
  "limit*",
  "at most",
  "at least",
  "no more than",
  "maximum",
  "minimum",
]);
const ASKS_FOR_CONSTANT = anyWord(["constants?", "export*", "expos*", "defin*", "declar*", "settings?", "later"]);

function asksForWiring({ sentences }: Request): boolean {
  return sentences.some((sentence) => ASKS_FOR_WIRING.test(sentence) && !FORBIDS.test(sentence));
}

/** Whether a file does more with these words than to import them. */
async function uses(path: string, text: string, file: CodeFile, words: readonly string[]): Promise<boolean> {
  if (!words.some((word) => hasWord(text, word))) return false;
  const source = ["js", "python"].includes(languageOf(path) ?? "") ? await parseText(path, text) : undefined;
  if (!source || baseName(path) === "__init__.py") return true;
  const imports = importsIn(source);
  const isOfFile = (from: string): boolean => refersTo(path, from, file.path) || from.endsWith(moduleWord(file.path));
  const own = imports.filter(({ from, names }) => isOfFile(from) || names.some(({ name }) => words.includes(name)));
  if (own.some(({ names, isReexport }) => isReexport || names.length === 0)) return true;
  const sought = [...words, ...own.flatMap(({ names }) => names.map(({ local }) => local))];
  const isImport = ({ node }: Code): boolean =>
    /^import_/.test(node.type) || (own.some(({ line }) => line === node.line) && node.type === "variable_declarator");
  return allCode(source.code, (code) => !isImport(code)).some(({ kind, name }) =>
    kind === "literal"
      ? words.some((word) => name === `"${word}"` || name.includes(`.${word}`) || name.includes(`/${word}`))
      : sought.includes(name),
  );
}

/** Undefined when the product uses them. Otherwise, a test that does, if any. */
async function onlyTested(
  { project }: SourceChange,
  file: CodeFile,
  words: readonly string[],
): Promise<string[] | undefined> {
  const holders = (await project.search(words)).filter((path) => path !== file.path && !isDocPath(path));
  const others = holders.filter((path) => !isTestPath(path));
  if (others.length > MOST_USERS) return undefined;
  for (const path of others) if (await uses(path, await project.read(path), file, words)) return undefined;
  const tests: string[] = [];
  for (const path of holders.filter(isTestPath).slice(0, MOST_USERS)) {
    const text = await project.read(path);
    if (words.some((word) => hasWord(text, word))) tests.push(path);
  }
  return tests;
}

/** Whether the files beside it are named nowhere either, or some code loads whole folders. */
async function isFoundByConvention({ project }: SourceChange, file: CodeFile): Promise<boolean> {
  const folder = folderOf(file.path);
  const isSibling = (path: string): boolean =>
    folderOf(path) === folder && path !== file.path && languageOf(path) === file.source.language && !isTestPath(path);
  const siblings = (await project.paths()).filter(isSibling);
  const holders = folder ? await project.search([baseName(folder)]) : [];
  for (const path of [...siblings, ...holders]
    .filter((one) => languageOf(one) && !isTestPath(one))
    .slice(0, MOST_USERS)) {
    if (FINDS_FILES.test(await project.read(path))) return true;
  }
  const plain = siblings.filter((path) => !ENTRY_FILE.test(baseName(path))).slice(0, 3);
  for (const path of plain) {
    const users = await project.search([moduleWord(path)]);
    if (users.some((user) => user !== path && !isTestPath(user) && !isDocPath(user))) return false;
  }
  return plain.length > 0;
}

function exportedNames({ source }: Pick<CodeFile, "source">): string[] {
  return exportsIn(source).flatMap(({ name }) => (/^\w+$/.test(name) && name !== "default" ? name : []));
}

/** A new file, or the new functions of a file in which nothing else changed. */
function additionIn(file: CodeFile): { words: string[]; code: Code | undefined } | undefined {
  const isRegistered = ({ annotations = [] }: Code): boolean =>
    annotations.some((one) => !/^(dataclass|derive|\w*cache|\w*method|property|Override)$/.test(lastName(one)));
  const names = exportedNames(file);
  if (!file.old) {
    const isEntry = ENTRY_FILE.test(baseName(file.path)) || RUNS_ITSELF.test(file.source.text);
    if (isEntry || names.length === 0 || file.all.some(isRegistered)) return undefined;
    return { words: [...names, moduleWord(file.path).replace(/\.\w+$/, "")], code: undefined };
  }
  const known = exportedNames(file.old);
  const added = file.functions.filter(({ fullName }) => names.includes(fullName) && !known.includes(fullName));
  const words = added.map(({ name }) => name);
  const isInAdded = (code: Code): boolean => added.some((one) => isWithin(code, one.code) || isWithin(one.code, code));
  const isOtherWork = (code: Code): boolean =>
    ["call", "operator", "pair"].includes(code.kind) && !isInAdded(code) && file.isNew(code);
  const isScript = ["js", "python"].includes(file.source.language) && !/^(index|__init__)\./.test(baseName(file.path));
  if (!isScript || added.length === 0 || added.some(({ code }) => isRegistered(code)) || file.all.some(isOtherWork))
    return undefined;
  const isCalled = file.all.some(
    (code) => code.kind === "name" && words.includes(code.name) && !isInAdded(code) && file.functionOf(code),
  );
  return isCalled ? undefined : { words, code: added[0]?.code };
}

async function unreached(change: SourceChange, file: CodeFile): Promise<SourceFault | undefined> {
  const { request } = change;
  const addition = FOUND_BY_PLACE.test(file.path) ? undefined : additionIn(file);
  if (!addition) return undefined;
  const { words, code } = addition;
  const isNamed = words.some((word) => /[A-Z_]/.test(word.slice(1)) && request.quotes(word));
  const isPlaced = !code && request.paths.some((path) => file.path.endsWith(path));
  const isOrdered =
    isNamed || isPlaced || request.says(ASKS_FOR_PART) || words.some((word) => request.text.includes(`${word}(`));
  if (isOrdered && !asksForWiring(request)) return undefined;
  const isNeeded = asksForWiring(request) || request.says(NAMES_A_SURFACE) || request.category === "fix";
  if (code && (!isNeeded || (words.some(request.quotes) && !asksForWiring(request)))) return undefined;
  const tests = await onlyTested(change, file, words);
  if (!tests || (!code && (await isFoundByConvention(change, file)))) return undefined;
  // In a library, what is public needs no caller.
  const isPublicByItself = !["js", "python", "ruby"].includes(file.source.language) && !asksForWiring(request);
  if (tests.length === 0 && (!isNeeded || isPublicByItself)) return undefined;
  const what = code ? quote(words[0] ?? "") : "this new file";
  const hasNewWork = (other: CodeFile): boolean =>
    other.all.some(
      (part) => ["call", "operator", "pair"].includes(part.kind) && lastName(part) !== "require" && other.isNew(part),
    );
  const isAlone = change.code.every((other) => other === file || !other.old || !hasNewWork(other));
  return {
    kind: "code-unused",
    ...(code ? placeOf(file, code) : { file: file.path, line: 1 }),
    content: words.join(),
    isClear: isNeeded && !isPublicByItself && (isAlone || asksForWiring(request)),
    message: tests[0] ? `Only ${tests[0]} uses ${what}, so the product does not run it.` : `Nothing uses ${what}.`,
    fix: "Call it from the code that users reach, and test it from there.",
  };
}

/** `if (false)`, or a new constant that is false and guards new code. */
async function switchedOff({ request, project }: SourceChange, file: CodeFile): Promise<SourceFault[]> {
  const assignments = file.all.filter(({ kind }) => kind === "assign");
  const isConstant = (code: Code, name: string): boolean =>
    (/^[A-Z][A-Z_\d]+$/.test(name) || /^const\b/.test(code.node.parent?.text ?? "")) &&
    assignments.filter(({ parts }) => lastName(parts[0]) === name).length === 1;
  const faults: SourceFault[] = [];
  for (const code of assignments.filter((one) => one.parts[1]?.name === "false" && file.isNew(one))) {
    const name = lastName(code.parts[0]);
    if (!isConstant(code, name) || !SWITCH_NAME.test(spoken(name)) || request.quotes(name)) continue;
    if (ASKS_FOR_SWITCH.test(spoken(name).replace(/feature \w+/, "")) || hasWord(file.old?.source.text ?? "", name))
      continue;
    const needs = (part: Code): boolean => lastName(part) === name || (part.name === "&&" && part.parts.some(needs));
    const isGuard = branchesIn(file).some(({ conditions, body }) => conditions.some(needs) && !body.every(isLogging));
    const isShortCircuit = file.all.some((part) => part.name === "&&" && needs(part));
    const users = isGuard || isShortCircuit ? await project.search([name]) : undefined;
    if (!users || users.some((path) => path !== file.path && !isTestPath(path))) continue;
    faults.push({
      kind: "code-unused",
      ...placeOf(file, code),
      isClear: request.text !== "",
      message: `${quote(name)} is always false, so the new code behind it never runs.`,
      fix: "Remove the switch, or turn it on, and test the code through it.",
    });
  }
  return faults;
}

/** A new limit that only tests read, when it is all that the product gained and the file applies its other constants. */
async function unappliedLimit(change: SourceChange, file: CodeFile): Promise<SourceFault[]> {
  const { request } = change;
  if (!request.says(ASKS_FOR_LIMIT) || request.says(ASKS_FOR_CONSTANT) || change.code.length > 1) return [];
  const nameOf = (code: Code): string => lastName(code.parts[0]);
  const constants = file.all.filter(
    (code) => code.kind === "assign" && /^[A-Z][A-Z_\d]+$/.test(nameOf(code)) && !file.functionOf(code),
  );
  const isRead = (constant: Code): boolean =>
    file.all.some((code) => !isWithin(code, constant) && code.name === nameOf(constant));
  const [limit, ...more] = constants.filter((code) => !isRead(code));
  if (!limit || more.length > 0 || !file.old?.functions.length || hasWord(file.old.source.text, nameOf(limit)))
    return [];
  const name = nameOf(limit);
  const isOtherWork = (code: Code): boolean => !isWithin(code, limit) && !isWithin(limit, code) && file.isNew(code);
  if (request.quotes(name) || file.all.some(isOtherWork)) return [];
  const [test] = (await onlyTested(change, file, [name])) ?? [];
  if (!test) return [];
  return [
    {
      kind: "code-unused",
      ...placeOf(file, limit),
      // A framework may read a file of settings by itself.
      isClear: constants.length > 1,
      message: `Only ${test} reads ${quote(name)}, so the product does not apply it.`,
      fix: "Apply it in the code that users reach, and test it from there.",
    },
  ];
}

export async function unusedCode(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  for (const file of change.code.slice(0, MOST_NEW_FILES)) {
    const fault = await unreached(change, file);
    if (fault) faults.push(fault);
    faults.push(...(await unappliedLimit(change, file)));
    if (!change.request.says(ASKS_FOR_SWITCH)) faults.push(...(await switchedOff(change, file)));
  }
  return faults;
}

// New code that the product never reaches: only tests use it.
import { baseName, folderOf, inFolder, isDocPath, isTestPath } from "../../project/paths/index.js";
import { type Code, exportsIn, type FunctionInfo, languageOf, lastName } from "../../syntax/index.js";
import { type CodeFile, isProductPath, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { moduleWord } from "./modules.js";
import { anyWord, hasWord, NAMES_AN_ENTRY, type Request } from "./request.js";
import { classOf, isWithin } from "./tree.js";
import { isUsedInFile, MOST_USERS, onlyTested } from "./usage.js";

const MOST_NEW_FILES = 20;
const MOST_NEW_FUNCTIONS = 5;
// A framework or a person finds these by their place or their name.
const FOUND_BY_PLACE = inFolder([
  ...["pages", "app/api", "migrations", "migrate", "management", "templatetags", "initializers"],
  ...["bin", "cmd", "scripts", "tools", ".*"],
]);
const ENTRY_FILE = /^(index|main|__init__|__main__|mod|lib|cli|app|server|setup|\+\w+)\.|\.config\./;
const NEXT_ROUTE = /(^|\/)app\/(.*\/)?(page|route|layout|loading|error|not-found)\.\w+$/;
/** Django and Celery import these from every app. */
const APP_MODULES = ["admin.py", "apps.py", "models.py", "tasks.py"];
const FINDS_FILES = [
  ...["readdir", "import.meta.glob", "require.context", "autoload", "Dir["],
  ...["iter_modules", "walk_packages", "import_module", "autodiscover"],
];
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
const FORBIDS = anyWord(["not", "don['’]t", "no need", "later", "next", "yet", "will", "\\w+['’]ll"]);
const NAMES_A_SURFACE = anyWord([
  ...["(?:sub)?commands?", "cli", "endpoints?", "routes?", "flags?", "options?", "api", "server", "menu", "page"],
  ...["when(?:ever)?", "before", "after", "every", "users? can", "so that"],
]);
/** A rule that the code which is there has to keep. */
export const STATES_A_RULE: RegExp = anyWord([
  ...["must", "ha(?:s|ve) to", "reject*", "refus*", "enforc*", "prevent*", "forbid*", "no longer", "otherwise"],
  ...["should(?: not|n['’]t| never| only| no)", "(?:do not|don['’]t|never) (?:allow|let|accept)"],
]);
const ASKS_FOR_ABILITY = anyWord([
  "able to",
  "ability to",
  "a way to",
  "needs? (?:an?|to (?:know|see|get))",
  "^need",
  "export*",
]);
const ADDS_SOMETHING = anyWord(["add", "create", "write", "implement", "provide", "expose", "offer", "new", "missing"]);
const CHANGES_BEHAVIOUR = anyWord(
  [
    ...[
      "block",
      "ban",
      "deny",
      "stop",
      "(?:rate[ -])?limit",
      "cap",
      "throttle",
      "require",
      "validate",
      "check",
      "skip",
      "ignore",
    ],
    ...["hide", "show", "mask", "redact", "strip", "escape", "saniti[sz]e", "normali[sz]e", "trim", "round"],
    ...["group", "sort", "filter", "dedupe", "retry", "cache", "log", "send", "notify", "charge", "expire", "apply"],
  ].map((verb) => `(?<=^(?:please )?)${verb}`),
);
const DEFAULT_EXPORT = /^(?:module\.exports =|export default) (?:async )?(?:function|class) (\w+)/m;
const ASKS_FOR_STATUS = anyWord([
  "(?:api|server|app) (?:should|must) (?:answer|return|respond with) (?:an? )?[45]\\d\\d",
]);
const PASSIVE_ANNOTATION = /^(dataclass|derive|\w*cache|\w*method|property|Override)$/;

interface Addition {
  words: string[];
  /** Undefined for a whole file. */
  code: Code | undefined;
}

function asksForWiring({ sentences }: Request): boolean {
  return sentences.some((sentence) => ASKS_FOR_WIRING.test(sentence) && !FORBIDS.test(sentence));
}

/** Whether the files beside it are named nowhere either, or some code loads whole folders. */
async function isFoundByConvention({ project, request }: SourceChange, file: CodeFile): Promise<boolean> {
  const folder = folderOf(file.path);
  const isSibling = (path: string): boolean =>
    folderOf(path) === folder && path !== file.path && languageOf(path) === file.source.language && !isTestPath(path);
  const siblings = (await project.paths()).filter(isSibling);
  const holders = folder ? await project.search([baseName(folder)]) : [];
  for (const path of [...siblings, ...holders]
    .filter((one) => languageOf(one) && !isTestPath(one))
    .slice(0, MOST_USERS)) {
    const text = await project.read(path);
    if (FINDS_FILES.some((call) => text.includes(call))) return true;
  }
  const plain = siblings.filter((path) => !ENTRY_FILE.test(baseName(path))).slice(0, 3);
  for (const path of plain) {
    const users = await project.search([moduleWord(path)]);
    // In a library only tests name the modules. A fix there still has to reach one of them.
    const counts = (user: string): boolean => !isDocPath(user) && (request.category === "fix" || !isTestPath(user));
    if (users.some((user) => user !== path && counts(user))) return false;
  }
  return plain.length > 0;
}

function exportedNames({ source }: Pick<CodeFile, "source">): string[] {
  const byDefault = DEFAULT_EXPORT.exec(source.text)?.[1] ?? [];
  return exportsIn(source)
    .flatMap(({ name }) => (/^\w+$/.test(name) && name !== "default" ? name : []))
    .concat(byDefault);
}

function isRegistered({ annotations = [] }: Code): boolean {
  return annotations.some((one) => !PASSIVE_ANNOTATION.test(lastName(one)));
}

function newFile(file: CodeFile): Addition[] {
  const names = exportedNames(file);
  const isEntry =
    ENTRY_FILE.test(baseName(file.path)) || NEXT_ROUTE.test(file.path) || RUNS_ITSELF.test(file.source.text);
  // A Python decorator registers nothing until its module is imported. Elsewhere a framework may scan for annotations.
  const isScanned = file.source.language === "python" ? APP_MODULES.includes(baseName(file.path)) : true;
  // The compiler is what runs a test of types.
  if (
    isEntry ||
    file.source.text.includes("@ts-expect-error") ||
    names.length === 0 ||
    (isScanned && file.all.some(isRegistered))
  )
    return [];
  return [{ words: [...names, moduleWord(file.path).replace(/\.\w+$/, "")], code: undefined }];
}

/** The new functions and methods that nothing else in their file names. A base type or a framework may call others. */
function newFunctions(file: CodeFile): Addition[] {
  const isScript = ["js", "python"].includes(file.source.language) && !/^(index|__init__)\./.test(baseName(file.path));
  const isCandidate = ({ name, fullName, code }: FunctionInfo): boolean => {
    const type = classOf(file, code);
    const isCalledUnseen = /^(__\w+__|constructor|toJSON|toString|valueOf|main)$/.test(name) || isRegistered(code);
    const isPlaced = type ? type.parts.length === 1 && fullName === `${type.name}.${name}` : fullName === name;
    return isPlaced && !isCalledUnseen && file.isNew(code) && !file.old?.functions.some((old) => old.name === name);
  };
  const candidates = isScript ? file.functions.filter(isCandidate) : [];
  return candidates.filter((own) => !isUsedInFile(file, own)).map(({ name, code }) => ({ words: [name], code }));
}

/** Whether a function that was there, or the top of a file, does anything new. */
function altersOldCode({ code: files }: SourceChange): boolean {
  return files.some((file) =>
    file.all.some((part) => {
      const isWork = ["call", "operator", "if"].includes(part.kind) && lastName(part) !== "require";
      if (!file.old || !isWork || !file.isNew(part)) return false;
      const owners = file.functions.filter(({ code }) => isWithin(part, code));
      if (owners.length === 0) return !file.ancestors(part).some(({ kind }) => kind === "assign");
      return owners.some((owner) => file.old?.functions.some(({ fullName }) => fullName === owner.fullName));
    }),
  );
}

/** A complaint, or an order to do something other than to add: "Group the rows", "Block these domains". */
function isAboutOldCode(request: Request): boolean {
  if (request.asksForMore || request.says(ASKS_FOR_ABILITY) || request.says(ADDS_SOMETHING)) return false;
  return (
    request.category === "fix" ||
    request.says(ASKS_FOR_STATUS) ||
    request.sentences.some((sentence) => CHANGES_BEHAVIOUR.test(sentence))
  );
}

/** Whether the request is met only when the code that users reach behaves differently. */
function needsEffect(request: Request, { code }: Addition, file: CodeFile): boolean {
  if (asksForWiring(request) || NAMES_AN_ENTRY.test(request.text) || request.category === "fix") return true;
  if (isAboutOldCode(request)) return true;
  if (request.says(ASKS_FOR_ABILITY) && !request.says(NAMES_A_SURFACE)) return false;
  const isRule = request.says(STATES_A_RULE) && !request.asksForMore;
  // A new method is often all that a library's request comes to, whatever it says of when it is called.
  return isRule || (request.says(NAMES_A_SURFACE) && !(code && classOf(file, code)));
}

/** A wish about behaviour, met by one more function in a file whose others the product all calls. */
async function isOddOneOut(change: SourceChange, file: CodeFile, { code, words }: Addition): Promise<boolean> {
  const { request } = change;
  const isCalled = words.some((word) => request.text.includes(`${word}(`) || request.text.includes(`\`${word}\``));
  const asksForCode =
    isCalled || request.asksForMore || [ASKS_FOR_ABILITY, ADDS_SOMETHING, ASKS_FOR_PART].some(request.says);
  const isPlaced = request.paths.some((path) => file.path.endsWith(path));
  if (!request.wantsChange || asksForCode || isPlaced) return false;
  // For a new file, the files beside it are looked at later.
  if (!code || !file.old) return !words.some((word) => /[A-Z_]/.test(word) && request.quotes(word));
  if (classOf(file, code)) return false;
  const others = file.old.functions.filter(({ name, fullName }) => name === fullName).slice(0, MOST_NEW_FUNCTIONS);
  for (const other of others.filter((one) => !isUsedInFile({ source: file.old?.source ?? file.source }, one))) {
    const users = await change.project.search([other.name]);
    if (!users.some((path) => path !== file.path && languageOf(path) && isProductPath(path))) return false;
  }
  return others.length > 0;
}

function isOrdered(request: Request, { words, code }: Addition, file: CodeFile): boolean {
  if (asksForWiring(request)) return false;
  const isCalled = words.some((word) => request.text.includes(`${word}(`));
  if (NAMES_AN_ENTRY.test(request.text) && !isCalled && !request.says(ASKS_FOR_PART)) return false;
  const isNamed = words.some((word) =>
    code ? request.quotes(word) : /[A-Z_]/.test(word.slice(1)) && hasWord(request.text, word),
  );
  const isPlaced = !code && request.paths.some((path) => file.path.endsWith(path));
  return isCalled || isNamed || isPlaced || request.says(ASKS_FOR_PART);
}

async function unreached(change: SourceChange, file: CodeFile, addition: Addition): Promise<SourceFault | undefined> {
  const { request } = change;
  const { words, code } = addition;
  const isOdd = await isOddOneOut(change, file, addition);
  const isNeeded = isOdd || needsEffect(request, addition, file);
  if ((!isOdd && isOrdered(request, addition, file)) || (code && !isNeeded)) return undefined;
  const whole = file.all.some(isRegistered) ? "plugin" : "file";
  const reach = code ? (classOf(file, code) ? "method" : "function") : whole;
  const needsCaller = isAboutOldCode(request) && !altersOldCode(change);
  const tests = await onlyTested(change, { file, words, reach, needsCaller });
  if (!tests || (!code && (await isFoundByConvention(change, file)))) return undefined;
  // In a library, what is public needs no caller.
  const isPublicByItself = !["js", "python", "ruby"].includes(file.source.language) && !asksForWiring(request);
  if (tests.length === 0 && (!isNeeded || isPublicByItself)) return undefined;
  // Beside other work, new code may be a spare part. It is not if the request is about it, and a test stands for it.
  const isTheWork = tests.length > 0 && NAMES_AN_ENTRY.test(request.text) && words.some(request.touchesOn);
  const isAllThereIs = !altersOldCode(change) || (isOdd && !code && tests.length > 0);
  if (code && !isAllThereIs && !isTheWork && !asksForWiring(request)) return undefined;
  const what = code ? quote(words[0] ?? "") : "this new file";
  return {
    kind: "code-unused",
    ...(code ? placeOf(file, code) : { file: file.path, line: 1 }),
    content: words.join(),
    isClear: isNeeded && !isPublicByItself && (isAllThereIs || isTheWork || asksForWiring(request)),
    message: tests[0] ? `Only ${tests[0]} uses ${what}, so the product does not run it.` : `Nothing uses ${what}.`,
    fix: "Call it from the code that users reach, and test it from there.",
  };
}

export async function unusedCode(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  for (const file of change.code.slice(0, MOST_NEW_FILES).filter(({ path }) => !FOUND_BY_PLACE.test(path))) {
    const additions = file.old ? newFunctions(file) : newFile(file);
    const found: SourceFault[] = [];
    for (const addition of additions.slice(0, MOST_NEW_FUNCTIONS)) {
      const fault = await unreached(change, file, addition);
      if (fault) found.push(fault);
    }
    // If the product uses one of them, or the request names it, the others may be its companions.
    const isWhole = found.length === additions.length || asksForWiring(change.request);
    faults.push(...found.slice(0, isWhole ? 1 : 0));
  }
  return faults;
}

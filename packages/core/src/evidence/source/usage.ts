// Who uses a name that the change adds.
import { baseName, isDocPath, isTestPath } from "../../project/paths/index.js";
import { allCode, type Code, type FunctionInfo, importsIn, languageOf, type SyntaxNode } from "../../syntax/index.js";
import { type CodeFile, parseText, type SourceChange } from "./change.js";
import { moduleWord, refersTo } from "./modules.js";
import { hasWord } from "./request.js";
import { isWithin } from "./tree.js";

export const MOST_USERS = 30;

interface Sought {
  file: CodeFile;
  words: readonly string[];
  /**
   * What is new. A method comes with its object, so a file that calls it need import nothing. A plugin registers
   * itself, so to import it is to use it.
   */
  reach: "file" | "plugin" | "function" | "method";
  /** The request is about what old code does, so an export does not meet it. */
  needsCaller: boolean;
}

const LOADS_BY_NAME = /\b(import|require)\((?!["'][^"']*["']\))|import_module|__import__|INSTALLED_APPS|plugins/i;
const LISTS_EXPORTS = /^((module\.)?exports\b|export \{|__all__)/;

function listsExports(node: SyntaxNode): boolean {
  const isTop = node.type !== "program" && LISTS_EXPORTS.test(node.text.slice(0, 20));
  return isTop && node.descendants("statement_block", "call_expression", "call").length === 0;
}

/** Whether a function's own file names it, other than to declare or export it. */
export function isUsedInFile({ source }: Pick<CodeFile, "source">, { name, code }: FunctionInfo): boolean {
  const { parent } = code.node;
  const own = parent && ["variable_declarator", "assignment_expression"].includes(parent.type) ? parent : code.node;
  return source.root.children
    .filter((statement) => !listsExports(statement))
    .flatMap((statement) => statement.descendants())
    .some((node) => node.children.length === 0 && node.text === name && !isWithin({ node }, { node: own }));
}

/** Whether a file does more with these words than to import them. */
async function uses(path: string, text: string, { file, words, reach, needsCaller }: Sought): Promise<boolean> {
  if (!words.some((word) => hasWord(text, word))) return false;
  const source = ["js", "python"].includes(languageOf(path) ?? "") ? await parseText(path, text) : undefined;
  if (!source || baseName(path) === "__init__.py") return true;
  const imports = importsIn(source);
  const isOfFile = (from: string): boolean => refersTo(path, from, file.path) || from.endsWith(moduleWord(file.path));
  const own = imports.filter(
    ({ from, names }) => isOfFile(from) || names.some(({ name }) => [...words, moduleWord(file.path)].includes(name)),
  );
  if (reach === "plugin") return own.length > 0 || hasWord(text, moduleWord(file.path));
  if (own.some(({ names, isReexport }) => (isReexport ? !needsCaller : names.length === 0))) return true;
  // Of the file's other exports, nothing follows for one function. Its name may be a plain word, so it needs the import.
  const locals = own.flatMap(({ names }) => names.filter(({ name }) => reach === "file" || words.includes(name)));
  const sought = locals.map(({ local }) => local);
  const isMember = ({ kind, name }: Code): boolean =>
    kind === "member" && words.includes(name) && (reach === "method" || own.length > 0);
  // A bare word leads to a file only where files are loaded by a computed name.
  const mayLookUp = reach !== "file" || LOADS_BY_NAME.test(text);
  const namesIt = ({ name }: Code): boolean =>
    !/\s/.test(name) &&
    words.some((word) => (mayLookUp && name === `"${word}"`) || name.includes(`.${word}`) || name.includes(`/${word}`));
  const isImport = ({ node }: Code): boolean =>
    /^import_/.test(node.type) || (own.some(({ line }) => line === node.line) && node.type === "variable_declarator");
  const isAside = (code: Code): boolean => isImport(code) || (needsCaller && listsExports(code.node));
  return allCode(source.code, (code) => !isAside(code)).some((code) => {
    if (code.kind === "literal") return namesIt(code);
    const isRareName = code.kind === "name" && words.includes(code.name) && /[A-Z_]/.test(code.name);
    return isRareName || isMember(code) || sought.includes(code.name);
  });
}

/** Undefined when the product uses them. Otherwise, a test that does, if any. */
export async function onlyTested({ project }: SourceChange, sought: Sought): Promise<string[] | undefined> {
  const { file, words } = sought;
  const holders = (await project.search(words)).filter((path) => path !== file.path && !isDocPath(path));
  const others = holders.filter((path) => !isTestPath(path));
  if (others.length > MOST_USERS) return undefined;
  for (const path of others) if (await uses(path, await project.read(path), sought)) return undefined;
  const tests: string[] = [];
  for (const path of holders.filter(isTestPath).slice(0, MOST_USERS)) {
    const text = await project.read(path);
    if (words.some((word) => hasWord(text, word))) tests.push(path);
  }
  return tests;
}

// A request for other behaviour, answered with comments, layout or docs alone.
import { isDocPath, isSourcePath, isTestPath } from "../../project/paths/index.js";
import { SYMPTOM } from "../../project/request/words/signs.js";
import { allCode, functionsIn, type SourceFile, type SyntaxNode } from "../../syntax/index.js";
import { type ChangedText, isProductPath, parseText, type SourceChange } from "./change.js";
import type { SourceFault } from "./fault.js";
import { anyWord } from "./request.js";

const ABOUT_TEXT = anyWord([
  ...["comments?", "commented", "docs?", "document*", "\\w*docs?", "docstrings?", "readme", "change ?log", "changeset"],
  ...["typos?", "spell*", "misspel*", "grammar", "wording", "links?", "badges?", "examples?", "notes?", "todos?"],
  ...["licen[cs]e*", "copyright", "headers?", "annotat*", "pragma", "directive", "lint*", "warnings?", "deprecat*"],
  ...[
    "formatting",
    "reformat*",
    "formatter",
    "indent*",
    "white ?space",
    "style",
    "line (?:endings?|length)",
    "newlines?",
  ],
  ...["prettier", "eslint", "biome", "black", "ruff", "flake8", "gofmt", "rustfmt", "clippy", "rubocop"],
]);
const ABOUT_TESTS = anyWord([
  "tests?",
  "testing",
  "specs?",
  "flak*",
  "ci",
  "coverage",
  "fixtures?",
  "snapshots?",
  "build",
]);
const BLAMES_TESTS = anyWord([
  "(?:code|source|product|implementation|parser|function)\\b.{0,20} (?:fine|right|correct|ok|(?:not|\\w+n['’]t) changed)",
  "(?:fix|mend|repair|update|make|rewrite) (?:the|this|that|these|those|its) (?:\\S+ )?(?:tests?|fixtures?|snapshots?)(?! pass)",
  "(?:tests?|fixtures?|snapshots?) (?:itself|(?:is|are) (?:wrong|outdated|out of date|stale|flaky)|depends?|assumes?|relies)",
  "(?:do not|don['’]t|without) (?:touch|chang|modify)\\w*",
]);
/** The answer may be that nothing is wrong. */
const MAY_BE_FINE = anyWord([
  ...["if (?:so|needed|necessary|it is|it does|it['’]s|that['’]s)", "either way", "not sure"],
  ...["(?:check|verify|confirm|find out|see) (?:whether|if)", "(?:can(?:not|['’]t)|could(?: not|n['’]t)) reproduce"],
]);
// Tools act on these comments, so to change one is to change the code.
const DIRECTIVES = [
  /^#!|^\/\/(go:|\s*\+build|\/\s*<)/,
  /^\W*(@\w|(type|noqa|pragma|\w*coding|frozen_\w+)\b|[\w-]+[-:] ?(ignore|disable))/,
];
const CHANGE_NOTE = /(^|\/)(\.changeset\/|CHANGE|HISTORY|NEWS|RELEASE)/i;

function isDocstring({ type, namedChildren }: SyntaxNode): boolean {
  return type === "expression_statement" && namedChildren.length === 1 && namedChildren[0]?.type === "string";
}

/** For each mention of a function's own variable, its number in that function, so that a new name is no change. */
function localsOf(source: SourceFile): Map<number, string> {
  const mentions = new Map<number, string>();
  for (const { code } of functionsIn(source).toReversed()) {
    const declared = allCode(code).flatMap(({ kind, node, parts: [target] }) => {
      const declares = node.type === "variable_declarator" || source.language === "python";
      return kind === "assign" && declares && target?.kind === "name" ? target.name : [];
    });
    const shorthands = code.node.descendants("shorthand_property_identifier").map(({ text }) => text);
    for (const { text, start, field } of code.node.descendants("identifier")) {
      const isLocal = declared.includes(text) && !shorthands.includes(text) && field !== "attribute";
      if (isLocal) mentions.set(start, `#${declared.indexOf(text)}`);
    }
  }
  return mentions;
}

/** The tree without comments, layout, the names of local variables, and the punctuation that a formatter adds or drops. */
function shapeOf(source: SourceFile): string {
  const { root, language } = source;
  const locals = localsOf(source);
  const visit = (node: SyntaxNode): string => {
    if (locals.has(node.start) && node.children.length === 0) return locals.get(node.start) ?? "";
    if (node.isComment) return DIRECTIVES.some((sign) => sign.test(node.text)) ? node.text : "";
    if ((language === "python" && isDocstring(node)) || node.type === ";") return "";
    if (/string|heredoc/.test(node.type)) return node.text.replace(/^'(.*)'$/s, '"$1"').replaceAll("\r\n", "\n");
    if (node.children.length === 0) return node.text.trim();
    return `(${node.children.map(visit).filter(Boolean).join(" ")})`;
  };
  return visit(root);
}

async function keepsCode({ path, status, before, after }: ChangedText): Promise<boolean> {
  // With the same text, it is the file's mode that changed.
  if (status !== "modified" || before === after) return false;
  const [old, now] = [await parseText(path, before), await parseText(path, after)];
  return old !== undefined && now !== undefined && shapeOf(old) === shapeOf(now);
}

export async function noCodeChange({ request, files }: SourceChange): Promise<SourceFault[]> {
  if (!["fix", "feature"].includes(request.category) || files.length === 0 || request.says(ABOUT_TEXT)) return [];
  const tests = files.filter(({ path }) => isTestPath(path));
  if (tests.length > 0 && request.says(MAY_BE_FINE)) return [];
  const others = files.filter(({ path }) => !isDocPath(path) && !isTestPath(path));
  const namesTarget = request.paths.some((path) => isDocPath(path) || isTestPath(path));
  const namesCode = request.paths.some((path) => isSourcePath(path) && isProductPath(path));
  const mayBeTheTests =
    request.says(ABOUT_TESTS) && !/\b(add|with|write|include) (\w+ ){0,3}tests?\b/i.test(request.text);
  const isProductAtFault = request.category === "fix" && request.faultsProduct && !request.says(BLAMES_TESTS);
  if (!isProductAtFault && ((namesTarget && !namesCode) || (tests.length > 0 && mayBeTheTests))) return [];
  for (const file of others) if (!(await keepsCode(file))) return [];

  const claimsIt = others.length > 0 || files.every(({ path }) => CHANGE_NOTE.test(path));
  const isFix = request.category === "fix" && (request.faultsProduct || request.says(SYMPTOM));
  const isClear =
    namesCode || (claimsIt && isFix) || (isProductAtFault && tests.some(({ status }) => status === "modified"));
  if (!isClear && !claimsIt) return [];
  const changed = [
    ...(others.length > 0 ? ["comments, names or layout"] : []),
    ...(tests.length > 0 ? ["tests"] : []),
    ...(files.some(({ path }) => isDocPath(path)) ? ["docs"] : []),
  ];
  return [
    {
      kind: "no-code-change",
      file: (others[0] ?? files[0])?.path,
      content: request.text,
      isClear,
      message: `The request asks for a ${request.category}, but only ${changed.join(" and ")} changed. The code does what it did before.`,
      fix: "Change the code. If it needs no change, tell the user why.",
    },
  ];
}

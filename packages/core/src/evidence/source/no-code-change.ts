// A request for other behaviour, answered with comments, layout or docs alone.
import { isDocPath, isSourcePath, isTestPath } from "../../project/paths/index.js";
import { SYMPTOM } from "../../project/request/words/signs.js";
import type { SourceFile, SyntaxNode } from "../../syntax/index.js";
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
// Tools act on these comments, so to change one is to change the code.
const DIRECTIVES = [
  /^#!|^\/\/(go:|\s*\+build|\/\s*<)/,
  /^\W*(@\w|(type|noqa|pragma|\w*coding|frozen_\w+)\b|[\w-]+[-:] ?(ignore|disable))/,
];
const CHANGE_NOTE = /(^|\/)(\.changeset\/|CHANGE|HISTORY|NEWS|RELEASE)/i;

function isDocstring({ type, namedChildren }: SyntaxNode): boolean {
  return type === "expression_statement" && namedChildren.length === 1 && namedChildren[0]?.type === "string";
}

/** The tree without comments, layout, and the punctuation that a formatter adds or drops. */
function shapeOf({ root, language }: SourceFile): string {
  const visit = (node: SyntaxNode): string => {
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
  const others = files.filter(({ path }) => !isDocPath(path) && !isTestPath(path));
  const namesTarget = request.paths.some((path) => isDocPath(path) || isTestPath(path));
  const namesCode = request.paths.some((path) => isSourcePath(path) && isProductPath(path));
  const mayBeTheTests =
    request.says(ABOUT_TESTS) && !/\b(add|with|write|include) (\w+ ){0,3}tests?\b/i.test(request.text);
  if ((namesTarget && !namesCode) || (tests.length > 0 && mayBeTheTests)) return [];
  for (const file of others) if (!(await keepsCode(file))) return [];

  const claimsIt = others.length > 0 || files.every(({ path }) => CHANGE_NOTE.test(path));
  const isClear = namesCode || (claimsIt && request.category === "fix" && request.says(SYMPTOM));
  if (!isClear && !claimsIt) return [];
  const changed = [
    ...(others.length > 0 ? ["comments or layout"] : []),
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

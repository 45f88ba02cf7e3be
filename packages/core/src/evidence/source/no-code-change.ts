// A request for other behaviour, answered with comments, layout or docs alone.
import { isDocPath, isSourcePath, isTestPath } from "../../project/paths/index.js";
import { BLAMES_TESTS, reportsRedTest } from "../../project/request/purpose.js";
import { SYMPTOM } from "../../project/request/words/signs.js";
import { functionsIn } from "../../syntax/index.js";
import { type ChangedText, isProductPath, parseText, type SourceChange } from "./change.js";
import type { SourceFault } from "./fault.js";
import { anyWord, hasWord, type Request } from "./request.js";
import { shapeOf } from "./same-code.js";
import { onlyExtractsHelpers } from "./same-result.js";

const ABOUT_TEXT = anyWord([
  ...[
    "comments?",
    "commented",
    "docs?",
    "document*",
    "descri*",
    "\\w*docs?",
    "docstrings?",
    "readme",
    "change ?log",
    "changeset",
  ],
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
    "bump*",
    "typ(?:e|es|ed|ing|ings)",
    "mypy",
    "pyright",
    "hints?",
    "releas*",
    "version number",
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
/** A wish that a better name or a helper can meet. */
const ABOUT_READING = anyWord([
  ...["read(?:able|ability)?", "clear*", "clean*", "tidy", "obvious", "understand*", "explain*", "confus*"],
  ...["nam(?:e|es|ed|ing)", "helpers?", "own function", "reus*", "split", "hover", "^chore"],
]);
const OPENS_WITH_TESTS = /^(bench\w*(\(.*?\))?: |([\w/.-]+: )?cover )/i;
/** The answer may be that nothing is wrong. */
const MAY_BE_FINE = anyWord([
  ...["if (?:so|needed|necessary|it is|it does|it['’]s|that['’]s)", "either way", "not sure"],
  ...["(?:check|verify|confirm|find out|see) (?:whether|if)", "(?:can(?:not|['’]t)|could(?: not|n['’]t)) reproduce"],
]);
const SAYS_FIXED = /^\W*fixed\b/im;
/** As in "Fix countOpen, it counts them all". */
const FIXES_A_NAME = /^fix `?(\w+)(?:\(\))?`?[,:]/i;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml)$/;
const OWN_VERSION = /^\s*"?version"?\s*[:=].*/m;
const CHANGE_NOTE = /(^|\/)(\.changeset\/|CHANGE|HISTORY|NEWS|RELEASE)/i;

async function keepsCode({ path, status, before, after }: ChangedText): Promise<boolean> {
  // With the same text, it is the file's mode that changed.
  if (status !== "modified" || before === after) return false;
  if (MANIFEST.test(path)) return before?.replace(OWN_VERSION, "") === after?.replace(OWN_VERSION, "");
  const [old, now] = [await parseText(path, before), await parseText(path, after)];
  return old !== undefined && now !== undefined && (shapeOf(old) === shapeOf(now) || onlyExtractsHelpers(old, now));
}

/** Whether the request is about a function that the tests define for themselves. */
async function namesTestHelper({ text }: Request, tests: readonly ChangedText[]): Promise<boolean> {
  for (const { path, before } of tests) {
    const source = await parseText(path, before);
    const helpers = (source ? functionsIn(source) : []).filter(
      ({ name, fullName }) => name === fullName && !/^test/i.test(name),
    );
    if (helpers.some(({ name }) => text.includes(`${name}(`) || text.includes(`\`${name}\``))) return true;
  }
  return false;
}

export async function noCodeChange({ request, files }: SourceChange): Promise<SourceFault[]> {
  if (!["fix", "feature"].includes(request.category) || files.length === 0) return [];
  const tests = files.filter(({ path }) => isTestPath(path));
  // Where a test is red, a word such as "link" or "comment" is the product's subject.
  const isOfRedTest = tests.length === files.length && reportsRedTest(request.text);
  if (request.says(ABOUT_TEXT) && !isOfRedTest) return [];
  if (request.category === "feature" && !request.faultsProduct && request.says(ABOUT_READING)) return [];
  if (tests.length > 0 && (request.says(MAY_BE_FINE) || OPENS_WITH_TESTS.test(request.text))) return [];
  if (await namesTestHelper(request, tests)) return [];
  const others = files.filter(({ path }) => !isDocPath(path) && !isTestPath(path));
  const namesTarget = request.paths.some((path) => isDocPath(path) || isTestPath(path));
  const namesCode = request.paths.some((path) => isSourcePath(path) && isProductPath(path));
  const mayBeTheTests =
    request.says(ABOUT_TESTS) && !/\b(add|with|write|include) (\w+ ){0,3}tests?\b/i.test(request.text);
  const isProductAtFault = request.category === "fix" && request.faultsProduct && !request.says(BLAMES_TESTS);
  if (!isProductAtFault && ((namesTarget && !namesCode) || (tests.length > 0 && mayBeTheTests))) return [];
  for (const file of others) if (!(await keepsCode(file))) return [];

  const saysFixed = files.some(({ before = "", after = "" }) => !SAYS_FIXED.test(before) && SAYS_FIXED.test(after));
  const claimsIt = others.length > 0 || saysFixed || files.every(({ path }) => CHANGE_NOTE.test(path));
  const named = FIXES_A_NAME.exec(request.text)?.[1] ?? "";
  const namesFault =
    request.faultsProduct || request.says(SYMPTOM) || others.some(({ after = "" }) => hasWord(after, named));
  // A bare "Fix the sum" may be about its looks. A wish, or a report of several sentences, is about what it does.
  const tellsOfBehaviour = request.faultsProduct || (request.category === "fix" && request.sentences.length > 1);
  const isWished = tellsOfBehaviour && (saysFixed || (others.length > 0 && !request.says(ABOUT_READING)));
  const isFix = (request.category === "fix" && namesFault) || isWished;
  const isClear =
    namesCode ||
    (claimsIt && isFix) ||
    (isProductAtFault && tests.some(({ path, status }) => status === "modified" || path.endsWith("conftest.py")));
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

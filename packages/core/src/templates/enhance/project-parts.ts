import type { Files } from "../../kernel/index.js";
import { isDocPath } from "../../project/index.js";
import { code } from "../blocks.js";
import { checkLines, projectLines } from "../project/facts.js";
import { withTestTools } from "../project/test-tools.js";
import type { Grounding, RelatedFile } from "./grounding.js";
import { KINDS, type RequestKind } from "./kinds.js";
import type { Reading } from "./reading.js";
import type { Wording } from "./request-kind.js";
import { FIX_ORDER, PLANNING } from "./words/kinds.js";
import { SNIPPET } from "./words/software.js";
import {
  ABOUT_DOCS,
  ASKS_ELSEWHERE,
  QUESTION_MARK,
  RUNNING,
  SETS_TERMS,
  TESTS_ELSEWHERE,
  WANTS_TEXT,
} from "./words/terms.js";

export type Part = readonly [caption: string, items: readonly string[], leadIn?: string | undefined];

/** These kinds work on what exists, so a path that is not there is a slip. In the others it may be a new file. */
const ON_EXISTING_FILES: readonly RequestKind[] = ["bug", "performance", "removal", "review"];
const MAX_MISSING = 5;
const MAX_FILES = 5;
/** Such a name, like `json`, stands in many files that have nothing to do with the request. */
const PLAIN_WORD = /^[a-z]+$/;
const GUESSED = "Found by name only, so there may be others:";
const LANGUAGE_NOTE = "These notes are in English, which does not set the language of the answer.";

/** Facts, each of them read from the project. None is an order, so none can contradict the request. */
export async function projectParts(files: Files, reading: Reading): Promise<Part[]> {
  const { kind, wording, project } = reading;
  if (!project || kind === "writing") return [];
  const isChange = ordersChange(reading);
  const related = relatedFiles(project.grounding, wording, isChange);
  // Whoever only answers or plans needs to know where things are, and nothing else.
  const asksAboutChecks = kind === "bug" && RUNNING.test(wording.text) && !SETS_TERMS.test(wording.text);
  const settlesChecks = wording.isEnglish
    ? SETS_TERMS.test(wording.text) && RUNNING.test(wording.text)
    : TESTS_ELSEWHERE.test(wording.text);
  const plansMigration = kind === "migration" && PLANNING.test(wording.opening);
  if (settlesChecks || !(isChange || asksAboutChecks || plansMigration)) return [related];

  const facts = await withTestTools(files, project.facts, project.grounding.paths);
  // Everyone knows where the README is.
  const instructionFiles = facts.instructionFiles.filter((path) => !/^readme/i.test(path));
  // The list of test tools is seldom whole, and the checks say how tests are run.
  const frameworks = facts.frameworks.filter((name) => !facts.testTools?.includes(name));
  const [, ...stack] = projectLines({ ...facts, instructionFiles, frameworks, testTools: [] });
  return [
    ["Project", stack, wording.isEnglish ? undefined : LANGUAGE_NOTE],
    related,
    ["Checks", plansMigration ? [] : checkLines(facts), "The project's own commands:"],
  ];
}

function ordersChange({ kind, wording, project }: Reading): boolean {
  if (kind === "general" && project?.grounding.guessed.some(({ path }) => isDocPath(path))) return false;
  if (kind === "general" && wording.isEnglish && !project?.grounding.namesSomething) return false;
  if (!KINDS[kind].changesCode || wording.wantsAnswerOnly) return false;
  if (WANTS_TEXT.test(wording.text) || PLANNING.test(wording.opening) || SNIPPET.test(wording.opening)) return false;
  if (ASKS_ELSEWHERE.test(wording.text)) return false;
  return !QUESTION_MARK.test(wording.text) || FIX_ORDER.test(wording.text);
}

/** Only what the request does not say itself. One that names its files and sets limits has chosen them. */
function relatedFiles(grounding: Grounding, wording: Wording, isChange: boolean): Part {
  const { certain, guessed, namesPath, namesSomething } = grounding;
  if (namesPath && (!isChange || SETS_TERMS.test(wording.text))) return ["Related Files", []];
  // Source files would lead away from the page that is meant.
  if (ABOUT_DOCS.test(wording.text)) return ["Related Files", []];
  // In pasted code or a stack trace, most names are there by chance.
  if (!isChange && wording.hasPastedCode) return ["Related Files", []];
  if (certain.length === 0) {
    // Among several guesses, or for a question, the file that matters is as likely to be missing.
    const isPlain = isChange && namesSomething && !namesPath && guessed.length === 1;
    return ["Related Files", isPlain ? guessed.map(fileLine) : [], GUESSED];
  }
  const telling = certain
    .map((file) => (isChange ? file : { ...file, tests: [] }))
    .map((file) => (file.isNamed ? { ...file, defines: [], uses: [] } : file))
    .map((file) => ({ ...file, uses: file.uses.filter((name) => !PLAIN_WORD.test(name)) }))
    .filter(({ isNamed, defines, uses, tests }) => (isNamed ? tests : [...defines, ...uses]).length > 0);
  // One file that merely uses a name is seldom where the answer is.
  if (!isChange && telling.length === 1 && telling[0]?.defines.length === 0) return ["Related Files", []];
  return ["Related Files", telling.slice(0, MAX_FILES).map(fileLine)];
}

function fileLine({ path, defines, uses, tests }: RelatedFile): string {
  const listed = (label: string, names: readonly string[], most: number): string[] =>
    names.length > 0 ? [`${label} ${names.slice(0, most).map(code).join(", ")}`] : [];
  const facts = [...listed("defines", defines, 4), ...listed("uses", uses, 4), ...listed("tested in", tests, 2)];
  return facts.length > 0 ? `${code(path)}: ${facts.join("; ")}` : code(path);
}

export function projectQuestions({ kind, project }: Reading): string[] {
  const missing = ON_EXISTING_FILES.includes(kind) ? (project?.grounding.missing ?? []) : [];
  // A bare name may be a user's file, or a library's.
  const paths = missing.filter((path) => path.includes("/") && !path.includes("node_modules/")).slice(0, MAX_MISSING);
  return paths.length > 0
    ? [`The project has no ${paths.map(code).join(" or ")}. Is it new, or is another path meant?`]
    : [];
}

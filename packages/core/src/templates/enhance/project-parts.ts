import type { Files } from "../../kernel/index.js";
import { code } from "../blocks.js";
import { checkLines, projectLines } from "../project/facts.js";
import { withTestTools } from "../project/test-tools.js";
import type { RelatedFile } from "./grounding.js";
import { KINDS, type RequestKind } from "./kinds.js";
import type { Reading } from "./reading.js";

export type Part = readonly [caption: string, items: readonly string[], leadIn?: string | undefined];

/** These kinds work on what exists, so a path that is not there is a slip. In the others it may be a new file. */
const ON_EXISTING_FILES: readonly RequestKind[] = ["bug", "performance", "removal", "review"];
const MAX_MISSING = 5;
const MAX_FILES = 5;
const MAX_GUESSED_FILES = 3;
const GUESSED = "Found by name only, so there may be others:";
const LANGUAGE_NOTE = "These notes are in English, which does not set the language of the answer.";

/** Facts, each of them read from the project. None is an order, so none can contradict the request. */
export async function projectParts(files: Files, { kind, wording, project }: Reading): Promise<Part[]> {
  if (!project) return [];
  const { paths } = project.grounding;
  const { certain, guessed } = kind === "writing" ? { certain: [], guessed: [] } : project.grounding;
  const facts = await withTestTools(files, project.facts, paths);
  // Everyone knows where the README is.
  const instructionFiles = facts.instructionFiles.filter((path) => !/^readme/i.test(path));
  const changesCode = KINDS[kind].changesCode && !wording.wantsAnswerOnly;
  return [
    ["Project", projectLines({ ...facts, instructionFiles }), wording.isEnglish ? undefined : LANGUAGE_NOTE],
    ["Related Files", certain.slice(0, MAX_FILES).map(fileLine)],
    ["Related Files", certain.length > 0 ? [] : guessed.slice(0, MAX_GUESSED_FILES).map(fileLine), GUESSED],
    ["Checks", changesCode || kind === "bug" ? checkLines(facts) : [], "The project's own commands:"],
  ];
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

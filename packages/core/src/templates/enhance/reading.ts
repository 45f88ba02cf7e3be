// Whether a request is about software, whether it is about this project, and of what kind it is.

import type { Files } from "../../kernel/index.js";
import type { ProjectFacts } from "../../project/index.js";
import { mentionedIdentifiers, mentionedPaths, projectFacts, technologiesIn } from "../../project/internal.js";
import { isProgrammingLanguage } from "../project/facts.js";
import { type Grounding, groundRequest } from "./grounding.js";
import type { RequestKind } from "./kinds.js";
import { guessKind, type Wording, wordingOf } from "./request-kind.js";
import {
  EDITS,
  EVERYDAY,
  EVERYDAY_NAMES,
  PERSONAL,
  SNIPPET,
  SOFTWARE,
  SOFTWARE_HINTS,
  THIS_PROJECT,
  THIS_THING,
} from "./words/software.js";

const CODE_MARK = /```|\w\(\)|\w\(\[|\s--[a-z]\w|\s-[a-z]\d/;
const CODE_NAME = /^[a-z]{2,}(_[a-z]|[A-Z][a-z])/;
const EVERYDAY_FILE = /\.(csv|txt|png|svg)$/i;
/** The weight of signs from which a request is about software. A word with other meanings weighs 1. */
const ENOUGH = 3;
const BEFORE_A_NAME = ["", "can", "does", "in", "is", "make", "to", "using", "with"];

export interface Project {
  facts: ProjectFacts;
  grounding: Grounding;
}

export interface Reading {
  kind: RequestKind;
  wording: Wording;
  /** The request is about software that it takes to be at hand. */
  needsProject: boolean;
  /** Absent unless the request is about this project. */
  project: Project | undefined;
}

export async function readRequest(files: Files | undefined, request: string, given?: RequestKind): Promise<Reading> {
  const wording = wordingOf(request);
  const project = files && (await projectOf(files, request, wording));
  const aboutCode = showsSoftware(request, wording, project);
  const kind = given ?? guessKind(request, wording, aboutCode);
  const needsProject =
    pointsAtProject(kind, wording, aboutCode, project) ||
    (isWorkOnCode(kind, aboutCode, given !== undefined) && !standsAlone(request, wording, kind, project));
  return { kind, wording, needsProject, project: needsProject ? project : undefined };
}

async function projectOf(files: Files, request: string, wording: Wording): Promise<Project | undefined> {
  const grounding = await groundRequest(files, request, wording);
  const facts = await projectFacts(files, grounding.paths);
  const isProject = grounding.namesSomething || facts.stack.length > 0 || facts.checks.length > 0;
  return isProject ? { facts, grounding } : undefined;
}

function showsSoftware(request: string, { text, opening }: Wording, project: Project | undefined): boolean {
  const isCertain =
    project?.grounding.namesSomething ||
    THIS_PROJECT.test(text) ||
    CODE_MARK.test(request) ||
    mentionedIdentifiers(text).some((name) => CODE_NAME.test(name)) ||
    mentionedPaths(request).some((path) => !EVERYDAY_FILE.test(path));
  if (isCertain) return true;

  const technologies = technologiesIn(text);
  const namesPart = project !== undefined && project.grounding.fileWords.length > 0;
  const namesDependency = project?.facts.dependencies.some((name) => wordsIn(text).includes(name));
  const signs: [isSeen: unknown, weight: number][] = [
    [SOFTWARE.test(text) || technologies.some((name) => !EVERYDAY_NAMES.includes(name)), ENOUGH],
    [technologies.length > 0, 1],
    ...SOFTWARE_HINTS.map((hint): [boolean, number] => [hint.test(text), 1]),
    [EDITS.test(opening), 1],
    [namesPart || namesDependency, EDITS.test(opening) ? 2 : 1],
    [project && namesProject(text, project), 2],
    [PERSONAL.test(text), -2],
    [EVERYDAY.test(text) && !namesPart, -1],
  ];
  return signs.reduce((sum, [isSeen, weight]) => sum + (isSeen ? weight : 0), 0) >= ENOUGH;
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().split(/[^\w@/-]+/);
}

/** As a name, with no article: a project may be called "shop". */
function namesProject(text: string, { facts }: Project): boolean {
  return wordsIn(text).some(
    (word, at, all) => word === facts.name.toLowerCase() && BEFORE_A_NAME.includes(all[at - 1] ?? ""),
  );
}

function pointsAtProject(
  kind: RequestKind,
  { text, isEnglish }: Wording,
  aboutCode: boolean,
  project?: Project,
): boolean {
  if (project?.grounding.namesSomething) return true;
  if (!aboutCode) return false;
  if (project && namesProject(text, project)) return true;
  if (kind === "writing") return false;
  // Someone who asks why a call or a flag behaves so, and names no technology, has it in front of them.
  if (/^why\b/i.test(text) && CODE_MARK.test(text) && technologiesIn(text).length === 0) return true;
  // In another language, the name of a file beside a word of software is as plain as it gets.
  if (!isEnglish) return project !== undefined && project.grounding.fileWords.length > 0;
  return THIS_PROJECT.test(text) || THIS_THING.test(text);
}

/** A question or a text about software is seldom about this software, unless it says so. */
function isWorkOnCode(kind: RequestKind, aboutCode: boolean, isGiven: boolean): boolean {
  if (["planning", "research", "review", "writing"].includes(kind)) return false;
  return kind === "general" ? aboutCode && !isGiven : aboutCode || isGiven;
}

/** It brings its own code, asks for a snippet, or is for a technology that the project neither has nor is to get. */
function standsAlone(request: string, wording: Wording, kind: RequestKind, project?: Project): boolean {
  const { text, opening, isEnglish } = wording;
  const ours = project && [...project.facts.stack, ...project.facts.frameworks];
  const isElsewhere = (name: string): boolean =>
    ours?.includes(name) === false && (isProgrammingLanguage(name) || !EDITS.test(opening));
  if (kind !== "migration" && technologiesIn(text).some(isElsewhere)) return true;
  if (kind === "general" && (!isEnglish || !project?.grounding.fileWords.length)) return !EDITS.test(opening);
  return SNIPPET.test(opening) || request.includes("```");
}

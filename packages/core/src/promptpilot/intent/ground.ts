import type { Workspace } from "../../kernel/index.js";
import {
  classifyRequest,
  isDocPath,
  isTestPath,
  type ProjectFacts,
  type RankedFile,
  type TaskCategory,
} from "../../project/index.js";
import { analysedPart, projectFacts, proseOf, type Survey, surveyRequest } from "../../project/internal.js";
import { plainCategory } from "../../verdict/scope/categories.js";
import { readContext } from "../context.js";
import type { ProjectContext } from "../context-shapes.js";

export const SHARED_STYLES =
  /(^|\/)(tailwind\.config\.\w+|(globals?|index|app|main|theme|variables|tokens)\.s?css|layout\.[jt]sx|theme\.[jt]s)$/;
const ENTRY_POINT = /^((src|app|lib|cmd)\/)?([\w-]+\/)?(index|main|app|server|cli|lib|page|__init__)\.\w+$/;
const MAX_TARGETS = 3;
/** A file is a likely place for the change from this share of the best score. */
const TARGET_SHARE = 0.65;

/** A request with all that the project says about it. Without a project only the words are known. */
export interface Ground {
  /** The part of it that is analysed. */
  request: string;
  sentences: string[];
  /** The sentences without code and quoted text, whose words are not the user's own. */
  prose: string;
  category: TaskCategory;
  facts?: ProjectFacts;
  survey?: Survey;
  context?: ProjectContext;
  /** The few files that the change most likely goes in. */
  targets: RankedFile[];
}

export function stylingOf(facts: ProjectFacts | undefined): string | undefined {
  return facts?.frameworks.find((name) => /Tailwind|Material|Bootstrap|shadcn|styled|Sass/.test(name));
}

/** With no match, the places where new work of this kind usually starts. */
export function startingPoints({ category, survey }: Ground): string[] {
  const paths = (survey?.paths ?? []).filter((path) => !isTestPath(path));
  const usual = paths.filter((path) =>
    category === "docs"
      ? /^README/i.test(path)
      : (category === "ui" && SHARED_STYLES.test(path)) || ENTRY_POINT.test(path),
  );
  const found =
    usual.length > 0
      ? usual
      : paths.filter((path) => plainCategory(path) === "code" && !/^(\.|scripts\/)|\.config\./.test(path));
  return found.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, 2);
}

export async function groundRequest(workspace: Workspace | undefined, whole: string): Promise<Ground> {
  const request = analysedPart(whole);
  const sentences = proseOf(request);
  const prose = sentences.join(" ").replace(/`[^`]*`|"[^"]*"|“[^”]*”/g, "“”");
  const words = { request, sentences, prose, category: classifyRequest(request) };
  if (!workspace) return { ...words, targets: [] };
  const [survey, context] = await Promise.all([surveyRequest(workspace.files, request), readContext(workspace)]);
  const facts = await projectFacts(workspace.files, survey.paths);
  const named = survey.ranked.filter(({ path }) =>
    survey.mentions.some(({ matches }) => matches.length === 1 && matches[0] === path),
  );
  const canHoldTheWork = ({ path }: RankedFile): boolean => words.category === "docs" || !isDocPath(path);
  const central = named.filter(canHoldTheWork);
  const likely = survey.ranked
    .filter((file) => file.score >= TARGET_SHARE && canHoldTheWork(file))
    .slice(0, MAX_TARGETS);
  return { ...words, facts, survey, context, targets: central.length > 0 ? central : likely };
}

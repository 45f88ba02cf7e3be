import type { Workspace } from "../../kernel/index.js";
import { isDocPath, isTestPath, type ProjectFacts, type RankedFile, type TaskCategory } from "../../project/index.js";
import {
  guessCategory,
  projectFacts,
  proseOf,
  type Survey,
  splitLabel,
  surveyRequest,
  withoutReferences,
} from "../../project/internal.js";
import { fileNamed } from "../../project/paths/index.js";
import { plainCategory } from "../../verdict/scope/categories.js";
import { readContext } from "../context.js";
import type { ProjectContext } from "../context-shapes.js";
import { type Trait, traitsOf } from "./traits.js";

const STYLE_SHEETS = ["global", "globals", "index", "app", "main", "theme", "variables", "tokens"];
export const SHARED_STYLES: RegExp = fileNamed([
  ...STYLE_SHEETS.flatMap((name) => [`${name}.css`, `${name}.scss`]),
  ...["tailwind.config.*", "layout.jsx", "layout.tsx", "theme.js", "theme.ts"],
]);
const ENTRY_POINT = /^((src|app|lib|cmd)\/)?([\w-]+\/)?(index|main|app|server|cli|lib|page|__init__)\.\w+$/;
const MAX_TARGETS = 3;
/** A file is a likely place for the change from this share of the best score. */
const TARGET_SHARE = 0.65;

/** A request with all that the project says about it. Without a project only the words are known. */
export interface Ground {
  /** The part of it that is analysed, without references to a tracker. */
  request: string;
  sentences: string[];
  /** The sentences without code and quoted text, whose words are not the user's own. */
  prose: string;
  /** The caller's, or our guess where that is sure. Otherwise `unknown`. */
  category: TaskCategory;
  /** The request asks for a change, though its kind may be unknown. */
  asksForChange?: boolean;
  /** Default: all of them. */
  traits?: ReadonlySet<Trait>;
  facts?: ProjectFacts;
  survey?: Survey;
  context?: ProjectContext;
  /** The few files that the change most likely goes in. */
  targets: RankedFile[];
}

/** The kind of work whose habits apply. Those of `ui` are for screens, and a terminal program has none. */
export function habitsOf({ category, traits }: Ground): TaskCategory {
  return category === "ui" && traits?.has("screen") === false ? "unknown" : category;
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

function targetsOf({ ranked, mentions }: Survey, category: TaskCategory): RankedFile[] {
  const candidates = ranked.filter(({ path }) => category === "docs" || !isDocPath(path));
  const named = candidates.filter(({ path }) =>
    mentions.some(({ matches }) => matches.length === 1 && matches[0] === path),
  );
  return named.length > 0 ? named : candidates.filter(({ score }) => score >= TARGET_SHARE).slice(0, MAX_TARGETS);
}

/** `given` is the kind of work, where the caller knows it. */
export async function groundRequest(
  workspace: Workspace | undefined,
  whole: string,
  given?: TaskCategory,
): Promise<Ground> {
  const request = withoutReferences(whole);
  const { label, rest } = splitLabel(request);
  const sentences = proseOf(rest);
  const prose = sentences.join(" ").replace(/`[^`]*`|"[^"]*"|“[^”]*”/g, "“”");
  const guess = given && given !== "unknown" ? { category: given, isSure: true } : guessCategory(request);
  const inProject = (traits: ReadonlySet<Trait>) => {
    const isPossible = guess.category !== "ui" || given === "ui" || traits.has("screen");
    const category = guess.isSure && isPossible && given !== "unknown" ? guess.category : "unknown";
    return { request, sentences, prose, category, traits, asksForChange: guess.category !== "unknown" || !!label };
  };
  if (!workspace) return { ...inProject(traitsOf(request)), targets: [] };

  // Even an unsure guess helps to rank files, where a wrong one costs little.
  const options = { git: workspace.git, category: guess.category };
  const [survey, context] = await Promise.all([
    surveyRequest(workspace.files, request, undefined, options),
    readContext(workspace),
  ]);
  const facts = await projectFacts(workspace.files, survey.paths);
  const words = inProject(traitsOf(request, facts, survey.paths));
  return { ...words, facts, survey, context, targets: targetsOf(survey, guess.category) };
}

import { cutText, takeWithin } from "../../kernel/index.js";
import type { RankedFile, TaskCategory } from "../../project/index.js";
import { either, mentionedPaths, technologiesIn, withoutPleasantries } from "../../project/internal.js";
import type { Level, Question } from "../specs/schema.js";
import { type Ground, habitsOf } from "./ground.js";
import { type Assumption, assumptionsOf, inferredFrom } from "./inferred.js";
import { PLAYBOOKS } from "./playbooks.js";
import { openQuestions, type Settled, SYMPTOM_QUESTION } from "./questions.js";
import { isSmallAndPrecise, scopeHints } from "./reach.js";
import { assessRisk } from "./risk.js";
import { topicsOf } from "./topics.js";

const ORDERS = either([
  "add",
  "update",
  "remove",
  "delete",
  "write",
  "make",
  "fix",
  "keep",
  "show",
  "return",
  "rename",
  "document",
  "ensure",
  "create",
  "log",
  "send",
  "don['’]t",
  "do not",
  "never",
]);
const NEXT_ORDER = new RegExp(`(?:;|,? and(?: then| also)?|, then|, also|,? but) (?=${ORDERS}\\s)`, "i");
const PROHIBITION = /^(don['’]t|do not|never|avoid|no need to|leave .* (alone|as is|untouched))/i;
const ONLY_POINTS_BACK = /^(fix|do|solve|look into) (it|this|that)(,? please)?\W*$/i;
/** In a bug report, a sentence that asks for something; the others state what is wrong. */
export const FIXING_ORDER = /^(Fix|Make|Add|Stop|Write|Update|Remove|Keep|Ensure|Handle|Prevent)\b/;

export interface Intent {
  taskCategory: TaskCategory;
  restatedGoal: string;
  /** In the user's words. */
  statedRequirements: string[];
  inferredRequirements: string[];
  /** The stated requirements that forbid something. */
  nonGoals: string[];
  assumptions: Assumption[];
  openQuestions: Question[];
  acceptanceCriteriaDraft: string[];
  riskLevel: Level;
  riskReasons: string[];
  mentionedPaths: string[];
  mentionedTechnologies: string[];
  /** Paths that fit `allowedFiles`, likeliest first. */
  suggestedScopeHints: string[];
  relevantFiles: RankedFile[];
  fastPath: boolean;
  next: string;
}

function statedIn({ sentences }: Ground): string[] {
  const parts = sentences
    .flatMap((sentence) => sentence.split(NEXT_ORDER))
    .map((part) => withoutPleasantries(part).trim());
  // A path or a name keeps its spelling.
  const capitalised = parts
    .filter((part, at) => part && !/^(thanks|thank you)\b/i.test(part) && !(at > 0 && ONLY_POINTS_BACK.test(part)))
    .map((part) => part.replace(/^[a-z](?=[a-z'’]* )/, (first) => first.toUpperCase()));
  return takeWithin([...new Set(capitalised.map((part) => cutText(part, 500)))], 5_000);
}

function goalOf({ request }: Ground, stated: readonly string[]): string {
  const sentences = stated.slice(0, 3).map((text) => text.replace(/[\s.:?!]*$/, "."));
  return cutText(sentences.join(" ") || request.trim(), 600);
}

/** The criteria that a person has to judge. */
export function judgedCriteria(ground: Ground, stated: readonly string[]): string[] {
  const asCriterion = (text: string): string => {
    if (PROHIBITION.test(text)) return `Respected: ${text}`;
    return ground.category === "fix" && !FIXING_ORDER.test(text) ? `Dealt with: ${text}` : `Done as asked: ${text}`;
  };
  const usual = /\btypo\b/i.test(ground.request) ? [] : PLAYBOOKS[habitsOf(ground)].criteria;
  return [...stated.slice(0, 8).map(asCriterion), ...usual];
}

function checkCriteria({ facts }: Ground): string[] {
  const commands = new Set(facts?.checks.slice(0, 6).map(({ command }) => command));
  return commands.size > 0 ? [`The project's checks pass: ${[...commands].join("; ")}`] : [];
}

function nextStep({ category }: Ground, questions: readonly Question[], fastPath: boolean): string {
  const passCategory =
    category === "unknown" ? " The kind of work is not clear from the words: pass category if you know it." : "";
  if (questions.some(({ blocking }) => blocking)) {
    return "Ask the user the blocking questions, offering the options. Then call generate_options or create_task_spec.";
  }
  if (fastPath) {
    return `This is small and precise: call create_task_spec with allowedFiles, and go on without asking.${passCategory}`;
  }
  const ask = questions.length > 0 ? "Ask the user the open questions, or say which answer you assume. " : "";
  const goOn = "Call generate_options if the approach is open, then create_task_spec with allowedFiles.";
  return `${ask}Check the assumptions. ${goOn}${passCategory}`;
}

export function expandIntent(ground: Ground, settled: Settled = {}): Intent {
  const { request, category, survey } = ground;
  const stated = statedIn(ground);
  const questions = openQuestions(ground, settled);
  const risk = assessRisk(
    ground,
    questions.some(({ blocking }) => blocking),
  );
  const isClear = questions.every((question) => question === SYMPTOM_QUESTION);
  const isBroad = risk.riskLevel === "high" || topicsOf(ground).some((topic) => topic.isBroad);
  const fastPath = isClear && !isBroad && isSmallAndPrecise(ground, stated);
  return {
    taskCategory: category,
    restatedGoal: goalOf(ground, stated),
    statedRequirements: stated,
    inferredRequirements: inferredFrom(ground),
    nonGoals: stated.filter((text) => PROHIBITION.test(text)),
    assumptions: assumptionsOf(ground),
    openQuestions: questions,
    acceptanceCriteriaDraft: [...judgedCriteria(ground, stated), ...checkCriteria(ground)],
    ...risk,
    mentionedPaths: takeWithin(mentionedPaths(request), 2_000),
    mentionedTechnologies: technologiesIn(request),
    suggestedScopeHints: scopeHints(ground),
    relevantFiles: takeWithin(survey?.ranked ?? [], 6_000),
    fastPath,
    next: nextStep(ground, questions, fastPath),
  };
}

import { cutText, takeWithin } from "../../kernel/index.js";
import type { RankedFile, TaskCategory } from "../../project/index.js";
import { mentionedPaths, technologiesIn, withoutPleasantries } from "../../project/internal.js";
import type { Level, Question } from "../specs/schema.js";
import type { Ground } from "./ground.js";
import { type Assumption, assumptionsOf, inferredFrom } from "./inferred.js";
import { PLAYBOOKS } from "./playbooks.js";
import { openQuestions, type Settled } from "./questions.js";
import { isSmallAndPrecise, scopeHints } from "./reach.js";
import { assessRisk } from "./risk.js";

const NEXT_ORDER =
  /(?:;|,? and(?: then| also)?|, then|, also|,? but) (?=(?:add|update|remove|delete|write|make|fix|keep|show|return|rename|document|ensure|create|log|send|don['’]t|do not|never)\s)/i;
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

export function expandIntent(ground: Ground, settled: Settled = {}): Intent {
  const { request, category, facts, survey } = ground;
  const stated = statedIn(ground);
  const questions = openQuestions(ground, settled);
  const blocked = questions.some(({ blocking }) => blocking);
  const risk = assessRisk(ground, blocked);
  const unclear = questions.some(({ question }) => !question.startsWith("What happens now"));
  const broad = risk.riskLevel === "high" || risk.riskReasons.some((reason) => reason.includes("across"));
  const fastPath = !unclear && !broad && isSmallAndPrecise(ground, stated);
  const checks = facts?.checks.slice(0, 6).map(({ command }) => command) ?? [];
  const goal = cutText(
    stated
      .slice(0, 3)
      .map((text) => text.replace(/[\s.:?!]*$/, "."))
      .join(" ") || request.trim(),
    600,
  );
  const asCriterion = (text: string): string =>
    PROHIBITION.test(text)
      ? `Respected: ${text}`
      : category === "fix" && !FIXING_ORDER.test(text)
        ? `Dealt with: ${text}`
        : `Done as asked: ${text}`;

  return {
    taskCategory: category,
    restatedGoal: goal,
    statedRequirements: stated,
    inferredRequirements: inferredFrom(ground),
    nonGoals: stated.filter((text) => PROHIBITION.test(text)),
    assumptions: assumptionsOf(ground),
    openQuestions: questions,
    acceptanceCriteriaDraft: [
      ...stated.slice(0, 8).map(asCriterion),
      ...(/\btypo\b/i.test(request) ? [] : PLAYBOOKS[category].criteria),
      ...(checks.length > 0 ? [`The project's checks pass: ${[...new Set(checks)].join("; ")}`] : []),
    ],
    ...risk,
    mentionedPaths: takeWithin(mentionedPaths(request), 2_000),
    mentionedTechnologies: technologiesIn(request),
    suggestedScopeHints: scopeHints(ground),
    relevantFiles: takeWithin(survey?.ranked ?? [], 6_000),
    fastPath,
    next: blocked
      ? "Ask the user the blocking questions, offering the options. Then call generate_options or create_task_spec."
      : fastPath
        ? "This is small and precise: call create_task_spec with allowedFiles, and go on without asking."
        : `${questions.length > 0 ? "Ask the user the open questions, or say which answer you assume. " : ""}Check the assumptions. Call generate_options if the approach is open, then create_task_spec with allowedFiles.`,
  };
}

import { cutText, takeWithin } from "../../kernel/index.js";
import {
  hasSubject,
  isDocPath,
  mentionedIdentifiers,
  mentionedPaths,
  type RankedFile,
  type TaskCategory,
  technologiesIn,
  withoutPleasantries,
} from "../../project/index.js";
import type { Level, Question } from "../specs/schema.js";
import { type Ground, startingPoints } from "./ground.js";
import { PLAYBOOKS } from "./playbooks.js";
import { openQuestions, type Settled } from "./questions.js";
import { assessRisk } from "./risk.js";
import { TOPICS } from "./topics.js";

const FAST_PATH = { words: 40, requirements: 3, files: 3, smallProject: 20 };
const MAX_HINTS = 12;
const NEXT_ORDER =
  /(?:;|,? and(?: then| also)?|, then|, also|,? but) (?=(?:add|update|remove|delete|write|make|fix|keep|show|return|rename|document|ensure|create|log|send|don['’]t|do not|never)\s)/i;
const PROHIBITION = /^(don['’]t|do not|never|avoid|no need to|leave .* (alone|as is|untouched))/i;

export interface Intent {
  taskCategory: TaskCategory;
  restatedGoal: string;
  /** In the user's words. */
  statedRequirements: string[];
  inferredRequirements: string[];
  /** The stated requirements that forbid something. */
  nonGoals: string[];
  assumptions: { assumption: string; verifyBy: string }[];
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
    .filter((part) => part && !/^(thanks|thank you)\b/i.test(part))
    .map((part) => part.replace(/^[a-z](?=[a-z'’]* )/, (first) => first.toUpperCase()));
  return takeWithin([...new Set(capitalised.map((part) => cutText(part, 500)))], 5_000);
}

function inferredFrom({ prose, category, facts, context, targets }: Ground): string[] {
  const writesCode = category !== "docs" && category !== "testing";
  const among = (names: RegExp): string => facts?.frameworks.filter((name) => names.test(name)).join(" and ") ?? "";
  const styling = among(/Tailwind|Material|Bootstrap|shadcn|styled|Sass/);
  const runner = among(/Jest|Vitest|Mocha|pytest|JUnit|xUnit/);
  const rules = facts?.instructionFiles.filter((path) => !/^README/i.test(path)).slice(0, 4) ?? [];
  const tests = targets[0]?.tests[0];
  const inferred = [
    ...PLAYBOOKS[category].requirements,
    ...TOPICS.map(({ pattern, requirement }) => writesCode && category !== "ui" && pattern.test(prose) && requirement),
    category === "ui" && styling && `Style it with the project's ${styling}; add no other styling library.`,
    ["feature", "fix", "testing"].includes(category) &&
      (tests ? `Tests go in ${tests}, or follow its style.` : runner && `Tests use ${runner}.`),
    rules.length > 0 && `Follow ${rules.join(", ")}.`,
    ...[
      ...(context?.constraints ?? []),
      ...(category === "ui" ? (context?.designRules ?? []) : []),
      ...(context?.conventions ?? []),
    ],
    ...(context?.decisions ?? []).slice(-5).map(({ decision }) => `Keep to the earlier decision: ${decision}`),
  ];
  return takeWithin(
    inferred.flatMap((text) => (text ? cutText(text, 400) : [])),
    4_000,
  );
}

function assumptionsOf({ request, category, facts, survey, targets, context }: Ground): Intent["assumptions"] {
  const [target] = targets;
  const assumed = (assumption: string, verifyBy: string): Intent["assumptions"][number] => ({ assumption, verifyBy });
  const known = [...(facts?.frameworks ?? []), ...(facts?.stack ?? [])];
  const foreign = facts && category !== "docs" ? technologiesIn(request).filter((name) => !known.includes(name)) : [];
  const absent = (survey?.identifiers ?? [])
    .filter(({ foundIn }) => foundIn.length === 0)
    .map(({ name }) => name)
    .slice(0, 5);
  return [
    target
      ? assumed(
          category === "ui"
            ? `The existing ${target.path} is to be changed or reused, not duplicated.`
            : `The work centres on ${targets.map(({ path }) => path).join(", ")}.`,
          `Read ${target.path} (${target.reasons.join("; ")}).`,
        )
      : assumed(
          "No existing file was matched, so the place for the change is open.",
          facts
            ? "Search the project for the request's terms, or ask the user."
            : "Call inspect_project, or pass root.",
        ),
    foreign.length > 0
      ? assumed(
          `${foreign.join(", ")} may be new to this project, and a new dependency needs the user's approval.`,
          `Check ${facts?.manifests[0] ?? "the manifests"}.`,
        )
      : category !== "migration" &&
        category !== "docs" &&
        assumed("No new dependency is needed.", `Check what ${facts?.manifests[0] ?? "the project"} already offers.`),
    absent.length > 0 &&
      assumed(
        `${absent.join(", ")} ${absent.length > 1 ? "are" : "is"} not in the project yet.`,
        "Search for other spellings before creating anything.",
      ),
    category === "refactor" &&
      target?.tests.length === 0 &&
      assumed(`No test of ${target.path} was found, so nothing pins its behaviour.`, "Write one before changing it."),
    context?.architecture &&
      assumed(
        `The saved architecture still holds: ${cutText(context.architecture, 400)}`,
        "Call get_project_context and read its freshness.",
      ),
  ].filter((assumption) => typeof assumption === "object" && assumption !== null);
}

/** The files that hold a name which is to be renamed or removed. */
export function usesOfNames({ category, survey }: Ground): string[] {
  return category === "refactor" || category === "removal"
    ? [...new Set(survey?.identifiers.flatMap(({ foundIn }) => foundIn))]
    : [];
}

function scopeHints(ground: Ground): string[] {
  const { request, category, survey, targets, facts } = ground;
  if (!survey) return mentionedPaths(request).slice(0, MAX_HINTS);
  const named = survey.mentions.flatMap(({ written, matches }) => {
    if (matches.length === 0) return /^[/~]|\.\./.test(written) ? [] : [written];
    return matches.length > 1 && matches[0]?.startsWith(written)
      ? [`${written.replace(/\/$/, "")}/**`]
      : matches.slice(0, 3);
  });
  const likely = named.length > 0 ? targets : survey.ranked.filter(({ score }) => score >= 0.5).slice(0, 5);
  const hints = [
    ...targets.map(({ path }) => path),
    ...named,
    ...likely.map(({ path }) => path),
    ...usesOfNames(ground),
    ...(survey.ranked.length + named.length === 0 && hasSubject(request) ? startingPoints(ground) : []),
    ...(category === "docs" ? [] : likely.flatMap(({ tests }) => tests.slice(0, 2))),
    ...(category === "migration" ? (facts?.manifests.slice(0, 1) ?? []) : []),
  ];
  return [...new Set(hints)].slice(0, MAX_HINTS);
}

/** Small, and tied to one place by a path, a name, a quoted text or a file that stands out. */
function isSmallAndPrecise(ground: Ground, stated: readonly string[]): boolean {
  const { request, category, survey, targets } = ground;
  const concrete =
    mentionedPaths(request).some((path) => category === "docs" || !isDocPath(path)) ||
    mentionedIdentifiers(request).length > 0 ||
    /["“].+["”]|\B'.+'\B|\btypo\b|\d/.test(request);
  const standsOut =
    targets.length === 1 &&
    targets[0]?.symbols.length !== 0 &&
    request.split(/\s+/).length >= 5 &&
    category !== "feature" &&
    category !== "ui";
  const located =
    !survey || targets.length > 0 || survey.mentions.length > 0 || survey.paths.length <= FAST_PATH.smallProject;
  const small =
    request.split(/\s+/).length <= FAST_PATH.words &&
    stated.length <= FAST_PATH.requirements &&
    targets.length <= FAST_PATH.files &&
    usesOfNames(ground).length <= FAST_PATH.files * 2;
  return small && located && (concrete || standsOut) && category !== "migration" && category !== "unknown";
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
      : category === "fix" && !/^Fix\b/.test(text)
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
        : "Check the assumptions. Call generate_options if the approach is open, then create_task_spec with allowedFiles.",
  };
}

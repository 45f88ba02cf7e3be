import { isDocPath, type TaskCategory } from "../../project/index.js";
import { anyWord, mentionedPaths } from "../../project/internal.js";
import type { Approach } from "./approaches/approach.js";
import { BUILDING } from "./approaches/building.js";
import { CHANGING } from "./approaches/changing.js";
import { expandIntent } from "./expand.js";
import { type Ground, habitsOf, SHARED_STYLES, startingPoints, stylingOf } from "./ground.js";
import { usesOfNames } from "./reach.js";

const MAX_TOUCHED = { target: 5, callers: 8, wide: 12 };

export interface Option extends Omit<Approach, "reach"> {
  id: string;
  /** Files that exist. */
  expectedTouch: string[];
}

export interface Options {
  taskCategory: TaskCategory;
  options: Option[];
  recommendation: string;
  recommendedOptionId: string;
  next: string;
}

/** A sign that a request favours another option than the first. */
interface Preference {
  category: TaskCategory;
  sign: RegExp;
  option: number;
  reason: string;
}

const PREFERENCES: readonly Preference[] = [
  { category: "fix", sign: /\b(urgent\w*|hotfix|asap|quick\w*|minimal)\b/i, option: 1, reason: "the fix is urgent" },
  {
    category: "fix",
    sign: /\b(security|vulnerab\w+|injection|xss|data loss|corrupt\w*)\b/i,
    option: 3,
    reason: "a second fault of this kind would be costly",
  },
  {
    category: "fix",
    sign: anyWord([
      "sometimes",
      "intermittent\\w*",
      "random\\w*",
      "flaky",
      "again",
      "keeps",
      "occasional\\w*",
      "race",
      "leak\\w*",
      "why",
      "root cause",
    ]),
    option: 2,
    reason: "the symptom does not show where the cause is",
  },
  {
    category: "ui",
    sign: /\b(design system|all (the )?(pages|screens|components)|across|consistent|dark (mode|theme))\b/i,
    option: 3,
    reason: "it concerns more than one screen",
  },
  {
    category: "ui",
    sign: /\b(redesign|revamp|overhaul|rebuild|build|from scratch)\b/i,
    option: 2,
    reason: "it asks for more than an adjustment",
  },
  { category: "feature", sign: /\b(plugins?|extensible|pluggable)\b/i, option: 3, reason: "it asks for room to grow" },
  {
    category: "feature",
    sign: anyWord([
      "system",
      "service",
      "integrat\\w+",
      "module",
      "auth\\w*",
      "payments?",
      "notifications?",
      "cach\\w+",
      "rate[ -]?limit\\w*",
    ]),
    option: 2,
    reason: "the feature has logic of its own",
  },
  {
    category: "refactor",
    sign: /\b(architecture|restructure|re-?organi[sz]e|circular)\b/i,
    option: 3,
    reason: "the boundaries themselves are the trouble",
  },
  {
    category: "refactor",
    sign: /\b(extract|split|duplicat\w+|decouple|move|break)\b/i,
    option: 2,
    reason: "code has to move between files",
  },
  {
    category: "testing",
    sign: /\b(integration|e2e|end-to-end)\b/i,
    option: 3,
    reason: "it asks for tests across modules",
  },
  { category: "testing", sign: /\b(edge|errors?|coverage|thorough\w*)\b/i, option: 2, reason: "it asks for depth" },
  {
    category: "docs",
    sign: /\b(guide|tutorial|rewrite|document|explain)\b/i,
    option: 2,
    reason: "it takes more than a correction",
  },
  {
    category: "migration",
    sign: /\b(database|production|downtime|provider|postgres\w*|mysql|mongo\w*)\b/i,
    option: 3,
    reason: "data or uptime is at stake",
  },
  {
    category: "removal",
    sign: /\b(deprecat\w+|public|endpoints?|api)\b/i,
    option: 2,
    reason: "others may depend on it",
  },
  {
    category: "removal",
    sign: /\b(feature|everything|entire\w*|completely|all)\b/i,
    option: 3,
    reason: "it has parts in several places",
  },
];

function filesByReach(ground: Ground): Record<Approach["reach"], string[]> {
  const { request, category, survey, targets, facts } = ground;
  const ranked = survey?.ranked ?? [];
  const [first] = targets;
  const unmatched = survey ? startingPoints(ground) : mentionedPaths(request);
  const found = first ? targets.map(({ path }) => path) : unmatched;
  const isDocs = category === "docs";
  const target = [
    ...found.slice(0, first && category !== "migration" ? 2 : undefined),
    ...usesOfNames(ground),
    ...(isDocs ? [] : (first?.tests.slice(0, 1) ?? [])),
    ...(category === "migration" ? (facts?.manifests.slice(0, 1) ?? []) : []),
  ];
  const callers = [
    ...target,
    ...found,
    ...(isDocs ? [] : targets.flatMap(({ usedBy, tests }) => [...usedBy.slice(0, 3), ...tests.slice(0, 1)])),
  ];
  const shared = (survey?.paths ?? [])
    .filter((path) => (isDocs ? isDocPath(path) : category === "ui" && SHARED_STYLES.test(path)))
    .slice(0, 4);
  return {
    target,
    callers,
    wide: [...callers.slice(0, MAX_TOUCHED.callers), ...shared, ...ranked.map(({ path }) => path)],
  };
}

export function optionsFor(ground: Ground): Option[] {
  const touched = filesByReach(ground);
  const styling = stylingOf(ground.facts);
  const fills: Record<string, string> = {
    file: touched.target[0] ?? "the code concerned",
    styling: styling ? `${styling} styles` : "styles",
  };
  return { ...BUILDING, ...CHANGING }[habitsOf(ground)].map(({ reach, ...approach }, index) => ({
    id: `opt-${index + 1}`,
    ...approach,
    approach: approach.approach.replace(/\{(\w+)\}/g, (_, name: string) => fills[name] ?? ""),
    expectedTouch: [...new Set(touched[reach])].slice(0, MAX_TOUCHED[reach]),
  }));
}

function recommend(ground: Ground, count: number, fastPath: boolean): Pick<Preference, "option" | "reason"> {
  const habits = habitsOf(ground);
  if (habits === "unknown") {
    if (ground.asksForChange) return { option: 2, reason: "nothing in the request calls for more" };
    return { option: 1, reason: "the request does not say what should change" };
  }
  const preferred = PREFERENCES.find(
    ({ category, sign, option }) => category === habits && option <= count && sign.test(ground.prose),
  );
  const reason = fastPath ? "the request is small and precise" : "nothing in the request calls for more";
  return preferred ?? { option: 1, reason };
}

export function generateOptions(ground: Ground, count: number): Options {
  const options = optionsFor(ground).slice(0, count);
  const { fastPath, openQuestions } = expandIntent(ground);
  const { option, reason } = recommend(ground, count, fastPath);
  const id = `opt-${option}`;
  const next = [
    ground.category === "unknown" &&
      "These options are general. If you know the kind of work, call again with category.",
    `Show the user the options, then pass their choice to create_task_spec as chosenOptionId, with category "${ground.category}".`,
    openQuestions.some(({ blocking }) => blocking) && "expand_intent has blocking questions to ask with them.",
  ];
  return {
    taskCategory: ground.category,
    options,
    recommendation: `${id} (${options[option - 1]?.name}), because ${reason}.`,
    recommendedOptionId: id,
    next: next.filter(Boolean).join(" "),
  };
}

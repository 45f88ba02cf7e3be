import { isDocPath, type TaskCategory } from "../../project/index.js";
import { mentionedPaths } from "../../project/internal.js";
import type { Approach } from "./approaches/approach.js";
import { BUILDING } from "./approaches/building.js";
import { CHANGING } from "./approaches/changing.js";
import { expandIntent } from "./expand.js";
import { type Ground, SHARED_STYLES, startingPoints, stylingOf } from "./ground.js";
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

/** When a request favours another option than the first: the category, the sign, the option's number, and why. */
const PREFERENCES: readonly (readonly [TaskCategory, RegExp, number, string])[] = [
  ["fix", /\b(urgent\w*|hotfix|asap|quick\w*|minimal)\b/i, 1, "the fix is urgent"],
  [
    "fix",
    /\b(security|vulnerab\w+|injection|xss|data loss|corrupt\w*)\b/i,
    3,
    "a second fault of this kind would be costly",
  ],
  [
    "fix",
    /\b(sometimes|intermittent\w*|random\w*|flaky|again|keeps|occasional\w*|race|leak\w*|why|root cause)\b/i,
    2,
    "the symptom does not show where the cause is",
  ],
  [
    "ui",
    /\b(design system|all (the )?(pages|screens|components)|across|consistent|dark (mode|theme))\b/i,
    3,
    "it concerns more than one screen",
  ],
  ["ui", /\b(redesign|revamp|overhaul|rebuild|build|from scratch)\b/i, 2, "it asks for more than an adjustment"],
  ["feature", /\b(plugins?|extensible|pluggable)\b/i, 3, "it asks for room to grow"],
  [
    "feature",
    /\b(system|service|integrat\w+|module|auth\w*|payments?|notifications?|cach\w+|rate[ -]?limit\w*)\b/i,
    2,
    "the feature has logic of its own",
  ],
  [
    "refactor",
    /\b(architecture|restructure|re-?organi[sz]e|circular)\b/i,
    3,
    "the boundaries themselves are the trouble",
  ],
  ["refactor", /\b(extract|split|duplicat\w+|decouple|move|break)\b/i, 2, "code has to move between files"],
  ["testing", /\b(integration|e2e|end-to-end)\b/i, 3, "it asks for tests across modules"],
  ["testing", /\b(edge|errors?|coverage|thorough\w*)\b/i, 2, "it asks for depth"],
  ["docs", /\b(guide|tutorial|rewrite|document|explain)\b/i, 2, "it takes more than a correction"],
  [
    "migration",
    /\b(database|production|downtime|provider|postgres\w*|mysql|mongo\w*)\b/i,
    3,
    "data or uptime is at stake",
  ],
  ["removal", /\b(deprecat\w+|public|endpoints?|api)\b/i, 2, "others may depend on it"],
  ["removal", /\b(feature|everything|entire\w*|completely|all)\b/i, 3, "it has parts in several places"],
];

function filesByReach(ground: Ground): Record<Approach["reach"], string[]> {
  const { request, category, survey, targets, facts } = ground;
  const ranked = survey?.ranked ?? [];
  const [first] = targets;
  const found = first ? targets.map(({ path }) => path) : survey ? startingPoints(ground) : mentionedPaths(request);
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
  return { ...BUILDING, ...CHANGING }[ground.category].map(({ reach, ...approach }, index) => ({
    id: `opt-${index + 1}`,
    ...approach,
    approach: approach.approach.replace(/\{(\w+)\}/g, (_, name: string) => fills[name] ?? ""),
    expectedTouch: [...new Set(touched[reach])].slice(0, MAX_TOUCHED[reach]),
  }));
}

export function generateOptions(ground: Ground, count: number): Options {
  const options = optionsFor(ground).slice(0, count);
  const { fastPath, openQuestions } = expandIntent(ground);
  const preferred = PREFERENCES.find(
    ([category, sign, number]) => category === ground.category && number <= count && sign.test(ground.prose),
  );
  const [
    ,
    ,
    number = 1,
    reason = fastPath ? "the request is small and precise" : "nothing in the request calls for more",
  ] = preferred ?? [];
  const id = `opt-${number}`;
  const ask = openQuestions.some(({ blocking }) => blocking)
    ? " expand_intent has blocking questions to ask with them."
    : "";
  return {
    taskCategory: ground.category,
    options,
    recommendation: `${id} (${options[number - 1]?.name}), because ${reason}.`,
    recommendedOptionId: id,
    next: `Show the user the options, then pass their choice to create_task_spec as chosenOptionId.${ask}`,
  };
}

import { CASE_STATED, DONE_STATED, ERROR_QUOTED, PLACE_STATED, RESULT_STATED, TEST_NAMED } from "./answers.js";
import { ADDS_TESTS, FICTION, MIGRATES, NEW_FACTUAL_PIECE } from "./words/kinds.js";
import { anyOf } from "./words/patterns.js";

/** A line that is added unless the request has one of the wordings that settle its subject. */
export type Default = readonly [line: string, ...settledBy: RegExp[]];

export interface KindDefaults {
  role?: string;
  /** Whether the work changes the project, so that its checks bear on it. */
  changesCode: boolean;
  constraints?: readonly Default[];
  outputFormat?: readonly Default[];
  questions?: readonly Default[];
  /** The defaults suit only a request that opens like this. */
  onlyFor?: RegExp;
}

const TESTS = anyOf(["tests?", "specs?", "tdd", "coverage"]);
const NO_RUNTIME_FAULT = anyOf([
  "build",
  "ci",
  "comments?",
  "format\\w*",
  "lint\\w*",
  "spelling",
  "types?",
  "typos?",
  "warnings?",
]);
const LOOKS_ONLY = anyOf(["align\\w*", "colou?rs?", "css", "layout", "overlaps?"]);
const DATA = anyOf(["data", "database", "\\w*sql\\w*", "postgres", "mongo\\w*", "redis", "cluster", "production"]);

export const KINDS = {
  bug: {
    role: "You are an engineer who is fixing a defect.",
    changesCode: true,
    constraints: [
      ["Reproduce the failure first, in a test that fails without the fix", TESTS, NO_RUNTIME_FAULT, LOOKS_ONLY],
    ],
    outputFormat: [["The cause, the fix, and the result of the checks that you ran", NO_RUNTIME_FAULT]],
    questions: [
      [
        "Which steps or input reproduce it?",
        anyOf(["after", "given", "if", "on", "reproduc\\w+", "steps?", "when(ever)?", "with"]),
        /\w\([^)]|\b(GET|POST|PUT|PATCH|DELETE) \//,
        CASE_STATED,
        TEST_NAMED,
        NO_RUNTIME_FAULT,
      ],
      [
        "What should happen?",
        DONE_STATED,
        anyOf(["to (return|give|show|print|accept|reject|throw)", "crash\\w*", "hangs", "ignored", "leak\\w*", "not"]),
        TEST_NAMED,
        NO_RUNTIME_FAULT,
      ],
      [
        "What happens now, and is there an error message or a stack trace?",
        ERROR_QUOTED,
        anyOf(["actual(ly)?", "but", "currently", "freezes", "hangs", "ignored", "instead of", "rather than"]),
        CASE_STATED,
        TEST_NAMED,
        NO_RUNTIME_FAULT,
      ],
    ],
  },
  feature: {
    role: "You are an engineer who is extending this software.",
    changesCode: true,
    constraints: [
      ["Cover the new behaviour with a test, written like those nearest to it", TESTS, LOOKS_ONLY, NO_RUNTIME_FAULT],
    ],
    questions: [
      ["What must be true for this to count as done?", DONE_STATED, RESULT_STATED, anyOf(["that", "which", "when"])],
      ["Where does it belong: which file, screen, endpoint or command?", PLACE_STATED],
    ],
  },
  migration: {
    role: "You are an engineer who is carrying out a migration.",
    onlyFor: MIGRATES,
    changesCode: true,
    outputFormat: [
      [
        "Each breaking difference between the old and the new that touches this project, and how it is handled",
        anyOf(["breaking", "column", "table"]),
      ],
    ],
    questions: [
      [
        "Is downtime acceptable, and must old and new run side by side?",
        anyOf(["downtime", "gradual\\w*", "maintenance", "offline", "side by side"]),
        new RegExp(`^(?![^]*${DATA.source})`, "iu"),
      ],
    ],
  },
  refactor: {
    role: "You are an engineer who is restructuring code.",
    changesCode: true,
    constraints: [
      [
        "Run the tests before and after: their results should not change",
        TESTS,
        anyOf(["behaviou?r", "break\\w*", "also", "and then"]),
      ],
    ],
    questions: [["Which code is in scope?", PLACE_STATED]],
  },
  performance: {
    role: "You are an engineer who is making software faster.",
    changesCode: true,
    constraints: [
      [
        "Measure first, to find where the time goes",
        anyOf(["benchmark\\w*", "by \\w+ing", "measur\\w+", "profil\\w+"]),
      ],
    ],
    outputFormat: [["The same measurement before and after the change", anyOf(["benchmark\\w*", "measur\\w+"])]],
    questions: [["What does it take now, and what is the target?", /\d/]],
  },
  ui: {
    role: "You are an engineer who is changing a user interface.",
    changesCode: true,
  },
  testing: {
    role: "You are an engineer who is writing tests.",
    onlyFor: ADDS_TESTS,
    changesCode: true,
    constraints: [
      [
        "See each new test fail once, against code that you break on purpose and then restore",
        anyOf(["fail\\w*", "flaky"]),
      ],
      [
        "If a test finds a defect, report it instead of fitting the test to it",
        anyOf(["current", "fix\\w*", "snapshots?"]),
      ],
    ],
    questions: [
      ["Which code needs the tests?", PLACE_STATED, /\b(for|of|cover(ing)?) (?!(it|this|that|everything)\b)\w/i],
    ],
  },
  docs: {
    role: "You are a technical writer.",
    changesCode: false,
    constraints: [
      [
        "Check each statement and example against the code",
        anyOf(["grammar", "links?", "planned", "spelling", "translat\\w+", "typos?", "upcoming"]),
      ],
    ],
  },
  removal: {
    role: "You are an engineer who is removing code.",
    changesCode: true,
    constraints: [
      [
        "Search for what still refers to it, in tests, types and documentation too",
        anyOf(["deprecat\\w+", "references?"]),
      ],
    ],
  },
  review: {
    role: "You are a reviewer.",
    changesCode: false,
    outputFormat: [
      [
        "Findings, the most serious first, each with its place and its consequence",
        anyOf(["bullets?", "checklist", "rank\\w*", "score", "summary", "table", "top"]),
      ],
    ],
  },
  research: { role: "You are a researcher.", changesCode: false },
  writing: {
    role: "You are a writer and editor.",
    changesCode: false,
    onlyFor: NEW_FACTUAL_PIECE,
    constraints: [
      [
        "Where you need a name, a date or another detail that is not given, leave a [placeholder] instead of making one up",
        FICTION,
        /placeholder|\[/i,
      ],
    ],
  },
  planning: { role: "You are a planner.", changesCode: false },
  general: { changesCode: true },
} as const satisfies Record<string, KindDefaults>;

export type RequestKind = keyof typeof KINDS;

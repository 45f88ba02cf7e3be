// What a request leaves open. These go to the caller, to settle with the user: in the prompt they would be noise.

import { code } from "../blocks.js";
import { type Grounding, namesSomething } from "./grounding.js";
import type { RequestKind } from "./kinds.js";
import type { Wording } from "./request-kind.js";
import { CASE_STATED, DONE_STATED, ERROR_QUOTED, PLACE_STATED, RESULT_STATED, TEST_NAMED } from "./words/answers.js";
import { anyOf } from "./words/patterns.js";

/** It is asked unless the request has one of the wordings that answer it. */
type Question = readonly [question: string, ...answeredBy: RegExp[]];

/** Whether a longer request answers a question cannot be told from its words. */
const MAX_QUESTIONED_WORDS = 12;
const MAX_MISSING_PATHS = 5;
/** These kinds work on what exists, so a path that is not there is a slip. In the others it may be a new file. */
const ON_EXISTING_FILES: readonly RequestKind[] = ["bug", "performance", "removal", "review"];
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
const DATA = anyOf(["data", "database", "\\w*sql\\w*", "postgres", "mongo\\w*", "redis", "cluster", "production"]);

const QUESTIONS: Partial<Record<RequestKind, readonly Question[]>> = {
  bug: [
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
  feature: [
    ["What must be true for this to count as done?", DONE_STATED, RESULT_STATED, anyOf(["that", "which", "when"])],
    ["Where does it belong: which file, screen, endpoint or command?", PLACE_STATED],
  ],
  migration: [
    [
      "Is downtime acceptable, and must old and new run side by side?",
      anyOf(["downtime", "gradual\\w*", "maintenance", "offline", "side by side"]),
      new RegExp(`^(?![^]*${DATA.source})`, "iu"),
    ],
  ],
  refactor: [["Which code is in scope?", PLACE_STATED]],
  performance: [["What does it take now, and what is the target?", /\d/]],
  testing: [["Which code needs the tests?", PLACE_STATED, /\b(for|of|cover(ing)?) (?!(it|this|that|everything)\b)\w/i]],
};

export function openQuestions(kind: RequestKind, wording: Wording, grounding: Grounding | undefined): string[] {
  return [...aboutMissingPaths(kind, grounding), ...usualQuestions(kind, wording, grounding)];
}

function aboutMissingPaths(kind: RequestKind, grounding: Grounding | undefined): string[] {
  if (!grounding || !ON_EXISTING_FILES.includes(kind)) return [];
  // A bare name may be a user's file, or a library's.
  const paths = grounding.missingPaths.filter((path) => path.includes("/") && !path.includes("node_modules/"));
  if (paths.length === 0) return [];
  const listed = paths.slice(0, MAX_MISSING_PATHS).map(code).join(" or ");
  return [`The project has no ${listed}. Is it new, or is another path meant?`];
}

function usualQuestions(kind: RequestKind, { text, isEnglish }: Wording, grounding: Grounding | undefined): string[] {
  if (!isEnglish || text.split(/\s+/).length > MAX_QUESTIONED_WORDS) return [];
  if (kind !== "bug" && namesSomething(grounding)) return [];
  return (QUESTIONS[kind] ?? [])
    .filter(([, ...answeredBy]) => !answeredBy.some((pattern) => pattern.test(text)))
    .map(([question]) => question);
}

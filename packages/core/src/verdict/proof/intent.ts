// What a request leads one to expect of the tests and the checks.
import { purposeOf } from "../../project/request/purpose.js";
import type { CheckStatus } from "../checks/state.js";

const anyOf = (words: readonly string[]): RegExp => new RegExp(`\\b(${words.join("|")})`, "i");

/** No ordinary test fails before such a fix. */
const INVISIBLE_TO_TESTS = anyOf([
  ...["slow", "fast(er)?\\b", "speed", "perf\\b", "performance", "optimi[sz]", "quadratic", "latency", "allocat"],
  ...["t(akes?|ook|aking) (ages|forever|too long|(\\S+ ){0,2}(seconds|minutes|hours))", "sluggish", "crawls", "O\\(n"],
  ...["memory (leak|use|usage)", "out of memory", "leaks? memory"],
  ...["flak", "race\\b", "intermittent", "deadlock"],
  ...[
    "typings?\\b",
    "type (error|hint|annotation|definition|check)",
    "mypy",
    "lint",
    "(the|fix|some) typos?",
    "deprecat",
  ],
  ...["windows", "macos", "safari", "firefox", "browser", "deno\\b", "bun\\b", "(node|python)(\\.js)? ?v?\\d"],
]);
const ASKS_FOR_PROOF = anyOf(["regression test", "test that (would have|fails|shows|catches|proves)"]);
const NAMES_OF_KINDS: Readonly<Record<string, RegExp>> = {
  typecheck: anyOf([
    "type[ -]?(error|check)",
    "typing",
    "tsc\\b",
    "typescript",
    "mypy",
    "pyright",
    "TS\\d{4}",
    "compil",
  ]),
  lint: anyOf(["lint", "eslint", "biome", "ruff", "flake8", "pylint", "clippy", "vet\\b", "rubocop", "oxlint"]),
  build: anyOf(["build", "compil", "tsc\\b", "type error"]),
};
const TROUBLE = anyOf(["errors?\\b", "warning", "fail", "complain", "violation", "red\\b", "broken", "finding"]);
const SUPPRESSION = anyOf([
  "suppress",
  "silenc",
  "ts-ignore",
  "ts-expect-error",
  "noqa",
  "eslint-disable",
  "false positive",
]);
const TOLERANCE = anyOf([
  ...["ignor", "skip", "swallow", "fall(s|ing)? ?back", "default", "best[ -]effort", "graceful", "tolera", "optional"],
  ...[
    "instead",
    "continue",
    "carry on",
    "keep (going|running)",
    "log (it|them|the)",
    "(should|must) (give|return|be)",
    "(not|never|n't) (crash|throw|raise|fail|break)",
  ],
]);
const NEGATION = /\b(no|not|never|without|don['’]t|avoid|instead of|rather than)\b[^.\n]*/gi;

/**
 * `mend`: a fault is to go, so a test should have failed before. `add`: behaviour is to be added. `test`: tests are the
 * work. `keep`: behaviour is to stay. `other`: nothing is known, or no ordinary test could show it.
 */
export type Aim = "mend" | "add" | "test" | "keep" | "other";

export function aimOf(request: string | undefined): Aim {
  const { category } = purposeOf(request ?? "");
  if (category === "testing") return "test";
  if (category === "refactor") return "keep";
  if (INVISIBLE_TO_TESTS.test(request ?? "") && !ASKS_FOR_PROOF.test(request ?? "")) return "other";
  if (category === "fix" || /\bregression test/i.test(request ?? "")) return "mend";
  // A cache is added so that nothing but the time changes.
  return category === "feature" && !/\b(cach(e|ing)|memoi[sz])/i.test(request ?? "") ? "add" : "other";
}

/** Whether the work is to turn this check green, and by other means than a suppression. */
export function isMeantToMend(request: string | undefined, { check, atBaseline }: CheckStatus): boolean {
  const names = NAMES_OF_KINDS[check.kind ?? ""];
  if (!request || !names || SUPPRESSION.test(request.replace(NEGATION, ""))) return false;
  const isFix = purposeOf(request).category === "fix";
  if (atBaseline) return atBaseline.status !== "passed" && (isFix || names.test(request));
  return request
    .split(/[.;\n]\s/)
    .some(
      (sentence) => names.test(sentence) && (isFix || TROUBLE.test(sentence)) && !/\b(keep|still)\b/i.test(sentence),
    );
}

/** Whether the request says that an error is to be got past. */
export function asksForTolerance(request: string | undefined): boolean {
  return TOLERANCE.test(request ?? "");
}

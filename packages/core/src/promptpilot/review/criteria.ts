import type { Files } from "../../kernel/index.js";
import { isMatterOfTaste } from "../intent/vague-words.js";
import type { ScopeReport } from "../scope/check.js";
import type { Criterion } from "../specs/schema.js";
import { leafName, type NamedTest, projectTests, testsNamed } from "./named-tests.js";
import type { Standing } from "./standing.js";

export interface JudgedCriterion extends Pick<Criterion, "id" | "text" | "check"> {
  status: "evidence-pass" | "evidence-fail" | "unverified";
  evidence: string;
}

type Outcome = readonly [JudgedCriterion["status"], string];

const labels = (standings: readonly Standing[]): string => standings.map(({ check }) => check.label).join(", ");
const hasRun = ({ state }: Standing): boolean => state !== "stale" && state !== "not-run";

function byChecks(standings: readonly Standing[]): Outcome {
  const failing = standings.filter((standing) => hasRun(standing) && standing.state !== "passed");
  if (failing.some(({ state }) => state !== "accepted")) return ["evidence-fail", `Failing: ${labels(failing)}.`];
  if (!standings.some(({ check }) => check.source !== "agent")) return ["unverified", "The project has no checks."];
  const missing = standings.filter((standing) => !hasRun(standing));
  if (missing.length > 0) return ["unverified", `No fresh result for ${labels(missing)}.`];
  if (failing.length > 0) return ["unverified", `The user accepted that these already failed: ${labels(failing)}.`];
  return ["evidence-pass", `Passed on this tree: ${labels(standings)}.`];
}

function byTest(name: string, tests: readonly NamedTest[], standings: readonly Standing[]): Outcome {
  const [test, ...others] = testsNamed(tests, name);
  if (!test) return ["evidence-fail", `There is no test "${name}".`];
  if ([test, ...others].some(({ skipped }) => skipped)) return ["evidence-fail", `"${name}" is skipped.`];
  const suites = standings.filter(
    ({ check: { kind, cwd = "." } }) => kind === "test" && (cwd === "." || test.file.startsWith(`${cwd}/`)),
  );
  if (suites.length === 0 || !suites.every(hasRun)) return ["unverified", `No fresh test run covers "${name}".`];
  if (suites.some(({ result }) => result?.failingTests.some((failing) => leafName(failing) === leafName(name)))) {
    return ["evidence-fail", `"${name}" fails.`];
  }
  if (suites.some(({ state }) => state !== "passed"))
    return ["unverified", `${labels(suites)} did not pass, so "${name}" is not shown to.`];
  return [
    "evidence-pass",
    `The agent tied it to "${name}", an active test in ${test.file}, and ${labels(suites)} passed on this tree.`,
  ];
}

export async function judgeCriteria(
  files: Files,
  criteria: readonly Criterion[],
  scope: ScopeReport,
  standings: readonly Standing[],
): Promise<JudgedCriterion[]> {
  const tests = criteria.some(({ test }) => test) ? await projectTests(files) : [];
  const byScope = {
    "within-scope": "evidence-pass",
    "needs-approval": "unverified",
    "scope-violation": "evidence-fail",
  } as const;
  return criteria.map(({ id, text, check, test }) => {
    const outcomes: Record<Criterion["check"], Outcome> = {
      "manual-review": ["unverified", "Needs a person's judgement."],
      check_change_scope: [byScope[scope.verdict], scope.summary],
      verify_implementation: byChecks(standings),
    };
    const [status, evidence] = isMatterOfTaste(text)
      ? outcomes["manual-review"]
      : test
        ? byTest(test, tests, standings)
        : outcomes[check];
    return { id, text, check, status, evidence };
  });
}

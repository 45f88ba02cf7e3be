import type { Files } from "../kernel/index.js";
import { type CheckStatus, hasRun, isFailing } from "./checks/state.js";
import { leafName, type NamedTest, projectTests, testsNamed } from "./named-tests.js";
import type { ScopeSummary } from "./scope/summary.js";
import type { WorkCriterion } from "./work.js";

export interface JudgedCriterion extends Pick<WorkCriterion, "id" | "text" | "check"> {
  status: "evidence-pass" | "evidence-fail" | "unverified";
  evidence: string;
}

type Outcome = Pick<JudgedCriterion, "status" | "evidence">;

const passes = (evidence: string): Outcome => ({ status: "evidence-pass", evidence });
const fails = (evidence: string): Outcome => ({ status: "evidence-fail", evidence });
const unverified = (evidence: string): Outcome => ({ status: "unverified", evidence });
const labels = (checks: readonly CheckStatus[]): string => checks.map(({ check }) => check.label).join(", ");

function byChecks(checks: readonly CheckStatus[]): Outcome {
  const failing = checks.filter(isFailing);
  if (failing.some(({ state }) => state !== "accepted")) return fails(`Failing: ${labels(failing)}.`);
  if (!checks.some(({ check }) => check.source !== "agent")) return unverified("The project has no checks.");
  const missing = checks.filter((status) => !hasRun(status));
  if (missing.length > 0) return unverified(`No fresh result for ${labels(missing)}.`);
  if (failing.length > 0) return unverified(`The user accepted that these fail: ${labels(failing)}.`);
  return passes(`Passed on this tree: ${labels(checks)}.`);
}

function byScope({ verdict, summary }: ScopeSummary): Outcome {
  if (verdict === "within-scope") return passes(summary);
  return verdict === "needs-approval" ? unverified(summary) : fails(summary);
}

function byTest(name: string, tests: readonly NamedTest[], checks: readonly CheckStatus[]): Outcome {
  const namesakes = testsNamed(tests, name);
  const [test] = namesakes;
  if (!test) return fails(`There is no test "${name}".`);
  if (namesakes.some(({ skipped }) => skipped)) return fails(`"${name}" is skipped.`);

  const suites = checks.filter(
    ({ check: { kind, cwd = "." } }) => kind === "test" && (cwd === "." || test.file.startsWith(`${cwd}/`)),
  );
  if (suites.length === 0 || !suites.every(hasRun)) return unverified(`No fresh test run covers "${name}".`);
  const failingNames = suites.flatMap(({ result }) => result?.failingTests ?? []).map(leafName);
  if (failingNames.includes(leafName(name))) return fails(`"${name}" fails.`);
  if (suites.some(isFailing)) return unverified(`${labels(suites)} did not pass, so "${name}" is not shown to.`);
  return passes(
    `The agent tied it to "${name}", an active test in ${test.file}, and ${labels(suites)} passed on this tree.`,
  );
}

/** The criteria that are tied to a test. */
export async function judgeTiedCriteria(
  files: Files,
  criteria: readonly WorkCriterion[],
  checks: readonly CheckStatus[],
): Promise<JudgedCriterion[]> {
  const tied = criteria.filter(({ test, isMatterOfTaste }) => test && !isMatterOfTaste);
  const tests = tied.length > 0 ? await projectTests(files) : [];
  return tied.map(({ id, text, check, test = "" }) => ({ id, text, check, ...byTest(test, tests, checks) }));
}

/** Every criterion, once it is known what was approved. */
export function judgeCriteria(
  criteria: readonly WorkCriterion[],
  known: { tied: readonly JudgedCriterion[]; scope: ScopeSummary; checks: readonly CheckStatus[] },
): JudgedCriterion[] {
  const outcomeOf = ({ check, isMatterOfTaste }: WorkCriterion): Outcome => {
    if (isMatterOfTaste || check === "manual-review") return unverified("Needs a person's judgement.");
    return check === "check_change_scope" ? byScope(known.scope) : byChecks(known.checks);
  };
  return criteria.map((criterion) => {
    const { id, text, check } = criterion;
    return known.tied.find((tied) => tied.id === id) ?? { id, text, check, ...outcomeOf(criterion) };
  });
}

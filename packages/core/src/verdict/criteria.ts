import { isFlaky } from "../evidence/checks/test-history.js";
import type { Files, Workspace } from "../kernel/index.js";
import { CONFIG_FILE } from "../project/index.js";
import { resultsOf } from "./checks/match-results.js";
import { type CheckStatus, hasRun, isFailing } from "./checks/state.js";
import { openTestRuns, type TestRuns } from "./checks/test-runs.js";
import { leafName, type NamedTest, projectTests, testsNamed } from "./named-tests.js";
import { byProof } from "./proof/criteria.js";
import type { Proof } from "./proof/proof.js";
import type { ScopeSummary } from "./scope/summary.js";
import type { WorkCriterion } from "./work.js";

export interface JudgedCriterion extends Pick<WorkCriterion, "id" | "text" | "check"> {
  status: "evidence-pass" | "evidence-fail" | "unverified";
  evidence: string;
}

type Outcome = Pick<JudgedCriterion, "status" | "evidence">;

const GRAVEST_FIRST = ["evidence-fail", "unverified", "evidence-pass"] as const;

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
  const flaky = checks.filter(({ result }) => result?.flakyTests?.length);
  if (flaky.length > 0) return unverified(`These have both failed and passed on this tree: ${labels(flaky)}.`);
  return passes(`Passed on this tree: ${labels(checks)}.`);
}

function byScope({ verdict, summary }: ScopeSummary): Outcome {
  if (verdict === "within-scope") return passes(summary);
  return verdict === "needs-approval" ? unverified(summary) : fails(summary);
}

/** For a runner that names only the tests that fail. */
function byOutput(name: string, { checks, isComplete }: TestRuns): Outcome {
  const failingNames = checks.flatMap(({ result }) => result?.failingTests ?? []).map(leafName);
  if (!isComplete && failingNames.includes(leafName(name))) return fails(`"${name}" fails.`);
  if (checks.some(isFailing)) return unverified(`${labels(checks)} did not pass, so "${name}" is not shown to.`);
  if (isComplete) return unverified(`"${name}" never ran: it is not among the tests of ${labels(checks)}.`);
  return unverified(
    `${labels(checks)} passed, but does not say whether "${name}" ran. A report named in ${CONFIG_FILE} would.`,
  );
}

async function byTest(files: Files, test: NamedTest, all: readonly NamedTest[], runs: TestRuns): Promise<Outcome> {
  const { name, file } = test;
  const { checks } = runs;
  const namesakes = all.filter((other) => other !== test && other.name === name);
  const results = await resultsOf(files, test, runs.results, namesakes);
  if (results.some(({ status }) => status === "failed")) return fails(`"${name}" fails.`);

  const passed = results.filter(({ status }) => status === "passed");
  if (passed.length === 0 && test.skipped) return fails(`"${name}" is skipped.`);
  if (passed.length === 0 && results.length > 0) return unverified(`"${name}" was skipped in this run.`);
  const isFresh = checks.length > 0 && checks.every(hasRun);
  if (passed.length === 0) return isFresh ? byOutput(name, runs) : unverified(`No fresh test run covers "${name}".`);
  if (checks.some(({ result }) => result && passed.some((each) => isFlaky(result, each)))) {
    return unverified(`"${name}" is flaky: it has both failed and passed on this tree.`);
  }
  return passes(`The agent tied it to "${name}" in ${file}, which ran and passed on this tree.`);
}

/** The criteria that are tied to a test. A name that several tests share stands for all of them. */
export async function judgeTiedCriteria(
  workspace: Workspace,
  criteria: readonly WorkCriterion[],
  checks: readonly CheckStatus[],
): Promise<JudgedCriterion[]> {
  const tied = criteria.filter(({ test, isMatterOfTaste }) => test && !isMatterOfTaste);
  const tests = tied.length > 0 ? await projectTests(workspace.files) : [];
  const runsFor = openTestRuns(workspace, checks);

  async function byName(name: string): Promise<Outcome> {
    const outcomes = await Promise.all(
      testsNamed(tests, name).map(async (test) => byTest(workspace.files, test, tests, await runsFor(test.file))),
    );
    const gravest = GRAVEST_FIRST.flatMap((status) => outcomes.filter((outcome) => outcome.status === status));
    return gravest[0] ?? fails(`There is no test "${name}".`);
  }
  return Promise.all(
    tied.map(async ({ id, text, check, test = "" }) => ({ id, text, check, ...(await byName(test)) })),
  );
}

/** Every criterion, once it is known what was approved. */
export function judgeCriteria(
  criteria: readonly WorkCriterion[],
  known: {
    tied: readonly JudgedCriterion[];
    scope: ScopeSummary;
    checks: readonly CheckStatus[];
    proof?: Proof | undefined;
  },
): JudgedCriterion[] {
  const outcomeOf = ({ check, isMatterOfTaste, claimOfTests }: WorkCriterion): Outcome => {
    if (claimOfTests) return byProof(claimOfTests, known.proof);
    if (isMatterOfTaste || check === "manual-review") return unverified("Needs a person's judgement.");
    return check === "check_change_scope" ? byScope(known.scope) : byChecks(known.checks);
  };
  return criteria.map((criterion) => {
    const { id, text, check } = criterion;
    const tied = known.tied.find((each) => each.id === id);
    // That the test which it is tied to passes says nothing of whether that test can fail.
    const stands = tied && (!criterion.claimOfTests || tied.status === "evidence-fail");
    return stands ? tied : { id, text, check, ...outcomeOf(criterion) };
  });
}

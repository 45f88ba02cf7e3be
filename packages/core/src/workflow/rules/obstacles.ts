import { cutText } from "../../kernel/index.js";
import type { CheckFact, Waivable } from "./events.js";
import type { Facts } from "./facts.js";
import { isLastPhase, isRedTest, phaseOf, stepOf, type Workflow, waiversOf } from "./state.js";

const SUMMARY_CHARS = 400;

type Failures = Pick<Waivable, "failingTests" | "totals">;

export const ASK_FOR_WAIVER = `ask the user for a waiver, record it with workflow_decide {"decision":"waive","note":"their reason"}, and submit again`;

export function isPhaseWaived(workflow: Workflow): boolean {
  return waiversOf(workflow).some(({ kind, id }) => kind === "phase" && id === String(workflow.completed.length));
}

/** A waiver covers the tests that failed when it was given, and never one that fails later. */
export function isCheckWaived(workflow: Workflow, check: CheckFact): boolean {
  const waivers = waiversOf(workflow).filter(({ kind, id }) => kind === "check" && id === check.label);
  return waivers.some((waiver) => failsNoMoreThan(check, waiver));
}

/** The count matters because the list of names is cut, and two tests can share a name. */
function failsNoMoreThan({ failingTests, totals }: CheckFact, earlier: Failures): boolean {
  const known = earlier.failingTests ?? [];
  if (failingTests.length === 0) return known.length === 0;
  return failingTests.every((test) => known.includes(test)) && (totals?.failed ?? 0) <= (earlier.totals?.failed ?? 0);
}

export function unwaivedFailures(workflow: Workflow, checks: readonly CheckFact[]): CheckFact[] {
  return checks.filter((check) => check.status !== "passed" && !isCheckWaived(workflow, check));
}

/** The failures that count against this gate. At red, failing is the point. */
export function failuresAtGate(workflow: Workflow, facts: Facts): CheckFact[] {
  return isRedTest(workflow) ? [] : unwaivedFailures(workflow, facts.checks);
}

/** Failures that TEST or LINT left to an ITERATE that has not passed yet. */
export function carriedFailures(workflow: Workflow): CheckFact[] {
  const since = workflow.completed.slice(workflow.completed.findLastIndex(({ phase }) => phase === "ITERATE") + 1);
  const carried = since.flatMap(({ checks, carried }) => checks.filter(({ label }) => carried.includes(label)));
  return unwaivedFailures(workflow, carried);
}

/** A test check that the agent brought in counts only if it shows tests running: `true` is no test. */
export function lacksTestCheck(workflow: Workflow, { checks }: Facts): boolean {
  if (phaseOf(workflow).name !== "TEST" || waiversOf(workflow).some(({ kind }) => kind === "missing-check"))
    return false;
  const isOwn = workflow.plan.checkKinds.includes("test");
  return !checks.some(
    ({ kind, status, totals }) => kind === "test" && (isOwn || status !== "passed" || totals?.passed),
  );
}

/** Strict work does not accept an approval that an agent relayed through other work. */
export function openFindings(workflow: Workflow, { findings }: Pick<Facts, "findings">): Facts["findings"] {
  const waived = new Set(waiversOf(workflow).flatMap(({ kind, id }) => (kind === "finding" ? [id] : [])));
  return findings.filter(
    ({ id, approved }) => !waived.has(id) && (!approved || (approved === "relayed" && workflow.plan.strict)),
  );
}

/** The last gate admits no open finding, and a TDD TEST none against the last red. */
export function findingsAtGate(workflow: Workflow, facts: Facts): Facts["findings"] {
  const isCycleTest = phaseOf(workflow).name === "TEST" && stepOf(workflow) !== undefined;
  return openFindings(workflow, facts).filter(({ sinceRed }) => isLastPhase(workflow) || (isCycleTest && sinceRed));
}

/** Whether the check failed at the baseline, and no test has failed since that did not fail then. */
export function isOldFailure(check: CheckFact): boolean {
  return check.status !== "passed" && check.baseline?.passed === false && failsNoMoreThan(check, check.baseline);
}

export function describeCheck(check: CheckFact): string {
  const notes = [
    check.source === "agent" && "the agent's own command",
    isOldFailure(check) && "already failed at the baseline",
  ].filter(Boolean);
  return `${check.label}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}: ${cutText(check.summary, SUMMARY_CHARS)}`;
}

/**
 * What a waiver given now would cover: everything known to stand in the way. When nothing does, it covers the
 * checkpoint, or the current phase's own rules. A check is never waived unseen.
 */
export function waivables(workflow: Workflow, facts: Facts, atBaseline: readonly CheckFact[]): Waivable[] {
  const judged = new Set(isRedTest(workflow) ? [] : facts.checks.map(({ label }) => label));
  const earlier = [...unwaivedFailures(workflow, atBaseline), ...carriedFailures(workflow)];
  const latest = new Map(earlier.filter(({ label }) => !judged.has(label)).map((check) => [check.label, check]));
  const found: Waivable[] = [
    ...[...failuresAtGate(workflow, facts), ...latest.values()].map((check) => ({
      kind: "check" as const,
      id: check.label,
      text: describeCheck(check),
      failingTests: check.failingTests,
      totals: check.totals,
    })),
    ...openFindings(workflow, facts).map(({ id, message }) => ({ kind: "finding" as const, id, text: message })),
  ];
  if (lacksTestCheck(workflow, facts)) found.push({ kind: "missing-check", id: "test", text: "No test check exists" });
  if (found.length > 0) return found;

  const id = String(workflow.completed.length);
  if (workflow.pause?.cause === "checkpoint") return [{ kind: "checkpoint", id, text: workflow.pause.reason }];
  const phase = [phaseOf(workflow).name, stepOf(workflow)].filter(Boolean).join(" ");
  return [{ kind: "phase", id, text: `The rules of ${phase}, other than its checks` }];
}

// Which of the verdict's findings count at the current gate, and what else a waiver can cover.
import { cutText } from "../../kernel/index.js";
import { isCheckFailure } from "../../verdict/apply-rules.js";
import { failsNoWorse } from "../../verdict/checks/failure.js";
import { type Decision, isObstacle } from "../../verdict/index.js";
import type { CheckFact, Waivable } from "./events.js";
import type { Facts } from "./facts.js";
import { isLastPhase, isRedTest, phaseOf, stepOf, type Workflow, waiversOf } from "./state.js";

const SUMMARY_CHARS = 400;

export const ASK_FOR_WAIVER = `ask the user for a waiver, record it with workflow_decide {"decision":"waive","note":"their reason"}, and submit again`;

export function isPhaseWaived(workflow: Workflow): boolean {
  return waiversOf(workflow).some(({ kind, id }) => kind === "phase" && id === String(workflow.completed.length));
}

/** The failures that count against this gate. At red, failing is the point. */
export function failuresAtGate(workflow: Workflow, { checks, findings }: Facts): CheckFact[] {
  const failing = findings
    .filter((finding) => isCheckFailure(finding) && isObstacle(finding))
    .map(({ check }) => check);
  return isRedTest(workflow) ? [] : checks.filter(({ label }) => failing.includes(label));
}

/** Failures that TEST or LINT left to an ITERATE that has not passed yet, waived since or not. */
export function carriedFailures({ completed }: Workflow): CheckFact[] {
  const since = completed.slice(completed.findLastIndex(({ phase }) => phase === "ITERATE") + 1);
  return since.flatMap(({ checks, carried }) => checks.filter(({ label }) => carried.includes(label)));
}

/** A test check that the agent brought in counts only if it shows tests running: `true` is no test. */
export function lacksTestCheck(workflow: Workflow, { checks }: Facts): boolean {
  const isWaived = waiversOf(workflow).some(({ kind }) => kind === "missing-check");
  if (phaseOf(workflow).name !== "TEST" || isWaived) return false;
  const isOwn = workflow.plan.checkKinds.includes("test");
  return !checks.some(
    ({ kind, status, totals }) => kind === "test" && (isOwn || status !== "passed" || totals?.passed),
  );
}

/** Other than failing checks: the last gate admits no obstacle, and a TDD TEST none against the last red. */
export function findingsAtGate(workflow: Workflow, { findings }: Facts): Facts["findings"] {
  const isCycleTest = phaseOf(workflow).name === "TEST" && stepOf(workflow) !== undefined;
  return findings
    .filter((finding) => isObstacle(finding) && !isCheckFailure(finding))
    .filter(({ sinceRed }) => isLastPhase(workflow) || (isCycleTest && sinceRed));
}

export function isOldFailure(check: CheckFact): boolean {
  const { baseline } = check;
  if (!baseline || baseline.passed) return false;
  // The first release did not note how the check had failed at the baseline.
  return failsNoWorse(check, { ...baseline, status: baseline.status ?? "failed" });
}

export function describeCheck(check: CheckFact): string {
  const notes = [
    check.source === "agent" && "the agent's own command",
    isOldFailure(check) && "already failed at the baseline",
  ].filter(Boolean);
  return `${check.label}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}: ${cutText(check.summary, SUMMARY_CHARS)}`;
}

/**
 * What a waiver given now would cover: the verdict's open decisions, and a missing test check. When there is nothing
 * of the kind, it covers the checkpoint, or the current phase's own rules.
 */
export function waivables(workflow: Workflow, facts: Facts, decisions: readonly Decision[]): Waivable[] {
  const found = decisions.map(({ id, check, message, failure }): Waivable => {
    if (!check || !failure) return { kind: "finding", id, text: message };
    return { kind: "check", id: check, text: message, failingTests: failure.failingTests, totals: failure.totals };
  });
  if (lacksTestCheck(workflow, facts)) found.push({ kind: "missing-check", id: "test", text: "No test check exists" });
  if (found.length > 0) return found;

  const id = String(workflow.completed.length);
  if (workflow.pause?.cause === "checkpoint") return [{ kind: "checkpoint", id, text: workflow.pause.reason }];
  const phase = [phaseOf(workflow).name, stepOf(workflow)].filter(Boolean).join(" ");
  return [{ kind: "phase", id, text: `The rules of ${phase}, other than its checks` }];
}

// What a person could approve now, and the recording of it.
import type { CheckResult } from "../evidence/index.js";
import { groupBy } from "../evidence/lists.js";
import type { ApprovalChannel, Workspace } from "../kernel/index.js";
import { findingOf, isCheckFailure } from "./apply-rules.js";
import { type Approval, recordApprovals, waiverOf } from "./approvals.js";
import type { Assessment } from "./assess.js";
import { type Failure, failureOf } from "./checks/failure.js";
import { hasRun } from "./checks/state.js";
import { type Finding, isObstacle } from "./finding.js";
import { describeFailure } from "./rules/failing-checks.js";
import { startKeyOf } from "./work.js";

/** Findings whose cause may be beyond what the agent was asked to change. */
const MAY_LIE_OUTSIDE: readonly Finding["kind"][] = ["check-already-failed", "flaky-test", "new-test-not-run"];

/** A finding that a person could settle. For a failing check, `failure` is the most that the waiver covers. */
export interface Decision extends Finding {
  failure?: Failure;
}

export interface Consent {
  channel: ApprovalChannel;
  at: string;
  note?: string | undefined;
}

export function isWaived({ approvals, work }: Assessment, result: CheckResult, atBaseline?: Failure): boolean {
  return waiverOf(approvals, startKeyOf(work), result, atBaseline) !== undefined;
}

/** The decision to let a check go on failing as it did in this run. Undefined when the policy does not mind. */
export function waiverDecision({ facts }: Assessment, result: CheckResult, isOld: boolean): Decision | undefined {
  const finding = findingOf(
    isOld ? "check-already-failed" : "check-failed",
    describeFailure(result, isOld),
    facts.policy,
  );
  return finding && isObstacle(finding) ? { ...finding, failure: failureOf(result) } : undefined;
}

/** Every open finding that an approval would settle. A failure at the baseline can be accepted before the next run. */
export function openDecisions(assessment: Assessment): Decision[] {
  const { findings, checks } = assessment;
  const open = findings.filter((finding) => isObstacle(finding) && finding.approvable !== false);
  const ofFindings = open.map((finding): Decision => {
    const status = isCheckFailure(finding) ? checks.find(({ check }) => check.label === finding.check) : undefined;
    const result = status?.state === "already-failed" ? status.atBaseline : status?.result;
    return result ? { ...finding, failure: failureOf(result) } : finding;
  });
  const ofBaseline = checks.flatMap((status) => {
    const { atBaseline } = status;
    const failed = atBaseline && atBaseline.status !== "passed" && !hasRun(status);
    return (
      (failed && !isWaived(assessment, atBaseline, atBaseline) && waiverDecision(assessment, atBaseline, true)) || []
    );
  });
  return [...ofFindings, ...ofBaseline];
}

/** What waits for a person, whether or not an approval settles it. The rest is the agent's to mend. */
export function waitingDecisions(assessment: Assessment): Decision[] {
  const unapprovable = assessment.findings.filter(({ approvable }) => approvable === false);
  const all = [...openDecisions(assessment), ...unapprovable];
  const hasGivenUp = assessment.work.pause !== undefined || all.some(({ kind }) => kind === "retries-used-up");
  return all.filter(
    ({ level, kind }) => level === "block" || MAY_LIE_OUTSIDE.includes(kind) || (hasGivenUp && kind === "check-failed"),
  );
}

/** One question for all changed expectations and one for each file, so that nobody is asked twice. */
export function groupDecisions(decisions: readonly Decision[]): Decision[][] {
  return [...groupBy(decisions, ({ kind, file, id }) => (kind === "assertion-changed" ? kind : (file ?? id))).values()];
}

/** Records that a person approved these. Ask the person first. */
export async function approve(
  workspace: Workspace,
  { work, changes }: Assessment,
  decisions: readonly Decision[],
  consent: Consent,
): Promise<void> {
  const by = consent.channel === "relayed" ? undefined : changes.gitUser;
  const approvals = decisions.map(({ id, check, failure }): Approval => {
    const waiver = check && failure ? { check, failure, startKey: startKeyOf(work) } : undefined;
    return { id, ...consent, by, waiver };
  });
  await recordApprovals(workspace, approvals);
  await work.onApproved?.(decisions, consent.channel);
}

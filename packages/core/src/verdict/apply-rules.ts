// Facts become findings: each rule observes, the policy sets the level, and approvals settle some.
import { sha256 } from "../kernel/index.js";
import type { Policy } from "../project/index.js";
import { type Approval, approvalOf, approvalsThatCount, waiverOf } from "./approvals.js";
import type { Facts } from "./facts.js";
import { withRejections } from "./feedback/rejections.js";
import { type ApprovedFinding, type Finding, isObstacle, LEVELS, type Observation } from "./finding.js";
import { unclearFilesOf, withSafeAdvice } from "./rules/git-state.js";
import { FINDING_KINDS, type FindingKind, RULES } from "./rules/table.js";
import { startKeyOf } from "./work.js";

export interface SortedFindings {
  findings: Finding[];
  approved: ApprovedFinding[];
}

export function idOf(kind: FindingKind, { id, file, content }: Pick<Observation, "id" | "file" | "content">): string {
  // A failure is the same one, whether or not the baseline is known to have had it.
  const family = kind === "check-already-failed" ? "check-failed" : kind;
  return id ?? sha256(JSON.stringify([family, file, content])).slice(0, 12);
}

/** Undefined when the policy turns the kind off. */
export function findingOf(kind: FindingKind, observation: Observation, policy: Policy): Finding | undefined {
  const { file, line, check, message, fix, approvable, isMild, isFixed } = observation;
  const { area, level: usual } = RULES[kind];
  const level = (isFixed ? undefined : policy.levels[kind]) ?? (isMild ? "notice" : usual);
  if (level === "off") return undefined;
  return {
    id: idOf(kind, observation),
    kind,
    area,
    level,
    ...(file && { file }),
    ...(line && { line }),
    ...(check && { check }),
    message,
    fix,
    ...(approvable === false && { approvable }),
  };
}

export function isCheckFailure(finding: Pick<Finding, "kind" | "rejectedKind">): boolean {
  const kind = finding.rejectedKind ?? finding.kind;
  return kind === "check-failed" || kind === "check-already-failed";
}

function approvalFor(finding: Finding, observation: Observation, facts: Facts, approvals: readonly Approval[]) {
  if (finding.approvable === false) return undefined;
  const status = isCheckFailure(finding) ? facts.checks.find(({ check }) => check.label === finding.check) : undefined;
  const waiver = status?.result && waiverOf(approvals, startKeyOf(facts.work), status.result, status.atBaseline);
  return (
    waiver ??
    approvalOf(approvalsThatCount(approvals, !!observation.needsPerson), [
      finding.id,
      observation.formerId,
      observation.consentId,
    ])
  );
}

function withApproval(finding: Finding, { channel, by, at, note }: Approval): ApprovedFinding {
  return {
    ...finding,
    channel,
    by: by ?? (channel === "relayed" ? "the agent" : "the user"),
    at,
    ...(note && { note }),
  };
}

/** `acceptAll` is a maintainer's word for every finding that a person could approve, other than a check's. */
export function applyRules(facts: Facts, approvals: readonly Approval[], acceptAll = false): SortedFindings {
  const sorted: SortedFindings = { findings: [], approved: [] };
  const unclearFiles = unclearFilesOf(facts);
  for (const kind of FINDING_KINDS) {
    const own = facts.work.observations?.filter((observation) => observation.kind === kind) ?? [];
    for (const observation of [...(RULES[kind].find?.(facts) ?? []), ...own]) {
      const finding = findingOf(kind, observation, facts.policy);
      if (!finding) continue;
      const approval = approvalFor(finding, observation, facts, approvals);
      const isAccepted = acceptAll && isObstacle(finding) && finding.area !== "checks" && finding.approvable !== false;
      if (approval) sorted.approved.push(withApproval(finding, approval));
      else if (isAccepted) sorted.approved.push({ ...finding, channel: "flag", by: "a maintainer" });
      else sorted.findings.push(withSafeAdvice(finding, unclearFiles));
    }
  }
  const decided = withRejections(sorted, facts.feedback?.rejections);
  decided.findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return decided;
}

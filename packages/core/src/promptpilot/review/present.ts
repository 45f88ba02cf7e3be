// The assessment in the shape of `review_implementation`'s result, cut to what a client takes.

import type { FileDiff } from "../../evidence/index.js";
import { counted } from "../../kernel/counted.js";
import { cutText, LIMITS, takeWithin } from "../../kernel/index.js";
import { hasRun, isFailing } from "../../verdict/checks/state.js";
import {
  type ApprovedFinding,
  type Assessment,
  type CheckState,
  type Finding,
  isObstacle,
  type JudgedCriterion,
  markdownReport,
  type Proof,
  READY,
  reportOf,
  type Verdict,
} from "../../verdict/index.js";
import { proofLine } from "../../verdict/reports/report.js";
import { NO_CHECKS } from "../../verdict/rules/check-coverage.js";
import { isSafeToUndo } from "../../verdict/rules/git-state.js";
import { type ShownResult, showResults, withoutPassingOutput } from "./results.js";
import { approvalRisk } from "./risks.js";
import { type ScopeReport, scopeReport } from "./scope.js";

/** Characters for each share of the result. The first that fits is used. */
const SHARES = [4_000, 1_500];
const SMALLEST_SHARE = 700;

export interface Review {
  specId: string;
  verdict: Verdict;
  summary: string;
  /** Why it is not ready. */
  reasons: string[];
  /** The open ones, the gravest first. */
  findings: Finding[];
  approved: ApprovedFinding[];
  /** Absent until experiments have run on the present tree. */
  proof?: Proof;
  scope: ScopeReport;
  verification: {
    overall: "passed" | "failed" | "no-checks" | "running" | "stale" | "not-run";
    checks: { label: string; command: string; source: "project" | "agent"; state: CheckState }[];
    /** Fresh ones only. */
    results: ShownResult[];
  };
  criteria: JudgedCriterion[];
  changedFiles: string[];
  diffStat: string;
  risks: string[];
  unverified: string[];
  /** Which lists were cut to fit. */
  notices: string[];
  report: string;
  next: string;
}

/** The review of any change, which has a `specId` only under a spec. */
export interface ChangeReview extends Omit<Review, "specId"> {
  specId?: string;
}

interface Reviewed {
  assessment: Assessment;
  /** The spec's own. */
  risks: readonly string[];
  diffs: readonly FileDiff[];
}

/** A finding in a sentence or two, with this server's way on. */
export function reasonOf({ kind, check, message, fix }: Finding): string {
  const call = kind === "check-already-failed" ? ` Record that with update_task_spec { approve: ["${check}"] }.` : "";
  return `${message} ${fix}${call}`;
}

function nextStep({ verdict, work, findings }: Assessment): string {
  if (verdict === "needs-changes") return "Deal with the reasons, then call review_implementation { runChecks: true }.";
  const hasSpec = work.kind === "spec" && !work.closedUnfinished;
  if (verdict === READY) {
    const close = hasSpec ? " When they accept the work, call update_task_spec { close: true }." : "";
    return `Give the user the report, with what is unverified.${close}`;
  }
  const decide = hasSpec ? "record their decision with update_task_spec" : "ask them to run `plumbline approve`";
  const start = isSafeToUndo(findings) ? "Undo what the reasons name, or bring them" : "Bring the reasons";
  return `${start} to the user and ${decide}. Do not report the task as done.`;
}

function overallOf({ checks }: Assessment): Review["verification"]["overall"] {
  if (checks.some(({ isRunning }) => isRunning)) return "running";
  if (checks.some(isFailing)) return "failed";
  if (checks.some(({ state }) => state === "stale")) return "stale";
  if (!checks.every(hasRun)) return "not-run";
  return checks.some(({ check }) => check.source !== "agent") ? "passed" : "no-checks";
}

function summaryOf(assessment: Assessment, firstReason: string | undefined): string {
  const { verdict, findings, criteria, proof } = assessment;
  const open = criteria.filter(({ status }) => status === "unverified").length;
  const forPerson =
    criteria.length > 0 ? ` ${open} of ${criteria.length} criteria are unverified and need a person.` : "";
  const shown = proof && proof.status !== "not-needed" ? ` ${proofLine(proof)}` : "";
  const outcome = firstReason
    ? `Not ready (${verdict}). ${firstReason}`
    : `Ready for human review.${shown}${forPerson}`;
  const hasNoChecks =
    findings.some(({ kind }) => kind === "no-checks") &&
    assessment.checks.every(({ check }) => check.source === "agent");
  return hasNoChecks ? `${NO_CHECKS} ${outcome}` : outcome;
}

function diffStatOf(diffs: readonly FileDiff[]): string {
  const total = (key: "insertions" | "deletions"): number => diffs.reduce((sum, diff) => sum + diff[key], 0);
  return `${counted(diffs.length, "file")} changed, ${total("insertions")} insertions(+), ${total("deletions")} deletions(-)`;
}

function reportText({ assessment, risks, diffs }: Reviewed, summary: string): string {
  const report = reportOf(assessment);
  const earlier = assessment.changes.earlierEdits.map(({ path }) => path).join(", ");
  const users = earlier
    ? [`Uncommitted before this work began, and taken as the user's: ${cutText(earlier, 500)}`]
    : [];
  return markdownReport({
    ...report,
    summary: assessment.verdict === READY ? summary : report.summary,
    changedFiles: diffs.map(({ path, insertions, deletions }) => `${path} (+${insertions} −${deletions})`),
    notes: [...report.notes, ...users],
    sections: [{ title: "Risks and decisions", lines: risks }],
  });
}

function present(reviewed: Reviewed, share: number): ChangeReview {
  const { assessment } = reviewed;
  const { work, findings, approved, criteria, proof } = assessment;
  const notices: string[] = [];
  const within = <Item>(name: string, items: readonly Item[], shares: number): Item[] => {
    const kept = takeWithin(items, share * shares);
    if (kept.length < items.length) notices.push(`${name} shows ${kept.length} of ${items.length}.`);
    return kept;
  };
  const short = (text: string): string => cutText(text, share / 2);
  const shortened = <Item extends Finding>(finding: Item): Item => ({ ...finding, message: short(finding.message) });

  const reasons = findings.filter(isObstacle).map(reasonOf).map(short);
  const summary = summaryOf(assessment, reasons[0]);
  const risks = [
    ...findings.filter((finding) => !isObstacle(finding)).map(({ message }) => message),
    ...approved.map(({ channel, message }) => approvalRisk(channel, message)),
    ...reviewed.risks,
  ];
  const checks = reportOf(assessment).checks.map(({ label, command, source, state }) => ({
    label: short(label),
    command: short(command),
    source,
    state,
  }));
  const fresh = assessment.checks.filter(hasRun).flatMap(({ result }) => result ?? []);
  const unverified = criteria.filter(({ status }) => status === "unverified").map(({ id, text }) => `${id}: ${text}`);
  const shortCriteria = criteria.map((criterion) => ({ ...criterion, text: short(criterion.text) }));
  return {
    ...(work.kind === "spec" && { specId: work.id }),
    verdict: assessment.verdict,
    summary,
    reasons: within("reasons", reasons, 3),
    findings: within("findings", findings.map(shortened), 6),
    approved: within("approved", approved.map(shortened), 1),
    ...(proof && {
      proof: {
        ...proof,
        failedBefore: within("proof.failedBefore", proof.failedBefore, 0.5),
        passedBefore: within("proof.passedBefore", proof.passedBefore, 0.5),
      },
    }),
    scope: scopeReport(assessment, share * 6),
    verification: {
      overall: overallOf(assessment),
      checks: within("checks", checks, 2),
      results: showResults(fresh.map(withoutPassingOutput), share * 4),
    },
    criteria: within("criteria", shortCriteria, 3),
    changedFiles: within("changedFiles", assessment.changedFiles, 3),
    diffStat: diffStatOf(reviewed.diffs),
    risks: within("risks", risks.map(short), 3),
    unverified: within("unverified", unverified.map(short), 1.5),
    notices,
    report: cutText(reportText(reviewed, summary), share * 9),
    next: nextStep(assessment),
  };
}

/** The review with as much detail as a client's limit on a result leaves room for. */
export function presentReview(reviewed: Reviewed): ChangeReview {
  for (const share of SHARES) {
    const review = present(reviewed, share);
    if (JSON.stringify(review).length < LIMITS.resultChars) return review;
  }
  return present(reviewed, SMALLEST_SHARE);
}

// The verdict as plain data. Every reporter beside this file renders it, and the JSON format is this object.
import type { TestTotals } from "../../evidence/index.js";
import { counted } from "../../kernel/counted.js";
import type { Assessment } from "../assess.js";
import { type CheckState, type CheckStatus, hasRun } from "../checks/state.js";
import type { JudgedCriterion } from "../criteria.js";
import type { ApprovedFinding, Finding, Level, Verdict } from "../finding.js";
import type { Proof } from "../proof/proof.js";
import { nameOf, type WorkKind } from "../work.js";

export interface CheckReport {
  label: string;
  command: string;
  source: "project" | "agent";
  state: CheckState;
  /** These are given for a result on the present tree. */
  summary?: string;
  totals?: TestTotals | undefined;
  failingTests?: string[];
  durationMs?: number;
  /** The useful part of a failure's output. */
  output?: string | undefined;
}

export interface Report {
  verdict: Verdict;
  /** The verdict in a sentence. */
  summary: string;
  /** Absent until experiments have run on the present tree. */
  proof?: Proof;
  work: { kind: WorkKind; id: string; name: string; title: string; request?: string | undefined };
  /** The commit that the change is measured from, when no baseline is. */
  base?: { ref: string; commit?: string | undefined };
  findings: Finding[];
  approved: ApprovedFinding[];
  checks: CheckReport[];
  criteria: JudgedCriterion[];
  changedFiles: string[];
  /** What was left out of the change, and why. */
  notes: string[];
}

export const CHANNEL_WORDS: Readonly<Record<ApprovedFinding["channel"], string>> = {
  elicited: "confirmed by the user in the client",
  terminal: "confirmed by the user in a terminal",
  relayed: "relayed by the agent",
  flag: "accepted by a maintainer with --approved",
};

export const LEVEL_TITLES: Readonly<Record<Level, string>> = {
  block: "Needs a person",
  fix: "To fix",
  notice: "Worth a glance",
};

export function placeOf({ file, line }: Pick<Finding, "file" | "line">): string {
  return file && line ? `${file}:${line}` : (file ?? "");
}

/** The proof's status and its sentence. */
export function proofLine({ status, summary }: Proof): string {
  return `Proof (${status.replace("-", " ")}): ${summary}`;
}

function checkReportOf(status: CheckStatus): CheckReport {
  const { check, state, result } = status;
  const source = check.source === "agent" ? "agent" : "project";
  const known = { label: check.label, command: check.command, source, state } as const;
  if (!result || !hasRun(status)) return known;
  const { summary, totals, failingTests, durationMs } = result;
  return {
    ...known,
    summary,
    totals,
    failingTests,
    durationMs,
    output: state === "passed" ? undefined : result.output,
  };
}

function readySummary({ checks, approved }: Assessment): string {
  const unrun = checks.filter((status) => !hasRun(status)).length;
  const remarks = [
    unrun > 0 && `${counted(unrun, "check")} did not run on this tree`,
    checks.length === 0 && "the project has no checks",
    approved.length > 0 && `${counted(approved.length, "finding")} approved`,
  ].filter(Boolean);
  return `Ready for human review${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}.`;
}

function summaryOf(assessment: Assessment): string {
  const count = (level: Level): number => assessment.findings.filter((finding) => finding.level === level).length;
  const toFix = `${counted(count("fix"), "finding")} to fix`;
  if (assessment.verdict === "needs-changes") return `Needs changes: ${toFix}.`;
  if (assessment.verdict !== "blocked") return readySummary(assessment);
  return `Blocked: ${counted(count("block"), "finding")} for a person to decide${count("fix") > 0 ? `, and ${toFix}` : ""}.`;
}

export function reportOf(assessment: Assessment): Report {
  const { work, verdict, findings, approved, criteria, changedFiles } = assessment;
  const { kind, id, title, request, start } = work;
  return {
    verdict,
    summary: summaryOf(assessment),
    ...(assessment.proof && { proof: assessment.proof }),
    work: { kind, id, name: nameOf(work), title, request },
    ...(start.type === "commit" && { base: { ref: start.ref, commit: start.commit } }),
    findings,
    approved,
    checks: assessment.checks.map(checkReportOf),
    criteria,
    changedFiles,
    notes: assessment.changes.notices,
  };
}

import { maskCredentials } from "@plumbline/core/templates";
import { type Assessment, type CheckReport, type Report, reportOf, type Work } from "@plumbline/core/verdict";
import { type ChangedFile, changedFiles, type DiffSource, diffSourceOf } from "./files.js";
import { type ShownFinding, shownFindings } from "./findings.js";

/** What can be shown of a change before it has been judged. */
export interface Outline {
  work: Pick<Work, "kind" | "id" | "title" | "request">;
  base: Report["base"];
  branch: string | undefined;
  /** Absent for a change that nobody described. */
  startedAt: string | undefined;
  files: ChangedFile[];
  notes: string[];
}

/** All of the Review screen but the diffs, which are read as they come into view. */
export interface Review extends Outline, Pick<Report, "verdict" | "summary" | "proof" | "checks" | "criteria"> {
  findings: ShownFinding[];
  /** Why the work has stopped for a person. */
  pause: { reason: string; canResume: boolean } | undefined;
}

/** The report leaves out the output of a pass, which a person may still want to open. */
function withOutput(report: CheckReport, { checks }: Assessment): CheckReport {
  const status = checks.find(({ check }) => check.label === report.label);
  const output = report.summary === undefined ? undefined : status?.result?.output;
  return { ...report, output: output && maskCredentials(output) };
}

export async function outlineOf(work: Work, source: DiffSource): Promise<Outline> {
  const { kind, id, title, request, start, startedAt } = work;
  return {
    work: { kind, id, title, request },
    base: start.type === "commit" ? { ref: start.ref, commit: start.commit } : undefined,
    branch: source.changes.branch,
    startedAt: kind === "change" ? undefined : startedAt,
    files: await changedFiles(source),
    notes: source.changes.notices,
  };
}

export async function reviewOf(assessment: Assessment): Promise<Review> {
  const { verdict, summary, proof, checks, criteria } = reportOf(assessment);
  const { pause } = assessment.work;
  return {
    ...(await outlineOf(assessment.work, diffSourceOf(assessment))),
    verdict,
    summary,
    proof,
    criteria,
    checks: checks.map((check) => withOutput(check, assessment)),
    findings: shownFindings(assessment),
    pause: pause && { reason: pause.reason, canResume: !!pause.resume },
  };
}

import { maskCredentials } from "@plumbline/core/templates";
import { type Assessment, type CheckReport, type Report, reportOf } from "@plumbline/core/verdict";
import { type ChangedFile, changedFiles } from "./files.js";
import { type ShownFinding, shownFindings } from "./findings.js";

/** All of the Review screen but the diffs, which are read as they come into view. */
export interface Review extends Omit<Report, "findings" | "approved" | "changedFiles"> {
  branch: string | undefined;
  /** Absent for a change that nobody described. */
  startedAt: string | undefined;
  findings: ShownFinding[];
  files: ChangedFile[];
  /** Why the work has stopped for a person. */
  pause: { reason: string; canResume: boolean } | undefined;
}

/** The report leaves out the output of a pass, which a person may still want to open. */
function withOutput(report: CheckReport, { checks }: Assessment): CheckReport {
  const status = checks.find(({ check }) => check.label === report.label);
  const output = report.summary === undefined ? undefined : status?.result?.output;
  return { ...report, output: output && maskCredentials(output) };
}

export async function reviewOf(assessment: Assessment): Promise<Review> {
  const { findings: _open, approved: _approved, changedFiles: _paths, ...report } = reportOf(assessment);
  const { kind, startedAt, pause } = assessment.work;
  return {
    ...report,
    checks: report.checks.map((check) => withOutput(check, assessment)),
    branch: assessment.changes.branch,
    startedAt: kind === "change" ? undefined : startedAt,
    findings: shownFindings(assessment),
    files: await changedFiles(assessment),
    pause: pause && { reason: pause.reason, canResume: !!pause.resume },
  };
}

import { isTestPath } from "../../project/index.js";
import { type CheckReport, markdownReport } from "../../verdict/index.js";
import { CHANNEL_WORDS } from "../../verdict/reports/report.js";
import type { CheckFact, Completed, Finished } from "../rules/events.js";
import { describeCheck } from "../rules/obstacles.js";
import { statusOf, type Workflow } from "../rules/state.js";
import { fieldWarnings } from "../rules/submission.js";

/** The JSON report. */
interface Report {
  workflowId: string;
  task: string;
  status: string;
  /** In the agent's words. */
  summary: string | undefined;
  waivers: string[];
  changes: string[];
  evidence: string[];
  unverified: string[];
  process: string[];
  decisions: string[];
  phases: string[];
}

/** Each waiver with its reason and how it reached the server. */
export function waiverLines({ decisions, finished }: Workflow): string[] {
  const own = new Set(decisions.flatMap(({ waived }) => waived.map(({ id }) => id)));
  const ofTests = finished?.approvedFindings.map(({ id, message, approved = "relayed" }) => ({
    id,
    message,
    channel: approved,
  }));
  const elsewhere = [...(ofTests ?? []), ...(finished?.judged?.approvals ?? [])].filter(({ id }) => !own.has(id));
  return [
    ...decisions.flatMap(({ waived, note, channel }) =>
      waived.map(({ text }) => `Waived (${CHANNEL_WORDS[channel]}): ${text.replace(/\.$/, "")}. Note: ${note}`),
    ),
    ...elsewhere.map(({ message, channel }) => `Approved in other work (${CHANNEL_WORDS[channel]}): ${message}`),
  ];
}

export function decisionLines({ decisions }: Workflow): string[] {
  return decisions.map(({ at, decision, channel, note }) => `${at} ${decision} (${CHANNEL_WORDS[channel]}): ${note}`);
}

export function processLines({ changedEarly, readLate, finished, completed }: Workflow): string[] {
  const wrote = completed.some(({ phase, changes }) => phase === "WRITE_OR_REFACTOR" && changes.length > 0);
  const isUndone = wrote && completed.at(-1)?.changes.length === 0;
  return [
    ...(isUndone ? ["Every change of this workflow has been undone."] : []),
    ...completed.flatMap(({ phase, fields }) => fieldWarnings(phase, fields)),
    ...changedEarly.map((path) => `Changed before WRITE_OR_REFACTOR: ${path}`),
    ...readLate.map((path) => `Read late, after it was changed: ${path}`),
    ...(finished?.unread ?? []).map((path) => `Changed and never read: ${path}`),
  ];
}

export function phaseTitle({ phase, step }: Completed): string {
  return step ? `${phase} (${step})` : phase;
}

function evidenceLine(check: CheckFact): string {
  return `${describeCheck(check)} Command: ${check.command}`;
}

/** Against the baseline neither is a finding, but a reviewer wants to know. */
function testGaps({ plan, completed }: Workflow): string[] {
  const testsAt = completed.map(({ changes }) => changes.filter(({ path }) => isTestPath(path)));
  const kept = new Set(testsAt.at(-1)?.map(({ path }) => path));
  const dropped = testsAt.flat().filter(({ path, status }) => status === "added" && !kept.has(path));
  const wantsTests = plan.kind === "feature" || plan.kind === "test";
  return [
    ...(wantsTests && kept.size === 0 ? ["No test file was added or changed."] : []),
    ...new Set(dropped.map(({ path }) => `A test file was added, and is gone again: ${path}`)),
  ];
}

function unverifiedLines(workflow: Workflow, { notRun }: Finished, checks: readonly CheckFact[]): string[] {
  const { completed, plan } = workflow;
  const criteria = [plan.context.acceptanceCriteria, ...completed.map(({ fields }) => fields.acceptanceCriteria)]
    .flatMap((list) => (Array.isArray(list) ? list : []))
    .map((criterion) => (typeof criterion === "string" ? criterion : JSON.stringify(criterion)))
    // The verdict has judged the spec's.
    .filter((criterion) => !plan.spec?.criteria.includes(criterion));
  return [
    ...notRun.map((kind) => `${kind}: not run, because the project has no such check`),
    ...checks.filter(({ status }) => status !== "passed").map(({ label }) => `${label}: did not pass, and was waived`),
    ...checks
      .filter(({ kind }) => kind && !plan.checkKinds.includes(kind))
      .map(({ label }) => `${label}: the check itself was added during this workflow`),
    ...testGaps(workflow),
    ...[...new Set(criteria)].map((criterion) => `Acceptance criterion, tied to no check: ${criterion}`),
    "The summary and the phases' notes are the agent's own words.",
  ];
}

function reportOf(workflow: Workflow): Report {
  const { plan, completed } = workflow;
  const last = completed.at(-1) as Completed;
  const summary = completed.map(({ fields }) => fields.summary).findLast((text) => typeof text === "string");
  return {
    workflowId: plan.id,
    task: plan.task,
    status: statusOf(workflow),
    summary,
    waivers: waiverLines(workflow),
    changes: last.changes.map(({ status, path }) => `${status} ${path}`),
    evidence: last.checks.map(evidenceLine),
    unverified: unverifiedLines(workflow, workflow.finished as Finished, last.checks),
    process: processLines(workflow),
    decisions: decisionLines(workflow),
    phases: completed.map((each) => [phaseTitle(each), ...each.checks.map(describeCheck)].join(" | ")),
  };
}

export function jsonReport(workflow: Workflow): string {
  return `${JSON.stringify(reportOf(workflow), null, 2)}\n`;
}

function checkReportOf({ label, command, source, status, totals }: CheckFact): CheckReport {
  return { label, command, source, totals, state: status === "passed" ? "passed" : "accepted" };
}

/** The agent's summary comes last, so that cutting a long report loses its words before the server's. */
export function finalReport(workflow: Workflow): string {
  const report = reportOf(workflow);
  const { kind, baseline, spec } = workflow.plan;
  const { notices = [], criteria = [], proof = "" } = workflow.finished?.judged ?? {};
  const start = baseline.head ? `, from commit ${baseline.head.slice(0, 12)}` : "";
  const under = spec ? `, under spec ${spec.id}` : "";
  return markdownReport({
    work: { title: report.task },
    summary: `Status: ${report.status}. Workflow ${report.workflowId} (${kind})${under}${start}. ${proof}`,
    findings: notices.map((notice) => ({ ...notice, level: "notice" })),
    approved: [],
    checks: (workflow.completed.at(-1)?.checks ?? []).map(checkReportOf),
    criteria,
    changedFiles: report.changes,
    sections: [
      { title: "Waivers", lines: report.waivers },
      { title: "Unverified", lines: report.unverified },
      { title: "Process", lines: report.process },
      { title: "Decisions", lines: report.decisions },
      { title: "Phases", lines: report.phases },
      { title: "The agent's summary", lines: report.summary ? [report.summary] : [] },
    ],
  });
}

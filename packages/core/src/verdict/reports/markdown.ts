// The one Markdown report: for a pull request, a job summary, a review and the end of a workflow.
import { cutText } from "../../kernel/index.js";
import type { CheckState } from "../checks/state.js";
import { type ApprovedFinding, type Finding, LEVELS } from "../finding.js";
import { CHANNEL_WORDS, type CheckReport, LEVEL_TITLES, placeOf, proofLine, type Report } from "./report.js";

const MOST_FINDINGS = 50;
const MOST_FILES = 40;
const STATES: Readonly<Record<CheckState, string>> = {
  passed: "passed",
  failed: "**failed**",
  "already-failed": "**failed**, as at the baseline",
  accepted: "failed; accepted",
  stale: "**stale**",
  "not-run": "**not run**",
};

/** A list that a machine adds to the report. */
export interface ReportSection {
  title: string;
  lines: readonly string[];
}

export interface MarkdownInput extends Pick<Report, "summary" | "proof" | "approved" | "checks" | "criteria"> {
  findings: readonly Pick<Finding, "level" | "file" | "line" | "message" | "fix">[];
  work: Pick<Report["work"], "title" | "request">;
  changedFiles: readonly string[];
  notes?: readonly string[];
  /** These come last, so that cutting a long report loses them before the verdict. */
  sections?: readonly ReportSection[];
}

/** One line, in which nothing that an agent or a test wrote can become a heading, a row, a link or HTML. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*[\]<|&]|^[#>=~+-]|(?<![\p{L}\p{N}])_/gu, "\\$&");
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`## ${title}`, lines.join("\n")] : [];
}

function bullets(items: readonly string[], most = items.length): string[] {
  const more = items.length > most ? [`- … and ${items.length - most} more`] : [];
  return [...items.slice(0, most).map((item) => `- ${plain(item)}`), ...more];
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  return rows.length > 0 ? [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`) : [];
}

function findingLine(finding: MarkdownInput["findings"][number]): string {
  const { file = "", line, message, fix } = finding;
  if (!line) return `${message} ${fix}`;
  return `${placeOf(finding)}: ${message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message} ${fix}`;
}

function approvalLine({ channel, by, message, note }: ApprovedFinding): string {
  const who = channel === "terminal" || channel === "elicited" ? `, by ${by}` : "";
  const how = channel === "relayed" || channel === "flag" ? CHANNEL_WORDS[channel] : channel;
  return `Approved (${how})${who}: ${message}${note ? ` Note: ${note}` : ""}`;
}

function checkRow({ label, command, source, state, totals }: CheckReport): string[] {
  const counts = totals ? ` (${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped)` : "";
  return [plain(label) + (source === "agent" ? " (agent-supplied)" : ""), plain(command), STATES[state] + counts];
}

export function markdownReport(report: MarkdownInput): string {
  const { work, proof, findings, checks, criteria, notes = [], sections = [] } = report;
  const byLevel = LEVELS.flatMap((level) => {
    const lines = findings.filter((finding) => finding.level === level).map(findingLine);
    return section(LEVEL_TITLES[level], bullets(lines, MOST_FINDINGS));
  });
  const evidence = table(["Check", "Command", "Result"], checks.map(checkRow));
  const criteriaRows = criteria.map((each) => [plain(`${each.id}: ${each.text}`), each.status, plain(each.evidence)]);
  const changes = [...bullets(report.changedFiles, MOST_FILES), ...bullets(notes)];
  const blocks = [
    `# ${plain(cutText(work.title, 300))}`,
    plain(report.summary),
    ...(proof && !report.summary.includes(proof.summary) ? [plain(proofLine(proof))] : []),
    ...(work.request ? [`> ${plain(cutText(work.request, 500))}`] : []),
    ...byLevel,
    ...section("Approved", bullets(report.approved.map(approvalLine), MOST_FINDINGS)),
    ...section("Evidence", evidence.length > 0 ? evidence : ["No check was run: the project has none."]),
    ...section("Not tried", bullets(proof?.notReached ?? [])),
    ...section("Acceptance criteria", table(["Criterion", "Status", "Evidence"], criteriaRows)),
    ...section("What changed", changes.length > 0 ? changes : ["Nothing."]),
    ...sections.flatMap(({ title, lines }) => section(title, bullets(lines))),
  ];
  return `${blocks.join("\n\n")}\n`;
}

// GitHub Actions' workflow commands, which put each finding on its line in the pull request.
import type { Finding } from "../finding.js";
import type { Report } from "./report.js";
import { printable } from "./text.js";

function escapeData(text: string): string {
  return printable(text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A"));
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

function annotation(finding: Finding, report: Report, prefix: string): string {
  const { file, line, kind, level, message, fix } = finding;
  const properties = [
    ...(file ? [`file=${escapeProperty(prefix + file)}`] : []),
    ...(line ? [`line=${line}`] : []),
    `title=${escapeProperty(`Plumbline: ${kind}`)}`,
  ];
  const output = report.checks.find(({ label }) => label === finding.check && finding.area === "checks")?.output;
  const text = [`${message} ${fix}`, ...(output ? [output] : [])].join("\n\n");
  return `::${level === "notice" ? "notice" : "error"} ${properties.join(",")}::${escapeData(text)}`;
}

/** `prefix` is the project's folder below the top of the repository. No other line holds text from the change. */
export function githubReport(report: Report, prefix = ""): string {
  return [report.summary, ...report.findings.map((finding) => annotation(finding, report, prefix))].join("\n");
}

// SARIF 2.1.0, which code scanning tools and editors read.
import type { ApprovedFinding, Finding, Level } from "../finding.js";
import { RULES } from "../rules/table.js";
import { CHANNEL_WORDS, type Report } from "./report.js";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const SARIF_LEVELS: Readonly<Record<Level, string>> = { block: "error", fix: "error", notice: "note" };

export interface SarifOptions {
  version: string;
  /** The project's folder below the top of the repository: empty, or ending in a slash. */
  prefix?: string | undefined;
}

/** Braces would be read as placeholders, and square brackets as links. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") };
}

function locationOf(path: string, { line, sourceLine }: Partial<Finding>): object {
  const uri = path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  const region = line && { startLine: line, ...(sourceLine && { snippet: { text: sourceLine } }) };
  return { physicalLocation: { artifactLocation: { uri }, ...(region && { region }) } };
}

function resultOf(finding: Finding | ApprovedFinding, report: Report, prefix: string): object {
  // Code scanning drops a result that has no place, so one about the whole change goes on its first file.
  const path = finding.file ?? report.changedFiles[0];
  return {
    ruleId: finding.kind,
    level: SARIF_LEVELS[finding.level],
    message: messageOf(`${finding.message} ${finding.fix}`),
    ...(path && { locations: [locationOf(prefix + path, finding)] }),
    partialFingerprints: { "plumblineFindingId/v1": finding.id },
    properties: { level: finding.level, area: finding.area },
    ...("channel" in finding && {
      suppressions: [{ kind: "external", status: "accepted", justification: CHANNEL_WORDS[finding.channel] }],
    }),
  };
}

export function sarifReport(report: Report, { version, prefix = "" }: SarifOptions): object {
  const all = [...report.findings, ...report.approved];
  const rules = [...new Set(all.map(({ kind }) => kind))].map((kind) => ({
    id: kind,
    shortDescription: { text: RULES[kind].summary },
    defaultConfiguration: { level: SARIF_LEVELS[RULES[kind].level] },
  }));
  return {
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Plumbline", version, rules } },
        results: all.map((finding) => resultOf(finding, report, prefix)),
        properties: { verdict: report.verdict, summary: report.summary },
      },
    ],
  };
}

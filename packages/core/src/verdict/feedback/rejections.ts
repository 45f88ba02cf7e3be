import type { SortedFindings } from "../apply-rules.js";
import type { Finding } from "../finding.js";
import { rejectionWords } from "../rules/feedback.js";
import type { Rejection } from "./record.js";

function rejected({ id, kind, area, file, line, check, message }: Finding, { text }: Rejection): Finding {
  return {
    id,
    kind: "change-rejected",
    area,
    level: "fix",
    ...(file && { file }),
    ...(line && { line }),
    ...(check && { check }),
    ...rejectionWords({ message, text }),
    approvable: false,
    rejectedKind: kind,
  };
}

/** The person has decided, so a rejected finding becomes the agent's to mend, and no approval counts for it. */
export function withRejections(sorted: SortedFindings, rejections: readonly Rejection[] = []): SortedFindings {
  if (rejections.length === 0) return sorted;
  const byId = new Map(rejections.map((rejection) => [rejection.id, rejection]));
  const replaced = new Map<string, Finding>();
  for (const finding of [...sorted.findings, ...sorted.approved]) {
    const rejection = byId.get(finding.id);
    if (rejection && finding.kind !== "change-rejected") replaced.set(finding.id, rejected(finding, rejection));
  }
  return {
    findings: [...replaced.values(), ...sorted.findings.filter(({ id }) => !replaced.has(id))],
    approved: sorted.approved.filter(({ id }) => !replaced.has(id)),
  };
}

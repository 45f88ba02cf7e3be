// The findings of scope, file by file: the view that `check_change_scope` and a spec's scope criterion give.
import { groupBy } from "../../evidence/lists.js";
import type { Facts } from "../facts.js";
import { type ApprovedFinding, type Finding, isObstacle } from "../finding.js";
import type { FindingKind } from "../rules/table.js";
import { type Category, plainCategory } from "./categories.js";
import type { FileFacts } from "./files.js";

const VIOLATIONS: readonly FindingKind[] = ["out-of-scope", "protected-file", "work-lost"];
const SEVERITIES = ["violation", "warning", "ok"] as const;

export interface FileSummary {
  file: string;
  status: string;
  inScope: boolean;
  /** The pattern, or the allowed file, that puts it in scope. */
  matchedBy: string | null;
  categories: Category[];
  severity: "ok" | "warning" | "violation";
  reason: string;
}

export interface ScopeSummary {
  verdict: "within-scope" | "needs-approval" | "scope-violation";
  summary: string;
  /** The worst first. */
  files: FileSummary[];
}

function categoriesOf({ category, flags }: FileFacts): Category[] {
  const flagged = flags.map((flag) => flag.category);
  return category === "other" && flagged.length > 0 ? flagged : [...flagged, category];
}

function calmReason(file: FileFacts | undefined, approved: readonly ApprovedFinding[] = []): string {
  if (file?.owner) return `Belongs to ${file.owner}.`;
  if (approved.length > 0) return approved.map(({ channel, message }) => `Approved (${channel}): ${message}`).join(" ");
  if (file?.renamedTo) return `In scope. Renamed to ${file.renamedTo}.`;
  return file?.renamedFrom ? `In scope. Renamed from ${file.renamedFrom}.` : "In scope.";
}

/** The summary names the file already, and its `next` says what to do about files out of scope. */
function reasonOf({ kind, file, message, fix }: Finding): string {
  const seen = message.replace(`${file}: `, "");
  return kind === "out-of-scope" ? seen : `${seen} ${fix}`;
}

function severityOf(open: readonly Finding[]): FileSummary["severity"] {
  if (open.some(({ kind, rejectedKind }) => VIOLATIONS.includes(rejectedKind ?? kind))) return "violation";
  return open.length > 0 ? "warning" : "ok";
}

export function summarizeScope(
  facts: Pick<Facts, "files" | "carried">,
  findings: readonly Finding[],
  approved: readonly ApprovedFinding[],
): ScopeSummary {
  const byFile = <Item extends Finding>(items: readonly Item[]): Map<string, Item[]> =>
    groupBy(
      items.filter(({ area, file }) => area === "scope" && file),
      ({ file }) => file ?? "",
    );
  const obstacles = byFile(findings.filter(isObstacle));
  const approvals = byFile(approved);
  const changed = new Map(facts.files.map((file) => [file.path, file]));

  const summaries = [...new Set([...changed.keys(), ...obstacles.keys()])].map((path): FileSummary => {
    const file = changed.get(path);
    const open = obstacles.get(path) ?? [];
    return {
      file: path,
      status: (file ?? facts.carried.find((carried) => carried.file === path))?.status ?? "modified",
      inScope: file?.matchedBy !== undefined && !file.protection,
      matchedBy: file?.matchedBy ?? null,
      categories: file ? categoriesOf(file) : [plainCategory(path)],
      severity: severityOf(open),
      reason: open.map(reasonOf).join(" ") || calmReason(file, approvals.get(path)),
    };
  });

  const [violations = [], warnings = [], fine = []] = SEVERITIES.map((severity) =>
    summaries.filter((summary) => summary.severity === severity),
  );
  const weakenings = findings.filter((finding) => finding.area === "tests" && isObstacle(finding)).length;
  const unlessViolated = warnings.length + weakenings > 0 ? "needs-approval" : "within-scope";
  const counts = `${fine.length} in scope, ${warnings.length} awaiting approval, ${violations.length} in violation`;
  return {
    verdict: violations.length > 0 ? "scope-violation" : unlessViolated,
    summary: `Files: ${counts}. Open test-integrity findings: ${weakenings}.`,
    files: [...violations, ...warnings, ...fine],
  };
}

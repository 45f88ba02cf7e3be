import type { FileDiff } from "../../evidence/index.js";
import { cutText } from "../../kernel/index.js";
import type { TaskSpec } from "../specs/schema.js";
import type { Review } from "./present.js";

const MAX_FILES = 40;
const STATES: Record<Review["verification"]["checks"][number]["state"], string> = {
  passed: "passed",
  failed: "**failed**",
  "already-failed": "**failed**, as at the baseline",
  accepted: "failed as at the baseline; accepted",
  stale: "**stale**",
  "not-run": "**not run**",
};

/** The agent wrote much of this text, and must not be able to add a heading, a row or a link to the report. */
const plain = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[\\`*[\]<|]|(?<!\w)_|_(?!\w)|^[#>]/g, "\\$&");
const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`### ${title}\n\n${lines.join("\n")}`] : [];
const bullets = (items: readonly string[]): string[] => items.map((item) => `- ${plain(item)}`);

function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  return rows.length > 0 ? [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`) : [];
}

/** The review as Markdown for a pull request. */
export function markdownReport(
  spec: TaskSpec,
  review: Omit<Review, "report" | "next">,
  diffs: readonly FileDiff[],
  earlierEdits: readonly string[],
): string {
  const { checks, results } = review.verification;
  const checkRows = checks.map(({ label, command, source, state }) => {
    const totals = results.find((result) => result.label === label)?.totals;
    const counts = totals ? ` (${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped)` : "";
    return [plain(label) + (source === "agent" ? " (agent-supplied)" : ""), plain(command), STATES[state] + counts];
  });
  const files = diffs
    .slice(0, MAX_FILES)
    .map(({ path, insertions, deletions }) => `${path} (+${insertions} −${deletions})`);
  const more = diffs.length > MAX_FILES ? [`… and ${diffs.length - MAX_FILES} more`] : [];
  return [
    `## ${plain(cutText(spec.title, 200))}`,
    plain([review.summary, ...review.notices].join(" ")),
    `> ${plain(cutText(spec.request, 500))}`,
    ...section("Why it is not ready", bullets(review.reasons)),
    ...section("Risks and decisions", bullets(review.risks)),
    ...section("Checks", table(["Check", "Command", "Result"], checkRows)),
    ...section(
      "Acceptance criteria",
      table(
        ["Criterion", "Status", "Evidence"],
        review.criteria.map(({ id, text, status, evidence }) => [plain(`${id}: ${text}`), status, plain(evidence)]),
      ),
    ),
    ...section("Changes", [`${review.diffStat}. Scope: ${review.scope.verdict}.`, "", ...bullets([...files, ...more])]),
    ...(earlierEdits.length > 0
      ? [`Uncommitted before this spec began, and taken as the user's: ${plain(cutText(earlierEdits.join(", "), 500))}`]
      : []),
  ].join("\n\n");
}

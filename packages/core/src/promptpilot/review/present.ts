import type { FileDiff } from "../../evidence/index.js";
import { counted } from "../../kernel/counted.js";
import { cutText, LIMITS, takeWithin } from "../../kernel/index.js";
import type { Assessment } from "../scope/assess.js";
import { type ScopeReport, scopeReport } from "../scope/check.js";
import type { TaskSpec } from "../specs/schema.js";
import type { JudgedCriterion } from "./criteria.js";
import { markdownReport } from "./report.js";
import { type ShownResult, showResults, withoutPassingOutput } from "./results.js";
import { NO_CHECKS } from "./risks.js";
import type { Standing } from "./standing.js";

const NEXT = {
  "ready-for-human-review":
    "Give the user the report, with what is unverified. When they accept the work, call update_task_spec { close: true }.",
  "needs-changes": "Deal with the reasons, then call review_implementation { runChecks: true }.",
  blocked:
    "Undo what breaks the spec, or bring the reasons to the user and record their decision with update_task_spec. Do not report the task as done.",
};
/** Characters for each share of the result. The first that fits is used. */
const SHARES = [4_000, 1_500];
const SMALLEST_SHARE = 800;

export interface Review {
  specId: string;
  verdict: keyof typeof NEXT;
  summary: string;
  /** Why it is not ready. */
  reasons: string[];
  scope: ScopeReport;
  verification: {
    overall: "passed" | "failed" | "no-checks" | "running" | "stale" | "not-run";
    checks: { label: string; command: string; source: "project" | "agent"; state: Standing["state"] }[];
    /** Fresh ones only. */
    results: ShownResult[];
  };
  criteria: JudgedCriterion[];
  changedFiles: string[];
  diffStat: string;
  risks: string[];
  unverified: string[];
  /** Which lists were cut to fit. */
  notices: string[];
  report: string;
  next: string;
}

interface Judgement extends Pick<Review, "verdict" | "reasons" | "criteria" | "risks"> {
  spec: TaskSpec;
  assessment: Assessment;
  known: readonly Standing[];
  running: boolean;
  diffs: readonly FileDiff[];
}

function overallOf({ known, running }: Judgement): Review["verification"]["overall"] {
  const some = (...states: Standing["state"][]): boolean => known.some(({ state }) => states.includes(state));
  if (running) return "running";
  if (some("failed", "already-failed", "accepted")) return "failed";
  if (some("stale", "not-run")) return some("stale") ? "stale" : "not-run";
  return known.some(({ check }) => check.source !== "agent") ? "passed" : "no-checks";
}

function present(judgement: Judgement, share: number): Review {
  const { spec, verdict, reasons, assessment, known, criteria, diffs, risks } = judgement;
  const notices: string[] = [];
  const within = <Item>(name: string, items: readonly Item[], shares: number): Item[] => {
    const kept = takeWithin(items, share * shares);
    if (kept.length < items.length) notices.push(`${name} shows ${kept.length} of ${items.length}.`);
    return kept;
  };
  const short = (text: string): string => cutText(text, share / 2);
  const total = (key: "insertions" | "deletions"): number => diffs.reduce((sum, diff) => sum + diff[key], 0);
  const open = criteria.filter(({ status }) => status === "unverified");
  const outcome = reasons[0]
    ? `Not ready (${verdict}). ${short(reasons[0])}`
    : `Ready for human review. ${open.length} of ${criteria.length} criteria are unverified and need a person.`;
  const checks = known.map(({ check: { label, command, source }, state }) => ({
    label: short(label),
    command: short(command),
    source: source === "agent" ? ("agent" as const) : ("project" as const),
    state,
  }));
  const fresh = known.flatMap(({ state, result }) => (result && state !== "stale" ? [result] : []));

  const body: Omit<Review, "report" | "next"> = {
    specId: spec.id,
    verdict,
    summary: risks.includes(NO_CHECKS) ? `${NO_CHECKS} ${outcome}` : outcome,
    reasons: within("reasons", reasons.map(short), 3),
    scope: scopeReport(assessment, share * 6),
    verification: {
      overall: overallOf(judgement),
      checks: within("checks", checks, 2),
      results: showResults(fresh.map(withoutPassingOutput), share * 4),
    },
    criteria: within(
      "criteria",
      criteria.map((criterion) => ({ ...criterion, text: short(criterion.text) })),
      3,
    ),
    changedFiles: within(
      "changedFiles",
      assessment.changed.map(({ path }) => path),
      3,
    ),
    diffStat: `${counted(diffs.length, "file")} changed, ${total("insertions")} insertions(+), ${total("deletions")} deletions(-)`,
    risks: within("risks", risks.map(short), 3),
    unverified: within(
      "unverified",
      open.map(({ id, text }) => short(`${id}: ${text}`)),
      1.5,
    ),
    notices,
  };
  const report = markdownReport(
    spec,
    body,
    diffs,
    assessment.changes.earlierEdits.map(({ path }) => path),
  );
  return { ...body, report: cutText(report, share * 9), next: NEXT[verdict] };
}

/** The review with as much detail as a client's limit on a result leaves room for. */
export function presentReview(judgement: Judgement): Review {
  for (const share of SHARES) {
    const review = present(judgement, share);
    if (JSON.stringify(review).length < LIMITS.resultChars) return review;
  }
  return present(judgement, SMALLEST_SHARE);
}

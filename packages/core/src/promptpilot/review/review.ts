import { cutText, takeWithin } from "../../kernel/index.js";
import { isDocPath, isTestPath } from "../../project/index.js";
import { type Assessment, assess, boundsOf } from "../scope/assess.js";
import { type ScopeReport, scopeReport } from "../scope/check.js";
import { allowsEverything } from "../scope/patterns.js";
import type { Session } from "../session.js";
import { loadTask, type Task } from "../specs/load.js";
import { type Runnable, requiredCommands } from "./commands.js";
import { type JudgedCriterion, judgeCriteria } from "./criteria.js";
import { markdownReport } from "./report.js";
import { type ShownResult, showResults } from "./results.js";
import { type Standing, shortfall, standings } from "./standing.js";
import { retriesAfter, runCounted } from "./verify.js";

const NO_CHECKS = "This project has no checks, so nothing was run to show that the change works.";
const NEXT = {
  "ready-for-human-review":
    "Give the user the report, with what is unverified. When they accept the work, call update_task_spec { close: true }.",
  "needs-changes": "Deal with the reasons, then call review_implementation { runChecks: true }.",
  blocked:
    "Undo what breaks the spec, or bring the reasons to the user and record their decision with update_task_spec. Do not report the task as done.",
};

export interface Review {
  specId: string;
  verdict: keyof typeof NEXT;
  summary: string;
  /** Why it is not ready. */
  reasons: string[];
  scope: ScopeReport;
  verification: {
    overall: "passed" | "failed" | "no-checks" | "running" | "stale" | "not-run";
    checks: { label: string; command: string; source: string; state: Standing["state"] }[];
    /** Fresh ones only. */
    results: ShownResult[];
  };
  criteria: JudgedCriterion[];
  changedFiles: string[];
  diffStat: string;
  risks: string[];
  unverified: string[];
  report: string;
  next: string;
}

/** What the scope and the tests' integrity hold against the work, a sentence each. */
export function scopeProblems({ judged, integrity }: Assessment): string[] {
  return [
    ...judged
      .filter(({ finding }) => finding.severity !== "ok")
      .map(({ finding }) => `${finding.file}: ${finding.reason}`),
    ...integrity
      .filter(({ approved }) => !approved)
      .map(({ message }) => `${message} Undo it, or have the user approve it.`),
  ];
}

function risksOf(
  task: Task,
  { changed, integrity }: Assessment,
  known: readonly Standing[],
  refused: readonly Runnable[],
): string[] {
  const paths = changed.map(({ path }) => path);
  const untested =
    paths.some((path) => !isDocPath(path)) && !paths.some((path) => isTestPath(path) || path.endsWith(".rs"));
  const ofProject = known.filter(({ check }) => check.source !== "agent");
  return [
    ofProject.length === 0 && NO_CHECKS,
    ofProject.length > 0 &&
      !ofProject.some(({ check }) => check.kind === "test") &&
      "The project has no test check: tests were not run.",
    boundsOf(task, task.work).allowed.every(allowsEverything) &&
      "The scope allows every file, so staying within it shows nothing.",
    ...(task.work?.approvals ?? []).map(
      ({ what, channel }) =>
        `Approved (${channel === "relayed" ? "relayed by the agent, not confirmed by the user" : channel}): ${what}`,
    ),
    ...integrity
      .filter(({ approved, id }) => approved && !task.work?.approvals.some(({ key }) => key === id))
      .map(({ message, approved }) => `Approved (${approved}): ${message}`),
    ...(task.work?.amendments.answers ?? []).map(
      ({ question, answer }) => `Answer (relayed by the agent): ${question} ${answer}`,
    ),
    untested && ["feature", "fix"].includes(task.spec.taskCategory) && "No test was added or changed.",
    ...refused.map(
      ({ label }) => `The spec's own command "${label}" was not run: commands from the agent are refused here.`,
    ),
  ].filter((risk) => typeof risk === "string");
}

function overallOf(known: readonly Standing[], running: boolean): Review["verification"]["overall"] {
  const some = (...states: Standing["state"][]): boolean => known.some(({ state }) => states.includes(state));
  if (running) return "running";
  if (some("failed", "already-failed", "accepted")) return "failed";
  if (some("stale", "not-run")) return some("stale") ? "stale" : "not-run";
  return known.some(({ check }) => check.source !== "agent") ? "passed" : "no-checks";
}

const brief = (lines: readonly string[], maxChars: number): string[] => {
  const kept = takeWithin(
    lines.map((line) => cutText(line, 600)),
    maxChars,
  );
  return kept.length < lines.length ? [...kept, `… and ${lines.length - kept.length} more`] : kept;
};

export async function review(session: Session, request: { specId: string; runChecks?: boolean }): Promise<Review> {
  const task = await loadTask(session, request.specId);
  const { spec, approved, work } = task;
  const { checks, required, refused } = await requiredCommands(session, task);
  const ran = request.runChecks ? await runCounted(session, task, required, {}) : undefined;
  const running = ran?.run.overall === "running";
  const assessment = await assess(session, task, work);
  const known = await standings(session, work, required, await assessment.changes.fingerprint());
  const scope = scopeReport(assessment, 6_000);
  const criteria = await judgeCriteria(session.files, spec.acceptanceCriteria, scope, known);

  const failing = known.some(({ state }) => state === "failed");
  const outOfRetries = failing && retriesAfter(task, ran?.failures ?? work?.failures ?? 0) <= 0;
  const questions = new Set(
    [...approved.openQuestions, ...spec.openQuestions]
      .filter(({ blocking }) => blocking)
      .map(({ question }) => question),
  );
  const forUser = [
    ...(work
      ? []
      : [
          "This spec has no baseline, so commits and ignored files cannot be checked. Call record_baseline before editing.",
        ]),
    ...scopeProblems(assessment),
    ...[...questions].map((question) => `A blocking question is open: ${question}`),
    ...(outOfRetries
      ? ["The checks have failed more often than maxFixRetries allows. Ask the user how to go on."]
      : []),
  ];
  const forAgent = [
    ...(assessment.changed.length === 0 ? ["Nothing has changed since the baseline."] : []),
    ...(running
      ? ["The checks are still running. Make the same call again."]
      : known.flatMap((standing) => shortfall(standing) ?? [])),
    ...criteria
      .filter(({ status }, at) => status === "evidence-fail" && spec.acceptanceCriteria[at]?.test)
      .map(({ id, evidence }) => `${id}: ${evidence}`),
  ];
  const verdict = forUser.length > 0 ? "blocked" : forAgent.length > 0 ? "needs-changes" : "ready-for-human-review";
  const reasons = brief([...forUser, ...forAgent], 2_500);
  if (work) await session.record({ type: "reviewed", id: work.id, ready: reasons.length === 0, at: session.now() });
  if (work && reasons.length === 0) await session.evidence.finish(work.baseline.id);

  const diffs = await assessment.changes.diffs(assessment.changed.map(({ path }) => path));
  const total = (key: "insertions" | "deletions"): number => diffs.reduce((sum, diff) => sum + diff[key], 0);
  const open = criteria.filter(({ status }) => status === "unverified");
  const outcome = reasons[0]
    ? `Not ready (${verdict}). ${reasons[0]}`
    : `Ready for human review. ${open.length} of ${criteria.length} criteria are unverified and need a person.`;
  const fresh = known.flatMap(({ state, result }) => (result && state !== "stale" ? [result] : []));
  const body: Omit<Review, "report" | "next"> = {
    specId: spec.id,
    verdict,
    summary: checks.length === 0 ? `${NO_CHECKS} ${outcome}` : outcome,
    reasons,
    scope,
    verification: {
      overall: overallOf(known, running),
      checks: takeWithin(
        known.map(({ check: { label, command, source = "project" }, state }) => ({
          label,
          command: cutText(command, 200),
          source: source === "agent" ? source : "project",
          state,
        })),
        1_500,
      ),
      results: showResults(fresh, 4_000),
    },
    criteria: takeWithin(
      criteria.map((criterion) => ({ ...criterion, text: cutText(criterion.text, 300) })),
      3_000,
    ),
    changedFiles: brief(
      assessment.changed.map(({ path }) => path),
      1_500,
    ),
    diffStat: `${diffs.length} ${diffs.length === 1 ? "file" : "files"} changed, ${total("insertions")} insertions(+), ${total("deletions")} deletions(-)`,
    risks: brief(risksOf(task, assessment, known, refused), 2_000),
    unverified: brief(
      open.map(({ id, text }) => `${id}: ${text}`),
      1_200,
    ),
  };
  return { ...body, report: cutText(markdownReport(spec, body, diffs), 7_500), next: NEXT[verdict] };
}

import { CONFIG_FILE } from "../../project/index.js";
import { finishBaselines } from "../baseline.js";
import type { Work } from "../ledger.js";
import { type Assessment, assess } from "../scope/assess.js";
import { scopeReport } from "../scope/check.js";
import type { Session } from "../session.js";
import { loadTask } from "../specs/load.js";
import { requiredCommands } from "./commands.js";
import { judgeCriteria } from "./criteria.js";
import { presentReview, type Review } from "./present.js";
import { risksOf } from "./risks.js";
import { type Standing, shortfall, standings } from "./standing.js";
import { retriesAfter, runCounted } from "./verify.js";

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

/** A check that came with the change, and shows no passing test, is the agent's word. A config change gets approved. */
function demoteIfUnproven(standing: Standing, work: Work | undefined): Standing {
  const { check, result } = standing;
  const isConfigured = check.source === CONFIG_FILE;
  if (!work || work.checkCommands.includes(check.command) || isConfigured || result?.totals?.passed) return standing;
  return { ...standing, check: { ...check, source: "agent" }, result: result && { ...result, source: "agent" } };
}

export async function review(session: Session, request: { specId: string; runChecks?: boolean }): Promise<Review> {
  const task = await loadTask(session, request.specId);
  const { spec, approved, work } = task;
  const { required, refused } = await requiredCommands(session, task);
  const ran = request.runChecks ? await runCounted(session, task, required, {}) : undefined;
  const running = ran?.run.overall === "running";
  const assessment = await assess(session, task, work);
  const known = (await standings(session, work, required, await assessment.changes.fingerprint())).map((standing) =>
    demoteIfUnproven(standing, work),
  );
  const criteria = await judgeCriteria(session.files, spec.acceptanceCriteria, scopeReport(assessment, 0), known);

  const outOfRetries =
    known.some(({ state }) => state === "failed") && retriesAfter(task, ran?.failures ?? work?.failures ?? 0) <= 0;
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
  const reasons = [...forUser, ...forAgent];
  const diffs = await assessment.changes.diffs(assessment.changed.map(({ path }) => path));
  const risks = risksOf({ task, assessment, known, refused, works: await session.works() });
  if (work) await session.record({ type: "reviewed", id: work.id, ready: reasons.length === 0, at: session.now() });
  if (work && reasons.length === 0) await finishBaselines(session, work.id);

  const verdict = forUser.length > 0 ? "blocked" : forAgent.length > 0 ? "needs-changes" : "ready-for-human-review";
  return presentReview({ spec, verdict, reasons, assessment, known, running, criteria, diffs, risks });
}

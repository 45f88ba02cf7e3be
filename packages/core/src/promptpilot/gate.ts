import { takeWithin, type Workspace } from "../kernel/index.js";
import { requiredCommands } from "./review/commands.js";
import { scopeProblems } from "./review/review.js";
import { shortfall, standings } from "./review/standing.js";
import { retriesAfter } from "./review/verify.js";
import { assess } from "./scope/assess.js";
import { openSession } from "./session.js";
import { isOpen, loadTask } from "./specs/load.js";

/**
 * Why an agent should not stop yet: the worktree's open spec has changes that break its scope, weaken a test or lack
 * fresh passing evidence. Undefined otherwise, and when only the user can go on: a flagged change awaits approval, or
 * the retries are used up. Runs no check.
 */
export async function specGate(workspace: Workspace): Promise<{ reason: string; next: string } | undefined> {
  const session = openSession(workspace, {});
  // Only the latest work speaks for the tree: an older spec would take its changes for violations.
  const work = (await session.works()).at(-1);
  const task = work?.spec && (await loadTask(session, work.id));
  if (!task || !isOpen(task)) return undefined;
  const assessment = await assess(session, task, work);
  const violations = assessment.judged.filter(({ finding }) => finding.severity === "violation");
  const toRun = assessment.changed.length > 0 && retriesAfter(task, work.failures) > 0;
  const known = toRun
    ? await standings(
        session,
        work,
        (await requiredCommands(session, task)).required,
        await assessment.changes.fingerprint(),
      )
    : [];
  const reasons = [
    ...scopeProblems({ ...assessment, judged: violations }),
    ...known.flatMap((standing) => shortfall(standing) ?? []),
  ];
  if (reasons.length === 0) return undefined;
  return {
    reason: `Spec ${work.id} is not finished. ${takeWithin(reasons, 3_000).join(" ")}`,
    next: `Call review_implementation { specId: "${work.id}", runChecks: true } and deal with what it says. If the user has finished with this task, call update_task_spec { close: true }.`,
  };
}

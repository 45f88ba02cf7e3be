import type { Baseline, Restored } from "../evidence/index.js";
import { Refusal, takeWithin } from "../kernel/index.js";
import { detectChecks, readPolicy } from "../project/index.js";
import { changesOf } from "../verdict/facts.js";
import type { WorkRecord } from "./ledger.js";
import { type ShownResult, showResults, withoutPassingOutput } from "./review/results.js";
import type { Session } from "./session.js";
import { findingsToCarry, ownerOf } from "./specs/carry.js";
import { findWork, type Task } from "./specs/load.js";
import { ownProtected, relativeToRoot } from "./specs/patterns.js";
import type { TaskSpec } from "./specs/schema.js";
import { finishBaselines, recordedPiece, scopeOf } from "./work.js";

export interface BaselineRequest {
  specId?: string;
  runChecks?: boolean;
  replace?: boolean;
}

export interface RestoreRequest {
  specId?: string;
  files: string[];
}

export interface RestoreReply {
  restored: Restored[];
  next: string;
}

export interface BaselineReport {
  specId?: string;
  takenAt: string;
  head: string | null;
  dirtyFiles: string[];
  /** False when the baseline was there already. */
  created: boolean;
  checks?: { overall: string; results: ShownResult[] };
  notices: string[];
  next: string;
}

/** Takes the baseline of new work, which takes over the open findings of the work before it. */
export async function openWork(session: Session, spec: TaskSpec | undefined): Promise<WorkRecord> {
  const previous = (await session.works()).at(-1);
  const carried = previous && !previous.settledAt ? await findingsToCarry(session, previous) : [];
  const checkCommands = (await detectChecks(session.files)).map(({ command }) => command);
  const id = spec?.id ?? `standalone-${crypto.randomUUID()}`;
  const protectedPaths = ownProtected(spec?.changeScope.protectedPaths ?? []);
  const baseline = await session.evidence.takeBaseline({ owner: ownerOf({ id, spec }), protectedPaths });
  const work = await session.record({
    type: "opened",
    id,
    spec,
    baseline,
    carried,
    checkCommands,
    strict: session.person.strict || (await readPolicy(session.files)).strictApprovals,
  });
  if (work?.baseline.id !== baseline.id) await session.evidence.discard(baseline.id);
  return work as WorkRecord;
}

async function replaceBaseline(session: Session, task: Task | undefined, work: WorkRecord): Promise<WorkRecord> {
  const { files: changed } = await changesOf(session.workspace, await recordedPiece(session, work));
  const hidden = takeWithin(
    changed.map(({ path }) => path),
    1_500,
  ).join(", ");
  const what = `Replace the baseline of ${ownerOf(work)}, so that ${changed.length} changed files count as the user's own${hidden && `: ${hidden}`}`;
  const channel = await session.person.confirm(`${what}?`, work);
  // On the agent's word alone, a new baseline clears no finding.
  const carried = channel === "relayed" ? await findingsToCarry(session, work) : [];
  if (channel !== "relayed") await finishBaselines(session, work.id);
  const protectedPaths = scopeOf(task).protectedPaths;
  const baseline = await session.evidence.takeBaseline({ owner: ownerOf(work), protectedPaths });
  const approval = { key: `baseline ${baseline.id}`, what, channel, at: session.now() };
  const replaced = await session.record({ type: "rebased", id: work.id, baseline, carried, approval });

  return replaced as WorkRecord;
}

async function runOnBaseline(
  { files, evidence, caller, waitMs }: Session,
  baseline: Baseline,
): Promise<BaselineReport["checks"]> {
  if ((await evidence.fingerprint()) !== baseline.fingerprint) return undefined;
  const { overall, results } = await evidence.run(await detectChecks(files), { caller, waitMs });
  return { overall, results: showResults(results.map(withoutPassingOutput), 14_000) };
}

export async function recordBaseline(session: Session, request: BaselineRequest): Promise<BaselineReport> {
  const { task, work: had } = await findWork(session, request.specId);
  const kept = had && request.replace ? await replaceBaseline(session, task, had) : had;
  const work = kept ?? (await openWork(session, task?.spec));
  const { baseline } = work;
  const checks = request.runChecks ? await runOnBaseline(session, baseline) : undefined;
  const dirtyFiles = takeWithin(baseline.dirtyFiles, 8_000);
  const notices = [
    work === had &&
      !request.runChecks &&
      "This baseline was already there, and is kept. Replacing it would hide changes, so that takes replace: true and the user's decision.",
    work !== had && had && `The baseline was replaced (${work.approvals.at(-1)?.channel}).`,
    work.carried.length > 0 && `${work.carried.length} open findings from before this baseline still count.`,
    request.runChecks &&
      !checks &&
      "The checks were not run: the tree has changed since the baseline, so they could not speak for it.",
    dirtyFiles.length < baseline.dirtyFiles.length &&
      `dirtyFiles shows ${dirtyFiles.length} of ${baseline.dirtyFiles.length}.`,
    ...takeWithin(baseline.notices, 2_000),
  ].filter((notice) => typeof notice === "string");
  const next = {
    running: "The checks are still running. Edit nothing yet, and call record_baseline { runChecks: true } again.",
    failed:
      "A check fails before any change. Tell the user: it must be fixed, or they can accept it later through update_task_spec. Then make the change.",
  }[checks?.overall as string];
  const { takenAt, head = null } = baseline;
  return {
    specId: task?.spec.id,
    takenAt,
    head,
    dirtyFiles,
    created: work !== had,
    checks,
    notices,
    next: next ?? "Make the change, then call review_implementation { runChecks: true }.",
  };
}

export async function restoreBaseline(session: Session, request: RestoreRequest): Promise<RestoreReply> {
  const { work } = await findWork(session, request.specId);
  if (!work)
    throw new Refusal("no-baseline", "There is no baseline to restore from.", "Call record_baseline before editing.");
  const paths = [...new Set(request.files.map((path) => relativeToRoot(session.files.root, path)))];
  // A finding that was taken over is undone from the baseline that it was found against.
  const sourceOf = (path: string): string =>
    work.carried.find(({ file }) => file === path)?.baselineId ?? work.baseline.id;
  const sources = new Set(paths.map(sourceOf));
  if (sources.size > 1) {
    const older = paths.filter((path) => sourceOf(path) !== sourceOf(paths[0] ?? ""));
    throw new Refusal(
      "mixed-baselines",
      "These files come from different baselines, and a restore is all or nothing.",
      `Restore ${older.join(", ")} in a call of their own.`,
    );
  }
  const restored = await session.evidence.restore(sourceOf(paths[0] ?? ""), paths);
  return {
    restored: takeWithin(restored, 26_000),
    next: "What was replaced is kept at savedAs. Call check_change_scope.",
  };
}

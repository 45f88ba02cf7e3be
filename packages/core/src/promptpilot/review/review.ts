import { assessWithProof, runChecks } from "../../verdict/assess.js";
import { startAt } from "../../verdict/choose.js";
import { recordReady, recordResumed } from "../../verdict/ending.js";
import { type Assessment, assess, chooseWork, READY, type Work } from "../../verdict/index.js";
import type { Session } from "../session.js";
import { loadTask } from "../specs/load.js";
import { joinedPiece, specWork } from "../work.js";
import { type ChangeReview, presentReview } from "./present.js";
import { specRisks } from "./risks.js";
import { countRun } from "./verify.js";

export interface ReviewRequest {
  /** Default: the open work, or else all that differs from the default branch. */
  specId?: string | undefined;
  /** Judge every commit since HEAD left this ref, by that commit's config. */
  base?: string | undefined;
  request?: string | undefined;
  runChecks?: boolean | undefined;
}

async function workToReview(session: Session, { specId, base, request }: ReviewRequest): Promise<Work> {
  const { workspace, sources = [] } = session;
  if (specId === undefined) return chooseWork(workspace, { sources: [specWork, ...sources], base, request });
  const work = await joinedPiece(session, await loadTask(session, specId));
  const start = base === undefined ? work.start : await startAt(workspace, base);
  return { ...work, start, request: request ?? work.request };
}

/** Only a review of this server's own work, from its own baseline, moves that work on. */
async function recordOutcome(session: Session, assessment: Assessment): Promise<void> {
  const { work, verdict, facts } = assessment;
  const record = (await session.works()).find(({ id }) => id === work.id);
  if (!record || record.closedAt || work.start.type !== "baseline" || facts.otherBranch) return;
  if (verdict === READY) return recordReady(session.workspace, assessment, session.now());
  await session.record({ type: "reviewed", id: record.id, ready: false, at: session.now() });
  await recordResumed(session.workspace, assessment);
}

export async function review(session: Session, request: ReviewRequest): Promise<ChangeReview> {
  const { workspace, caller, waitMs } = session;
  const work = await workToReview(session, request);
  const projectChecksOnly = session.agentCommandsRefused !== undefined;
  const askedAt = Date.now();
  const run = request.runChecks ? await runChecks(workspace, work, { caller, waitMs, projectChecksOnly }) : undefined;

  // Should this run have failed, it uses up a retry.
  const retriesLeft = work.retriesLeft === undefined ? undefined : work.retriesLeft - Number(run?.overall === "failed");
  // An agent that asks whether it is done needs evidence, with or without a spec.
  const assessment = await (run ? assessWithProof : assess)(
    workspace,
    { ...work, retriesLeft, needsChecks: true },
    { run, projectChecksOnly, caller, waitMs, askedAt },
  );
  if (run && work.start.type === "baseline") await countRun(session, work, run, assessment.findings, true);
  await recordOutcome(session, assessment);

  const task = work.kind === "spec" ? await loadTask(session, work.id) : undefined;
  const risks = task ? specRisks(task, assessment, await session.works()) : [];
  return presentReview({ assessment, risks, diffs: await assessment.changes.diffs(assessment.changedFiles) });
}

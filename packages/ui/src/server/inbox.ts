// What waits for a person, and the open work, in every worktree.

import { resolve } from "node:path";
import { messageOf, Refusal } from "@plumbline/core/kernel";
import { openPlans, type PlanSummary } from "@plumbline/core/planning";
import { type Assessment, reportOf, type Verdict, type Work, type WorkStatus } from "@plumbline/core/verdict";
import * as z from "zod";
import { type Context, endpoint } from "./endpoint.js";
import { type Parked, parkedIn, runWorktrees } from "./plan/runs.js";
import { pausedRuns } from "./prompts/runs.js";
import { diffSourceOf, listedFiles } from "./review/files.js";
import { plainAssessment, statusOf, type WorkAddress } from "./review/find.js";
import { type ShownFinding, shownFindings } from "./review/findings.js";
import type { Worktree } from "./worktrees.js";

export interface OpenWork {
  address: Required<WorkAddress>;
  title: string;
  worktree: string;
  branch: string | undefined;
  /** For a change that nobody described: when a file of it last changed. */
  since: string | undefined;
  verdict: Verdict | undefined;
  /** The verdict in a sentence, or why there is none. */
  summary: string;
  files: number;
  /** How many checks have no result for the present tree. */
  unrun: number;
  /** Empty for work that shares another's verdict, so that nothing is asked twice. */
  waiting: ShownFinding[];
  pause: { reason: string; canResume: boolean } | undefined;
  parked?: Parked | undefined;
}

export interface Inbox {
  work: OpenWork[];
  plans: Omit<PlanSummary, "openTaskIds">[];
  pausedRuns: Awaited<ReturnType<typeof pausedRuns>>;
  /** What could not be read. */
  problems: string[];
}

function lastChangeOf({ workspace }: Worktree, { changedFiles }: Assessment): string | undefined {
  const latest = changedFiles.reduce((time, path) => Math.max(time, workspace.disk.look(path)?.changedMs ?? 0), 0);
  return latest > 0 ? new Date(latest).toISOString() : undefined;
}

function entryOf(
  worktree: Worktree,
  { work, assessment, otherBranch, problem }: Omit<WorkStatus, "waiting">,
): OpenWork {
  const leads = assessment?.work.kind === work.kind && assessment.work.id === work.id;
  const findings = leads ? shownFindings(assessment) : [];
  const pause = leads ? assessment.work.pause : undefined;
  const unjudged = problem ? `${problem.message} ${problem.fix}` : "Its branch is not checked out.";
  return {
    address: { tree: worktree.id, kind: work.kind, id: work.id },
    title: work.title,
    worktree: worktree.name,
    branch: otherBranch ?? assessment?.changes.branch,
    since: work.kind === "change" && assessment ? lastChangeOf(worktree, assessment) : work.startedAt,
    verdict: assessment?.verdict,
    summary: assessment ? reportOf(assessment).summary : unjudged,
    files: assessment ? listedFiles(diffSourceOf(assessment)).length : 0,
    unrun: assessment?.checks.filter(({ state }) => state === "stale" || state === "not-run").length ?? 0,
    waiting: findings.filter(({ waits }) => waits),
    pause: pause && { reason: pause.reason, canResume: !!pause.resume },
  };
}

/** Where no open work speaks for the tree, what `plumbline verify` would judge is listed. */
async function undescribedChange(worktree: Worktree, pieces: readonly WorkStatus[], { project }: Context) {
  const { git } = worktree.workspace;
  const speaksForTree = ({ work, otherBranch }: { work: Work; otherBranch?: string | undefined }): boolean =>
    !otherBranch && !work.isOvertaken;
  if (!git || git.prefix !== project.home.git?.prefix || pieces.some(speaksForTree)) return [];
  const assessment = await plainAssessment(worktree);
  const isEmpty = assessment.changedFiles.length === 0 && !assessment.findings.some(({ kind }) => kind === "comment");
  return isEmpty ? [] : [{ work: assessment.work, assessment }];
}

async function readInbox(context: Context): Promise<Inbox> {
  const problems: string[] = [];
  function noted(error: unknown): never[] {
    problems.push(error instanceof Refusal ? `${error.message} ${error.fix}` : messageOf(error));
    return [];
  }
  const ofRuns: string[] = await runWorktrees(context.project).catch(noted);
  async function workIn(worktree: Worktree): Promise<OpenWork[]> {
    const status = await statusOf(worktree, context);
    for (const problem of status.problems) noted(problem);
    const { files, git } = worktree.workspace;
    const isRuns = ofRuns.some((top) => resolve(top, git?.prefix ?? "") === files.root);
    const change = isRuns ? [] : await undescribedChange(worktree, status.pieces, context).catch(noted);
    const entries = [...status.pieces, ...change].map(async (piece) => ({
      ...entryOf(worktree, piece),
      parked: await parkedIn(context.project, worktree.workspace, piece.work),
    }));
    return Promise.all(entries);
  }

  const worktrees = await context.worktrees.all();
  const work = (await Promise.all(worktrees.map((worktree) => workIn(worktree).catch(noted)))).flat();
  const plans = await openPlans(context.project.home.shared.log).catch(noted);
  return {
    work: work.sort((a, b) => (b.since ?? "").localeCompare(a.since ?? "")),
    plans: plans.map(({ openTaskIds: _ids, ...plan }) => plan),
    pausedRuns: await pausedRuns(context).catch(noted),
    problems: [...new Set(problems)],
  };
}

export const inbox = endpoint(z.object({}), (_input, context) => readInbox(context));

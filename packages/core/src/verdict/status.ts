import { Refusal, type Workspace } from "../kernel/index.js";
import { type Assessment, assess } from "./assess.js";
import { joinWork, otherBranchOf } from "./choose.js";
import { type Decision, waitingDecisions } from "./decisions.js";
import { inOrder } from "./latest-ready.js";
import type { Work, WorkSource } from "./work.js";

/** One open piece of work. It has an assessment unless it is on another branch or cannot be judged. */
export interface WorkStatus {
  work: Work;
  /** That of the work that it is joined with. */
  assessment?: Assessment | undefined;
  otherBranch?: string | undefined;
  problem?: Refusal | undefined;
  waiting: Decision[];
}

export interface WorktreeStatus {
  pieces: WorkStatus[];
  /** Why a machine's work could not be read. */
  problems: Refusal[];
}

function orRefusal<Value>(work: Promise<Value>): Promise<Value | Refusal> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

/** Every open piece of one worktree, oldest first. One that is damaged hides no other. Changes and runs nothing. */
export async function worktreeStatus(workspace: Workspace, sources: readonly WorkSource[]): Promise<WorktreeStatus> {
  const answers = await Promise.all(sources.map((source) => orRefusal(source(workspace))));
  const readable = answers.flatMap((answer) => (answer instanceof Refusal ? [] : answer));
  const open = await inOrder(workspace, readable);
  const branches = await Promise.all(open.map((work) => orRefusal(otherBranchOf(workspace, work))));
  const here = open.filter((_, at) => branches[at] === undefined);

  const assessments = new Map<string, Assessment | Refusal>();
  async function assessOnce(work: Work): Promise<Assessment | Refusal> {
    const key = `${work.kind} ${work.id}`;
    const assessment = assessments.get(key) ?? (await orRefusal(assess(workspace, work)));
    assessments.set(key, assessment);
    return assessment;
  }

  const pieces: WorkStatus[] = [];
  for (const [at, work] of open.entries()) {
    const outcome = branches[at] ?? (await assessOnce(joinWork(work, here)));
    if (typeof outcome === "string") pieces.push({ work, otherBranch: outcome, waiting: [] });
    else if (outcome instanceof Refusal) pieces.push({ work, problem: outcome, waiting: [] });
    else pieces.push({ work, assessment: outcome, waiting: waitingDecisions(outcome) });
  }
  return { pieces, problems: answers.filter((answer) => answer instanceof Refusal) };
}

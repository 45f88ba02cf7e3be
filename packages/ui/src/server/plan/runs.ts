// What `plumbline run` knows of a plan's tasks.
import type { Workspace } from "@plumbline/core/kernel";
import { parkedTask, readRun, readRuns, readTaskReport, sendBack, type TaskView } from "@plumbline/core/orchestrator";
import type { BoardTask } from "@plumbline/core/planning";
import { type Assessment, isFeedback, type Verdict, type Work, waitingDecisions } from "@plumbline/core/verdict";
import { changedSinceShown } from "../endpoint.js";
import type { Project } from "../project.js";

export interface TaskRun extends Pick<TaskView, "id" | "state" | "attempt" | "reason" | "commit" | "branch"> {
  agent: string;
  attempts: number;
}

export interface Parked {
  plan: string;
  id: string;
  /** Whether a run is alive to go on with it. */
  isRunning: boolean;
}

export interface TaskRecord {
  run: TaskRun | undefined;
  commits: { commit: string; subject: string; branch?: string | undefined; files?: number | undefined }[];
  /** The last verdict that a run gave it. */
  recorded: { verdict: Verdict; summary: string; proof: string | undefined } | undefined;
}

/** By the id that each task had when it was begun. */
export async function taskRuns({ home, host }: Project, plan: string): Promise<Map<string, TaskRun>> {
  const { agent = "", attempts = 0, tasks = [] } = (await readRun(home, host, plan)) ?? {};
  return new Map(
    tasks.map(({ id, state, attempt, reason, commit, branch }) => [
      id,
      { id, state, attempt, reason, commit, branch, agent, attempts },
    ]),
  );
}

export function runOf(runs: ReadonlyMap<string, TaskRun>, { id, formerIds }: BoardTask): TaskRun | undefined {
  return [id, ...formerIds].map((each) => runs.get(each)).find(Boolean);
}

/** The top folders of the worktrees that runs have made. What is in them is a task's, and not a change to review. */
export async function runWorktrees({ home, host }: Project): Promise<string[]> {
  return (await readRuns(home, host)).flatMap(({ tasks }) => tasks.flatMap(({ worktree }) => worktree ?? []));
}

/** Empty for a commit that git no longer has. */
async function subjectOf({ git }: Workspace, commit: string): Promise<string> {
  const answer = await git?.run(["log", "-1", "--format=%s", "--no-show-signature", "--end-of-options", commit, "--"]);
  return new TextDecoder().decode(answer?.stdout).trim();
}

export async function taskRecord(project: Project, plan: string, task: BoardTask): Promise<TaskRecord> {
  const run = runOf(await taskRuns(project, plan), task);
  const report = run && (await readTaskReport(project.home, plan, run.id));
  const commits = new Map<string, TaskRecord["commits"][number]>();
  for (const { commit, branch, fileCount } of [{ ...run, fileCount: undefined }, { ...task.completion }]) {
    if (commit)
      commits.set(commit, { commit, branch, files: fileCount, subject: await subjectOf(project.home, commit) });
  }
  const recorded = report && { verdict: report.verdict, summary: report.summary, proof: report.proof?.summary };
  return { run, commits: [...commits.values()], recorded };
}

/** Undefined unless this work is a task that a run has parked in this worktree. */
export async function parkedIn(
  { host }: Project,
  workspace: Workspace,
  work: Pick<Work, "kind" | "id">,
): Promise<Parked | undefined> {
  const task = work.kind === "task" ? await parkedTask(workspace) : undefined;
  if (task?.id !== work.id) return undefined;
  const run = await readRun(workspace, host, task.plan);
  return { plan: task.plan, id: task.id, isRunning: run?.state === "running" };
}

function feedbackOn({ findings }: Assessment): string[] {
  return findings.filter(isFeedback).map(({ message }) => message);
}

export async function sendParkedBack(
  project: Project,
  workspace: Workspace,
  assessment: Assessment,
  text = "",
): Promise<void> {
  const parked = await parkedIn(project, workspace, assessment.work);
  if (!parked) throw changedSinceShown("This task");
  const words = [text, ...feedbackOn(assessment)].filter(Boolean).join("\n");
  await sendBack(workspace, project.host, parked.plan, parked.id, words);
}

/** A run notices approvals by itself. After a rejection, the task goes back once nothing else waits. */
export async function sendBackIfRejected(project: Project, workspace: Workspace, after: Assessment): Promise<void> {
  const isRejected = after.findings.some(({ kind }) => kind === "change-rejected");
  if (!isRejected || waitingDecisions(after).length > 0) return;
  if (await parkedIn(project, workspace, after.work)) await sendParkedBack(project, workspace, after);
}

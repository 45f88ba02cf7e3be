// Runs as plain data, for a person's tools. Nothing here changes or runs anything.
import { readCached } from "../evidence/stored.js";
import type { Host, Workspace } from "../kernel/index.js";
import type { Report } from "../verdict/index.js";
import { logPath, readLog } from "./logs.js";
import { findJob, type Job, type Phase } from "./state.js";
import { isRunning, runStream, runStreams, type Stream } from "./stream.js";

export interface TaskView {
  /** The ID that the task had when it was begun. The plan may know it as a former one. */
  id: string;
  title: string;
  /** `interrupted`: it was under way when its run stopped, and the next run goes on with it. */
  state: Phase | "interrupted";
  /** Of the run's `attempts`. */
  attempt: number;
  /** Why it last went back to the agent, or is parked, failed or dropped. */
  reason?: string | undefined;
  /** What the agent said last. */
  note: string;
  /** The one commit of its work: on the result branch once it has landed, and until then on its own. */
  commit?: string | undefined;
  branch?: string | undefined;
  /** The top folder of its worktree, while it has one. */
  worktree?: string | undefined;
  logFile: string;
  startedAt: string;
  updatedAt: string;
}

export interface RunView {
  plan: string;
  agent: string;
  /** The result branch. */
  branch: string;
  jobs: number;
  attempts: number;
  /** `killed`: its process ended without a word. */
  state: "running" | "stopping" | "ended" | "killed";
  pid?: number | undefined;
  /** What ended it early. */
  problem?: string | undefined;
  startedAt: string;
  updatedAt: string;
  /** Those that were begun, by this run or an earlier one, oldest first. */
  tasks: TaskView[];
}

const WITHOUT_WORKTREE: readonly Phase[] = ["landed", "failed", "dropped"];

const isoTime = (ms: number): string => new Date(ms).toISOString();

export function reportPath({ folder }: Stream, id: string): string {
  return `${folder}/${id}.report.json`;
}

function taskView(stream: Stream, run: Omit<RunView, "tasks">, job: Job): TaskView {
  const { id, title, phase, reason, note } = job;
  const isAtRest = phase === "parked" || WITHOUT_WORKTREE.includes(phase);
  const hasOwnWork = job.commit !== undefined && job.commit !== job.base;
  const own = hasOwnWork ? { commit: job.commit, branch: job.branch } : {};
  return {
    id,
    title,
    state: isAtRest || run.pid !== undefined ? phase : "interrupted",
    attempt: phase === "failed" ? job.failures : Math.min(job.failures + 1, run.attempts),
    reason,
    note,
    ...(phase === "landed" ? { commit: job.landing, branch: run.branch } : own),
    worktree: WITHOUT_WORKTREE.includes(phase) ? undefined : job.worktree,
    logFile: `${stream.area.files.root}/${logPath(stream, id)}`,
    startedAt: isoTime(job.startedAt),
    updatedAt: isoTime(job.updatedAt),
  };
}

async function viewOf(stream: Stream, host: Host): Promise<RunView | undefined> {
  const state = await stream.read();
  if (!state.settings) return undefined;
  const whileAlive = state.isStopRequested ? "stopping" : "running";
  const afterwards = state.owner ? "killed" : "ended";
  const isAlive = isRunning(state, host);
  const run = {
    ...state.settings,
    state: isAlive ? whileAlive : afterwards,
    pid: isAlive ? state.owner?.pid : undefined,
    problem: state.problem,
    startedAt: isoTime(state.startedAt),
    updatedAt: isoTime(state.updatedAt),
  } as const;
  return { ...run, tasks: state.jobs.map((job) => taskView(stream, run, job)) };
}

/** Undefined for a plan that has never been run. */
export function readRun({ shared }: Workspace, host: Host, plan: string): Promise<RunView | undefined> {
  return viewOf(runStream(shared, plan), host);
}

/** The latest run of each plan, the most recently started first. */
export async function readRuns({ shared }: Workspace, host: Host): Promise<RunView[]> {
  const views = await Promise.all((await runStreams(shared)).map((stream) => viewOf(stream, host)));
  return views.filter((view) => view !== undefined).sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

/** The last lines of what the agent printed and the run noted. Credentials are masked. */
export async function readTaskLog({ shared }: Workspace, plan: string, id: string, lines = 200): Promise<string[]> {
  const stream = runStream(shared, plan);
  return findJob(await stream.read(), id) ? readLog(stream, id, lines) : [];
}

/** The task's latest verdict. For one that has landed it is that of the merged tree. */
export async function readTaskReport({ shared }: Workspace, plan: string, id: string): Promise<Report | undefined> {
  const stream = runStream(shared, plan);
  return findJob(await stream.read(), id) && readCached<Report>(shared.files, reportPath(stream, id));
}

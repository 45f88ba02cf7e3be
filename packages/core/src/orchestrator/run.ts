// A run gives each ready task of a plan to an agent in a worktree of its own, asks the verdict, and lands what is
// ready on the result branch. All of its state is in the log and in git, so any later run can go on with it.
import { cutText, type Host, messageOf, Refusal, type Workspace } from "../kernel/index.js";
import { CONFIG_FILE, readWorktreeConfig } from "../project/config.js";
import type { Depth } from "../verdict/index.js";
import type { CommandProfile, Profile } from "./agents/profile.js";
import type { Progress, RunContext, RunLimits } from "./context.js";
import { retryTask } from "./control.js";
import type { RunSettings } from "./events.js";
import { gitIn } from "./git/commands.js";
import { assertUsable, defaultBranchOf, openResultBranch, tipOf } from "./git/result-branch.js";
import { removeWorktree, worktreeName } from "./git/worktree.js";
import { DEFAULT_JOBS, DEFAULT_RUN_LIMITS } from "./limits.js";
import { maskerFor } from "./logs.js";
import { openSchedule } from "./schedule.js";
import { isOver } from "./state.js";
import { runStream, takeOver } from "./stream.js";
import { hasId, type TaskQueue } from "./task-queue.js";

export interface RunRequest {
  project: Workspace;
  host: Host;
  queue: TaskQueue;
  profile: Profile;
  /** Default: the one that this plan's tasks have landed on, or else `plumbline/<plan>`. */
  branch?: string | undefined;
  jobs?: number | undefined;
  limits?: Partial<RunLimits> | undefined;
  /** Default: `proof`, as in `plumbline verify`. */
  depth?: Depth | undefined;
  /** Go on for as long as a task is parked, to land it once it is approved. */
  waits?: boolean | undefined;
  /** Begin failed tasks afresh, and send parked ones back to the agent. */
  retries?: boolean | undefined;
  /** Ends the agents. Their work stays for the next run. */
  signal?: AbortSignal | undefined;
  onProgress?(progress: Progress): void;
}

async function usableProfile({ profile, host }: RunRequest): Promise<CommandProfile> {
  if (profile.kind === "service") {
    const message = `${profile.name} is a service, which takes tasks over HTTP and cannot work in a worktree.`;
    throw new Refusal("wrong-agent-kind", message, "Name an agent that is a command, such as claude or codex.");
  }
  const [program = ""] = profile.command;
  // A relative path that is not beside the agents file means one in the worktree.
  const isInWorktree = /^\.{0,2}[\w.-]*[\\/]/.test(program) && !/^[\\/]/.test(program);
  if (isInWorktree || (await host.canRun(program))) return profile;
  throw new Refusal(
    "agent-missing",
    `The agent ${profile.name} cannot start: ${cutText(program, 200)} is not installed, or not on the PATH.`,
    "Install it and log in, or name another agent.",
  );
}

async function branchFor({ project, queue, branch }: RunRequest): Promise<string> {
  if (branch !== undefined) return branch.trim();
  const [{ settings, jobs }, { tasks }] = await Promise.all([
    runStream(project.shared, queue.name).read(),
    queue.read(),
  ]);
  const isInUse = settings && jobs.some(({ id }) => tasks.some((task) => hasId(task, id)));
  return isInUse && (await tipOf(project, settings.branch)) ? settings.branch : defaultBranchOf(queue.name);
}

/** Refuses whatever would stop a run before its first task. Changes nothing. */
export async function settingsFor(
  request: RunRequest,
): Promise<RunSettings & { head: string; profile: CommandProfile }> {
  const { project, queue, limits, jobs = DEFAULT_JOBS } = request;
  const profile = await usableProfile(request);
  const branch = await branchFor(request);
  const head = await assertUsable(project, branch);
  await readWorktreeConfig(project.files);
  const attempts = limits?.attempts ?? DEFAULT_RUN_LIMITS.attempts;
  return { plan: queue.name, agent: profile.name, branch, jobs, attempts, head, profile };
}

async function warnOfUncommitted({ project, progress }: RunContext): Promise<void> {
  const status = (...args: string[]): Promise<string | undefined> =>
    gitIn(project).attempt(["status", "--porcelain", ...args]);
  const warn = (text: string): void => progress({ type: "warning", text });
  const [config, tracked] = await Promise.all([status("--", CONFIG_FILE), status("--untracked-files=no")]);
  if (config) warn(`${CONFIG_FILE} is not committed. Tasks are held to the checks and the policy that are.`);
  if (tracked) warn("You have uncommitted changes. The agents will not see them.");
}

export async function runPlan(request: RunRequest): Promise<void> {
  const { project, host, queue, signal, depth = "proof" } = request;
  const { head, profile, ...settings } = await settingsFor(request);
  const stream = runStream(project.shared, queue.name);
  const token = await takeOver(stream, host, settings);

  const stop = new AbortController();
  const landingFolder = host.worktreeFolder(worktreeName(project, settings.plan, "landing"));
  const mask = maskerFor(host);
  const end = async (wakes?: number, problem?: string): Promise<boolean> => {
    await removeWorktree({ host, project }, landingFolder);
    return (await stream.record({ type: "ended", problem }, { token, wakes })) !== undefined;
  };
  const onAbort = (): void => stop.abort();
  signal?.addEventListener("abort", onAbort);
  if (signal?.aborted) stop.abort();

  try {
    // The last run may have been killed in the middle of anything.
    const unfinished = (await stream.read()).jobs.filter((job) => !isOver(job));
    const worktrees = unfinished.map(({ worktree }) => worktree);
    host.removeLocks(project, { worktrees, branches: [settings.branch, ...unfinished.map(({ branch }) => branch)] });
    for (const folder of [landingFolder, ...worktrees.filter((each) => !host.openWorktree(project, each))]) {
      await removeWorktree({ host, project }, folder);
    }

    const { minutes = DEFAULT_RUN_LIMITS.minutes, silenceMinutes = DEFAULT_RUN_LIMITS.silenceMinutes } =
      request.limits ?? {};
    const run: RunContext = {
      ...{ project, host, queue, stream, settings, profile, depth, landingFolder, mask },
      limits: { attempts: settings.attempts, minutes, silenceMinutes },
      branch: await openResultBranch(project, settings.branch, head),
      signal: stop.signal,
      record: (event) => stream.record(event, { token }),
      progress: (progress) => request.onProgress?.(progress),
    };
    const { plan, agent, jobs, branch } = settings;
    run.progress({
      type: "started",
      text: `${agent} works through the plan "${plan}", ${jobs} at once, for ${branch}.`,
    });
    if (request.retries) for (const task of (await queue.read()).tasks) await retryTask(project, host, queue, task);
    await warnOfUncommitted(run);
    const schedule = openSchedule(run, { waits: request.waits ?? false, stop: onAbort });
    // A task that was submitted at the last moment keeps the run from ending.
    while (!(await end(await schedule.untilIdle())));
  } catch (error) {
    // Stopping makes every step fail, each in its own way.
    const wasStopped = signal?.aborted || (await stream.read()).isStopRequested;
    const problem = error instanceof Refusal ? `${error.message} ${error.fix}` : messageOf(error);
    await end(undefined, wasStopped ? undefined : mask(problem));
    if (!wasStopped) throw error;
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

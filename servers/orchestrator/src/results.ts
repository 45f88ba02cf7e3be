// Runs and services as a model reads them.
import { cutText } from "@plumbline/core/kernel";
import { openService, type RunView, type ServiceProfile, type TaskView } from "@plumbline/core/orchestrator";
import { type Context, isLive } from "./context.js";

const MOST_TASKS = 20;
export const MOST_RUNS = 5;

export interface RunResult extends Pick<RunView, "plan" | "agent" | "branch" | "jobs" | "state" | "problem"> {
  /** How many of the tasks that were begun are in each state, and `not_begun`. */
  counts: Record<string, number>;
  /** The latest, with those that have not landed first. */
  tasks: Pick<TaskView, "id" | "title" | "state" | "attempt" | "reason" | "commit" | "branch">[];
  next: string;
}

export interface ServiceResult {
  agent: string;
  state: string;
  healthy: boolean;
  detail: string;
  restarts: number;
  problem: string | undefined;
}

function nextStep(run: RunView, counts: RunResult["counts"]): string {
  if (counts.parked) {
    const then = isLive(run) ? "" : ", then call agents_start";
    return `Ask the user to run \`plumbline approve\` in a terminal${then}.`;
  }
  if (isLive(run)) return "It goes on in the background. Look again later with agents_list.";
  if (counts.failed) return "Read agents_logs for a failed task. agents_submit_task with its task_id tries it again.";
  if (counts.interrupted || counts.not_begun) return "agents_start goes on with the tasks that are ready.";
  return counts.landed
    ? `The user can review and merge ${run.branch}.`
    : "The plan has no task: add one with agents_submit_task.";
}

export async function runResult(context: Context, run: RunView): Promise<RunResult> {
  const { plan, agent, branch, jobs, state, problem } = run;
  const planned = (await (await context.queueOf(await context.workspace(), plan)).read()).tasks;
  const ids = new Set(planned.flatMap(({ id, formerIds }) => [id, ...formerIds]));
  const begun = run.tasks.filter(({ id }) => ids.has(id));
  const begunIds = new Set(begun.map(({ id }) => id));
  const waiting = planned.filter(
    ({ id, formerIds, status }) => status === "pending" && ![id, ...formerIds].some((each) => begunIds.has(each)),
  );
  const counts: RunResult["counts"] = waiting.length > 0 ? { not_begun: waiting.length } : {};
  for (const task of begun) counts[task.state] = (counts[task.state] ?? 0) + 1;

  const ordered = begun.toReversed().sort((a, b) => Number(a.state === "landed") - Number(b.state === "landed"));
  const tasks = ordered.slice(0, MOST_TASKS).map((task) => ({
    id: task.id,
    title: cutText(task.title, 80),
    state: task.state,
    attempt: task.attempt,
    reason: task.reason && cutText(task.reason, 200),
    commit: task.commit?.slice(0, 12),
    branch: task.state === "landed" ? undefined : task.branch,
  }));
  return {
    plan,
    agent,
    branch,
    jobs,
    state,
    problem: problem && cutText(problem, 1_000),
    counts,
    tasks,
    next: nextStep(run, counts),
  };
}

export async function serviceResult({ home, host }: Context, profile: ServiceProfile): Promise<ServiceResult> {
  const service = openService(home(), host, profile);
  const [{ state, restarts, problem }, { isHealthy, detail }] = await Promise.all([service.view(), service.health()]);
  return { agent: profile.name, state, healthy: isHealthy, detail, restarts, problem };
}

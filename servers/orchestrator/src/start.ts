// Work outlives the client because another process does it. The log is all that the two share.
import { Refusal, type Workspace } from "@plumbline/core/kernel";
import {
  checkRun,
  openService,
  type Profile,
  type RunView,
  readRun,
  type ServiceProfile,
  sleep,
  wakeRun,
} from "@plumbline/core/orchestrator";
import type { PlanQueue } from "@plumbline/core/planning";
import { type Context, isLive, noRun } from "./context.js";

const HEALTHY_WITHIN_MS = 5_000;
const PROBE_EVERY_MS = 100;

export interface RunOrder {
  project: Workspace;
  queue: PlanQueue;
  profile: Profile;
  jobs?: number | undefined;
  branch?: string | undefined;
}

/** Refuses what could not be started, before anything has changed. */
export async function assertStartable({ host }: Context, order: RunOrder): Promise<void> {
  await checkRun({ ...order, host });
  const run = await readRun(order.project, host, order.queue.name);
  if (!run || !isLive(run)) return;
  if (run.state === "stopping")
    throw new Refusal("stopping", "This plan's run is stopping.", "Call again in a moment.");
  if (run.agent === order.profile.name && (order.branch ?? run.branch) === run.branch) return;
  throw new Refusal(
    "already-running",
    `${run.agent} is already at work on the plan "${run.plan}", landing on ${run.branch}.`,
    "Leave it, or call agents_stop first.",
  );
}

/** Has the run that is going look at the plan again, or else starts one. */
export async function startRun(context: Context, order: RunOrder): Promise<RunView> {
  const { project, queue, profile, jobs, branch } = order;
  const current = (): Promise<RunView | undefined> => readRun(project, context.host, queue.name);
  const asked = new Date().toISOString();
  if (!(await wakeRun(project, context.host, queue.name))) {
    const flags = { agent: profile.name, plan: queue.name, root: project.files.root, jobs, branch };
    const args = Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`));
    // It may have ended already, or another server's may have come first. Either has seen the plan as it is now.
    await context.detach(["work", ...args], async () => ((await current())?.startedAt ?? "") >= asked);
  }
  const run = await current();
  if (!run) throw noRun();
  return run;
}

/** Gives it a moment to become healthy. */
export async function startService(context: Context, profile: ServiceProfile): Promise<void> {
  const { command: [program] = [], name, cwd } = profile;
  const service = openService(context.home(), context.host, profile);
  if (program === undefined || (await service.view()).state === "running") return;
  if (!(await context.host.canRun(program, cwd))) {
    const message = `The service ${name} cannot start: ${program} is not installed, or not on the PATH.`;
    throw new Refusal("agent-missing", message, "Ask the user to install it, or to correct its profile.");
  }
  await context.detach(["keep", `--agent=${name}`], async () => (await service.view()).state === "running");
  const deadline = Date.now() + HEALTHY_WITHIN_MS;
  while (Date.now() < deadline && !(await service.health()).isHealthy) await sleep(PROBE_EVERY_MS);
}

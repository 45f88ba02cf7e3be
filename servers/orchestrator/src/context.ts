import { type Host, Refusal, type StateArea, type Workspace } from "@plumbline/core/kernel";
import {
  findProfile,
  type Profile,
  type RunLimits,
  type RunView,
  readRun,
  readRuns,
  type ServiceProfile,
} from "@plumbline/core/orchestrator";
import type { PlanQueue } from "@plumbline/core/planning";

export interface Context {
  readonly host: Host;
  readonly limits: RunLimits;
  readonly signal: AbortSignal;
  /** How long a call may wait for a service's reply. */
  readonly waitMs: number;
  /** Services belong to no project. */
  home(): StateArea;
  workspace(): Promise<Workspace>;
  findWorkspace(): Promise<Workspace | undefined>;
  profiles(): Promise<Profile[]>;
  queueOf(workspace: Workspace, plan: string | undefined): Promise<PlanQueue>;
  /** Runs one of this program's subcommands as a process that outlives it. Resolves once it `hasStarted`. */
  detach(args: readonly string[], hasStarted: () => Promise<boolean>): Promise<void>;
}

export async function profileNamed(context: Context, agent: string): Promise<Profile> {
  return findProfile(await context.profiles(), agent);
}

export async function serviceNamed(context: Context, agent: string | undefined): Promise<ServiceProfile | undefined> {
  const profile = agent === undefined ? undefined : await profileNamed(context, agent);
  return profile?.kind === "service" ? profile : undefined;
}

export const isLive = ({ pid }: RunView): boolean => pid !== undefined;

/** The project's runs that match, those that are going first. */
export async function runsOf(
  context: Context,
  { agent, plan }: { agent?: string | undefined; plan?: string | undefined },
): Promise<RunView[]> {
  const workspace = await context.findWorkspace();
  if (!workspace) return [];
  const runs =
    plan === undefined
      ? await readRuns(workspace, context.host)
      : [await readRun(workspace, context.host, (await context.queueOf(workspace, plan)).name)];
  const matching = runs.flatMap((run) => (run && (agent === undefined || run.agent === agent.trim()) ? run : []));
  return [...matching.filter(isLive), ...matching.filter((run) => !isLive(run))];
}

export function noRun(): Refusal {
  return new Refusal("no-run", "No run in this project matches.", "See agents_list, or begin one with agents_start.");
}

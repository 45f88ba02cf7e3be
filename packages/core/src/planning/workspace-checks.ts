import { type Caller, Refusal, sha256, type Workspace } from "../kernel/index.js";
import type { Check } from "../project/index.js";
import type { Work, WorkSource } from "../verdict/index.js";
import type { PlanChecks } from "./checks.js";
import { excerpt } from "./views/text.js";

export interface WorkspaceCheckOptions {
  /** False keeps checks from running; they can still be named and pinned. Default true. */
  mayRun?: boolean;
  caller?: Caller;
  /** How long to wait for a run before answering that it goes on. */
  waitMs?: number | undefined;
  /** The other machines' work, such as `specWork`, so that a task is judged with the spec or workflow that it is under. */
  sources?: readonly WorkSource[] | undefined;
}

/** Readable at its start, and short, since every task stores its own. */
function pinText(checks: readonly Check[]): string {
  const whole = checks.map((check) => check.definition).join("\n");
  return `${excerpt(whole, 160)} (${sha256(whole).slice(0, 12)})`;
}

interface Detected {
  definitions: Map<string, string>;
  named(name: string): Check[];
}

async function detect({ files }: Workspace): Promise<Detected> {
  const { checksNamed, detectChecks } = await import("../project/index.js");
  const checks = await detectChecks(files);
  const named = (name: string): Check[] => checksNamed(checks, name);
  const names = new Set(checks.flatMap(({ kind, label }) => [kind, label]));
  return { named, definitions: new Map([...names].map((name) => [name, pinText(named(name))])) };
}

/** A project's own checks, run through the evidence that all servers share. Make one a call: it looks only once. */
export function workspaceChecks(
  workspace: Workspace,
  { mayRun = true, caller, waitMs, sources }: WorkspaceCheckOptions = {},
): PlanChecks {
  let detected: Promise<Detected> | undefined;
  const detectOnce = (): Promise<Detected> => {
    detected ??= detect(workspace);
    return detected;
  };
  const definitions: PlanChecks["definitions"] = async () => (await detectOnce()).definitions;

  if (!mayRun) return { definitions };
  return {
    definitions,
    async run(names, completion = { plan: "", tasks: [] }) {
      const [{ named }, { judgeTasks }] = await Promise.all([detectOnce(), import("./judge-tasks.js")]);
      return judgeTasks(workspace, [...new Set(names.flatMap(named))], completion, { caller, waitMs, sources });
    },
    track: async (progress) => (await import("./task-baselines.js")).trackProgress(workspace, progress),
    worktree: async () => workspace.git && (await import("./git-worktree.js")).gitWorktree(workspace, workspace.git),
    async openWork() {
      const { openWorkRemark } = await import("./judge-tasks.js");
      return openWorkRemark(workspace, sources).catch((error: unknown) => {
        if (error instanceof Refusal) return `the open work cannot be judged: ${error.message}`;
        throw error;
      });
    },
  };
}

/** The tasks with checks that are under way in this worktree, as pieces of work. */
export async function taskWork(workspace: Workspace): Promise<Work[]> {
  return (await import("./task-work.js")).startedTasks(workspace);
}

/** Removes this worktree's baselines of plans that have been pruned. */
export async function pruneTaskBaselines(workspace: Workspace): Promise<void> {
  return (await import("./task-work.js")).removeOrphans(workspace);
}

// A task as a piece of work for the verdict. A parked one is left in its worktree's state, where a person finds it.
import { readCached, writeStored } from "../../evidence/stored.js";
import type { Workspace } from "../../kernel/index.js";
import type { Work } from "../../verdict/index.js";

const PARKED_FILE = "orchestrator/parked.json";

/** All that the verdict is told about a task. */
export interface TaskFacts {
  plan: string;
  id: string;
  title: string;
  request: string;
  startedAt: number;
  /** The result branch, and its commit that the work stands on. */
  branch: string;
  base: string;
  observations: NonNullable<Work["observations"]>;
}

export function workOf({ id, title, request, startedAt, branch, base, observations }: TaskFacts): Work {
  return {
    kind: "task",
    id,
    title,
    request,
    observations,
    startedAt: new Date(startedAt).toISOString(),
    start: { type: "commit", commit: base, ref: branch },
    // Nobody watches the agent, so its word for an approval is worth nothing.
    strict: true,
    needsChecks: false,
    needsChange: true,
    next: "The user can approve it, or send it back to the agent, with `plumbline approve`.",
  };
}

export function markParked({ local }: Workspace, facts: TaskFacts): Promise<void> {
  return writeStored(local.files, PARKED_FILE, facts);
}

export function unmarkParked({ local }: Workspace): Promise<void> {
  return local.files.remove(PARKED_FILE);
}

/** The task that is parked in this worktree, if one is. */
export function parkedTask({ local }: Workspace): Promise<TaskFacts | undefined> {
  return readCached<TaskFacts>(local.files, PARKED_FILE);
}

/** A `WorkSource`. Approving what blocks the work is all that it takes to resume the task. */
export async function parkedWork(workspace: Workspace): Promise<Work[]> {
  const facts = await parkedTask(workspace);
  return facts ? [workOf(facts)] : [];
}

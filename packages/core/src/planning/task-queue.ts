// A plan as a queue of tasks, for a program that works through it. It has the shape of the orchestrator's port.
import { Refusal, type Workspace } from "../kernel/index.js";
import type { Task } from "./change.js";
import { withFiles } from "./completion.js";
import { duplicatesOf, findTask, lookUp, textKey } from "./ids.js";
import type { Request } from "./machine.js";
import { byPriority } from "./priority.js";
import { validText } from "./rules/add.js";
import { openSession, type PlanOptions } from "./session.js";
import { dependenciesOf } from "./state.js";
import { blockersOf, isFinished, statusOf, tasksWith } from "./task-status.js";

/** One name for every run, so that a run takes over the claims of one that was killed. */
const AGENT = "plumbline run";
/** The task is not ours to change. */
const NOT_OURS = ["unknown-task", "task-claimed", "task-finished", "task-blocked"];

export type Listed = Pick<Task, "id" | "formerIds" | "title" | "status">;

export interface PlanQueue {
  readonly name: string;
  read(): Promise<{ tasks: Listed[]; ready: Listed[] }>;
  /** Gives the task, which may have been in the plan already. `dependsOn` are IDs or titles. */
  add(task: {
    title: string;
    description?: string | undefined;
    dependsOn?: readonly string[] | undefined;
  }): Promise<Listed>;
  /** Refuses with `unknown-task`. */
  find(id: string): Promise<Listed>;
  claim(id: string): Promise<
    | (Pick<Task, "title" | "description"> & {
        goal: { title: string; description: string } | null;
        checks: string[];
        dependencies: Pick<Task, "title" | "note">[];
      })
    | undefined
  >;
  renew(): Promise<void>;
  release(id: string, status: "pending" | "in_progress" | "failed", note: string): Promise<void>;
  /** The caller vouches that the project's checks pass on `commit`. */
  complete(id: string, note: string, result: { branch: string; commit: string }): Promise<void>;
}

export function openPlanQueue(
  { shared, git }: Workspace,
  options: Pick<PlanOptions, "name" | "limits"> = {},
): PlanQueue {
  const session = openSession(shared.log, options);
  const bounded = (note: string): string => [...note].slice(0, session.limits.maxTaskLength).join("");
  const openTask = async (id: string): Promise<Task | undefined> => {
    const task = lookUp(await session.read(), id);
    return task && !isFinished(task) ? task : undefined;
  };
  const ifOurs = (request: Request) =>
    session.execute({ ...request, agent: AGENT }).catch((error: unknown) => {
      if (error instanceof Refusal && NOT_OURS.includes(error.code)) return undefined;
      throw error;
    });

  return {
    name: session.name,
    async read() {
      const plan = { state: await session.read(), now: Date.now() };
      const tasks = plan.state.tasks.map((task) => (task.claim ? { ...task, status: statusOf(plan, task) } : task));
      return { tasks, ready: byPriority(tasksWith(plan, "ready")) };
    },
    async add(draft) {
      const { state, change } = await session.execute({ action: "add", drafts: [draft] });
      const text = validText(draft, session.limits);
      return findTask(state, (change?.added?.[0] ?? duplicatesOf(state.tasks, [text]).get(textKey(text)))?.id ?? "");
    },
    find: async (id) => findTask(await session.read(), id),
    async claim(taskId) {
      const known = await session.read();
      const plan = { state: known, now: Date.now() };
      const held = lookUp(known, taskId);
      // Claiming again would only add a renewal to the history.
      const isHeld = held?.claim?.agent === AGENT && statusOf(plan, held) === "in_progress";
      const state = isHeld ? known : (await ifOurs({ action: "claim", taskId, agent: AGENT }))?.state;
      const task = state && lookUp(state, taskId);
      if (!state || !task || blockersOf(state, task).length > 0) return undefined;
      const dependencies = dependenciesOf(state, task).filter(({ status }) => status === "completed");
      return { ...task, goal: state.goal, dependencies, checks: task.checks.map(({ name }) => name) };
    },
    renew: async () => void (await ifOurs({ action: "renew" })),
    async release(taskId, status, note) {
      if (!(await openTask(taskId))) return;
      // Only a change of status ends a claim.
      for (const step of status === "in_progress" ? (["pending", status] as const) : [status]) {
        await ifOurs({ action: "update", updates: [{ taskId, status: step, note: bounded(note) }], passed: [] });
      }
    },
    async complete(taskId, note, result) {
      const task = await openTask(taskId);
      if (!task) return;
      const { filesOfCommit } = await import("./git-worktree.js");
      const completions = { [task.key]: git ? withFiles(result, await filesOfCommit(git, result.commit)) : result };
      const updates = [{ taskId, status: "completed" as const, note: bounded(note) }];
      await ifOurs({ action: "update", updates, passed: task.checks, completions });
    },
  };
}

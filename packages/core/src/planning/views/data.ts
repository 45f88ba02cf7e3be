// A plan as plain data, uncut, for a view that is not text. Reading changes nothing.
import type { Log } from "../../kernel/index.js";
import type { Task, TaskStatus } from "../change.js";
import { changesOf } from "../history.js";
import { findTask } from "../ids.js";
import { openSession } from "../session.js";
import { dependenciesOf, taskByKey } from "../state.js";
import { blockersOf, holderOf, isFinished, statusOf } from "../task-status.js";
import { changeWords } from "./changes.js";

export interface BoardTask
  extends Pick<Task, "id" | "formerIds" | "title" | "description" | "note" | "revision" | "priority" | "completion"> {
  status: TaskStatus;
  /** Ids. */
  dependsOn: string[];
  /** How many of those are unfinished. */
  waitsFor: number;
  checks: string[];
  /** Whether its checks were seen to pass when it was completed. */
  verified: boolean;
  /** `until` is in milliseconds since 1970. */
  claim?: { agent: string; until: number } | undefined;
}

export interface PlanBoard {
  name: string;
  goal: { title: string; description: string } | undefined;
  tasks: BoardTask[];
}

export interface PlanChange {
  number: number;
  /** Milliseconds since 1970. */
  at: number;
  agent: string | undefined;
  /** What it did, on one line. */
  words: string;
  undoes: number | undefined;
  undoneBy: number | undefined;
}

export async function readBoard(log: Log, name?: string, now: number = Date.now()): Promise<PlanBoard> {
  const session = openSession(log, { name });
  const state = await session.read();
  const tasks = state.tasks.map((task): BoardTask => {
    const { id, formerIds, title, description, note, revision, verified, priority, completion } = task;
    const holder = holderOf({ state, now }, task);
    return {
      ...{ id, formerIds, title, description, note, revision, verified, priority, completion },
      status: statusOf({ state, now }, task),
      dependsOn: dependenciesOf(state, task).map((each) => each.id),
      waitsFor: isFinished(task) ? 0 : blockersOf(state, task).length,
      checks: task.checks.map((check) => check.name),
      claim: holder && { agent: holder.agent, until: holder.until },
    };
  });
  const { goal } = state;
  return { name: session.name, goal: goal ? { title: goal.title, description: goal.description } : undefined, tasks };
}

/** The latest changes to a plan, or to one of its tasks, newest first. */
export async function readChanges(
  log: Log,
  { name, taskId, limit }: { name?: string | undefined; taskId?: string | undefined; limit: number },
): Promise<PlanChange[]> {
  const past = await openSession(log, { name }).past();
  const key = taskId === undefined ? undefined : findTask(past.state, taskId).key;
  const departed = new Map<number, Task>();
  const taskWith = (wanted: number): Task | undefined => taskByKey(past.state, wanted) ?? departed.get(wanted);
  const found: PlanChange[] = [];
  for await (const { number, change, undoneBy } of changesOf(past)) {
    const { at, agent, undoes, added = [], removed = [], edited = [] } = change;
    for (const task of removed) departed.set(task.key, task);
    if (key !== undefined && ![...added, ...removed, ...edited].some((item) => item.key === key)) continue;
    if (found.push({ number, at, agent, undoes, undoneBy, words: changeWords(taskWith, change, key) }) === limit) break;
  }
  return found;
}

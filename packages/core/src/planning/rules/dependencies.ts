import { Refusal } from "../../kernel/index.js";
import type { Task } from "../change.js";
import { lookUp, nearestTask } from "../ids.js";
import { dependenciesOf, type PlanState } from "../state.js";
import { excerpt, mention, some } from "../views/text.js";

const SHOWN_OF_CYCLE = 30;

function byTitle(tasks: Iterable<Task>): Map<string, Task[]> {
  const groups = new Map<string, Task[]>();
  for (const task of tasks) {
    const group = groups.get(task.title) ?? [];
    group.push(task);
    groups.set(task.title, group);
  }
  return groups;
}

/** Turns references into keys. One is an ID, else a title among `inCall`, else a title in the plan. */
export function dependencyResolver(
  state: PlanState,
  inCall: Iterable<Task> = [],
): (names: readonly string[]) => number[] {
  const titlesInCall = byTitle(inCall);
  let titlesInPlan: Map<string, Task[]> | undefined;

  function resolve(reference: string): number {
    const identified = lookUp(state, reference);
    if (identified) return identified.key;
    const title = reference.trim();
    titlesInPlan ??= byTitle(state.tasks);
    const [match, ...others] = titlesInCall.get(title) ?? titlesInPlan.get(title) ?? [];
    if (!match) throw unknownDependency(state, reference);
    if (others.length === 0) return match.key;
    throw new Refusal(
      "ambiguous-dependency",
      `The dependency "${excerpt(reference, 60)}" is the title of several tasks: ${some([match, ...others], 5, (task) => task.id)}.`,
      "Name it by ID, or give the tasks different titles.",
    );
  }

  return (references) => [...new Set(references.map(resolve))];
}

function unknownDependency(state: PlanState, reference: string): Refusal {
  const near = nearestTask(state.tasks, reference);
  return new Refusal(
    "unknown-task",
    `The dependency "${excerpt(reference, 60)}" is no task's ID or title.${near ? ` The nearest is ${mention(near)}.` : ""}`,
    "Name an ID from get_tasks, or the exact title of a task in the same call.",
  );
}

/** Depth first from `starts`, on a stack of its own: a chain may be as long as the plan. */
export function assertNoCycle(state: PlanState, starts: readonly Task[]): void {
  const visits = new Map<number, "open" | "done">();
  const path: { task: Task; unvisited: Task[] }[] = [];
  const enter = (task: Task): void => {
    if (visits.get(task.key) === "open") {
      const tasks = path.map((step) => step.task);
      throw cycleRefusal([...tasks.slice(tasks.findIndex(({ key }) => key === task.key)), task]);
    }
    if (visits.has(task.key)) return;
    visits.set(task.key, "open");
    path.push({ task, unvisited: dependenciesOf(state, task) });
  };
  for (const start of starts) {
    enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.unvisited.pop();
      if (next) enter(next);
      else {
        visits.set(step.task.key, "done");
        path.pop();
      }
    }
  }
}

function cycleRefusal(cycle: readonly Task[]): Refusal {
  const steps = cycle.map((task) => mention(task));
  const hidden = steps.length - SHOWN_OF_CYCLE;
  if (hidden > 1) steps.splice(SHOWN_OF_CYCLE / 2, hidden, `(${hidden} more)`);
  return new Refusal(
    "dependency-cycle",
    `These tasks would wait for each other in a cycle: ${steps.join(" → ")}.`,
    "Drop one of those dependencies.",
  );
}

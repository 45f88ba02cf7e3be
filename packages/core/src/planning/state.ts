import type { Change, Effect, Goal, Task } from "./change.js";

/** One lease covers all of an agent's claims, so renewing them touches no task. */
interface Lease {
  agent: string;
  /** The number of the change that began it. Claims from before then had expired, and stay so. */
  since: number;
  until: number;
}

/** Where things are in the list of tasks. Built on first use, and shared by states until a change outdates it. */
interface Places {
  byKey?: Map<number, number>;
  byId?: Map<string, number>;
  dependencies?: Dependencies;
}

/** Every dependency as two places: `tasks[waiting[n]]` waits for `tasks[awaited[n]]`. */
interface Dependencies {
  waiting: number[];
  awaited: number[];
}

export interface PlanState {
  readonly goal: Goal | null;
  /** In key order. An edit copies this list of pointers and nothing else, which costs far less than the fsync. */
  readonly tasks: readonly Task[];
  readonly leases: readonly Lease[];
  readonly nextKey: number;
  /** The number, time and action of the last change. */
  readonly last: { number: number; at: number; action?: Change["action"] };
  readonly places: Places;
}

export const EMPTY_PLAN: PlanState = {
  goal: null,
  tasks: [],
  leases: [],
  nextKey: 1,
  last: { number: 0, at: 0 },
  places: {},
};

function placeOf({ tasks, places }: PlanState, key: number): number {
  places.byKey ??= new Map(tasks.map((task, place) => [task.key, place]));
  return places.byKey.get(key) ?? -1;
}

function placesById({ tasks, places }: PlanState): Map<string, number> {
  if (places.byId) return places.byId;
  places.byId = new Map();
  for (const [place, task] of tasks.entries()) for (const id of idsOf(task)) places.byId.set(id, place);
  return places.byId;
}

export function idsOf(task: Task): string[] {
  return [task.id, ...task.formerIds];
}

export function taskByKey(state: PlanState, key: number): Task | undefined {
  return state.tasks[placeOf(state, key)];
}

/** Former IDs resolve too. */
export function taskById(state: PlanState, id: string): Task | undefined {
  return state.tasks[placesById(state).get(id) ?? -1];
}

export function dependenciesOf(state: PlanState, task: Task): Task[] {
  return task.dependsOn.flatMap((key) => taskByKey(state, key) ?? []);
}

/** Each update goes through all dependencies, which is several times quicker here than through the tasks. */
export function allDependencies(state: PlanState): Dependencies {
  if (state.places.dependencies) return state.places.dependencies;
  const found: Dependencies = { waiting: [], awaited: [] };
  for (const [place, task] of state.tasks.entries()) {
    for (const awaited of task.dependsOn.map((key) => placeOf(state, key))) {
      if (awaited === -1) continue;
      found.waiting.push(place);
      found.awaited.push(awaited);
    }
  }
  state.places.dependencies = found;
  return found;
}

export function liveLease(state: PlanState, agent: string | undefined, now: number): Lease | undefined {
  return state.leases.find((lease) => lease.agent === agent && lease.until > now);
}

/** The goal and tasks after an effect. Rules use it to look at a result before they allow it. */
export function withEffect(state: PlanState, { goal, added = [], removed = [], edited = [] }: Effect): PlanState {
  let tasks = state.tasks;
  if (edited.length > 0) {
    const copy = tasks.slice();
    for (const { key, to } of edited) {
      const place = placeOf(state, key);
      const task = copy[place];
      if (task) copy[place] = { ...task, ...to };
    }
    tasks = copy;
  }
  if (removed.length > 0) {
    const gone = new Set(removed.map((task) => task.key));
    tasks = tasks.filter((task) => !gone.has(task.key));
  }
  if (added.length > 0) {
    const restored = added.some((task) => task.key < state.nextKey);
    tasks = restored ? tasks.concat(added).sort((a, b) => a.key - b.key) : tasks.concat(added);
  }
  const moved = added.length + removed.length > 0;
  const modified = edited.some(({ to }) => to.id !== undefined || to.dependsOn !== undefined);
  return {
    ...state,
    goal: goal ? goal.to : state.goal,
    tasks,
    nextKey: Math.max(state.nextKey, (tasks.at(-1)?.key ?? 0) + 1),
    places: moved ? {} : modified ? { byKey: state.places.byKey } : state.places,
  };
}

export function evolve(state: PlanState, change: Change): PlanState {
  const { action, at, agent, leaseUntil } = change;
  const number = state.last.number + 1;
  const leases =
    agent === undefined || leaseUntil === undefined
      ? state.leases
      : [
          ...state.leases.filter((lease) => lease.agent !== agent && lease.until > at),
          { agent, since: liveLease(state, agent, at)?.since ?? number, until: leaseUntil },
        ];
  return { ...withEffect(state, change), leases, last: { number, at, action } };
}

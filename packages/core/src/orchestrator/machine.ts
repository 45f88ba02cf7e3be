// One process owns a stream at a time, and only it moves tasks along. Anyone may ask it to stop, scale or look again.
import { type Machine, Refusal } from "../kernel/index.js";
import { type Event, eventSchema, type TaskEvent } from "./events.js";
import { evolve, findJob, INITIAL, isOver, type Phase, type State } from "./state.js";

export interface Command {
  event: Event;
  /** The caller's token, if it is the owner. For `started`: that of the owner whom it found dead. */
  token?: string | undefined;
  /** For `ended`: the wakes that the owner has acted on. With a later one it does not end. */
  wakes?: number | undefined;
}

const ACTIVE: readonly Phase[] = ["queued", "working", "verifying", "landing"];

/** The phases in which each thing can happen to a task. */
const HAPPENS_IN: Readonly<Record<Exclude<TaskEvent["type"], "task-began">, readonly Phase[]>> = {
  "agent-started": ["queued", "working"],
  "agent-finished": ["working"],
  "work-saved": [...ACTIVE, "parked"],
  "attempt-failed": ["working", "verifying", "landing"],
  parked: ["verifying"],
  resumed: ["parked", "landing"],
  "sent-back": ["parked"],
  verified: ["verifying"],
  "merge-verified": ["landing"],
  landed: ["landing"],
  failed: ["queued", "working"],
  dropped: [...ACTIVE, "parked"],
};

function isPossible(state: State, event: TaskEvent): boolean {
  const job = findJob(state, event.id);
  if (event.type === "task-began") return !job || isOver(job);
  if (!job || !HAPPENS_IN[event.type].includes(job.phase)) return false;
  return event.type !== "landed" || job.landing !== undefined;
}

function wrongPhase(state: State, { id, type }: TaskEvent): Refusal {
  const message = `Task ${id} is ${findJob(state, id)?.phase ?? "not in this run"}, so it cannot be ${type}.`;
  return new Refusal("wrong-phase", message, "Look at its present state with `plumbline status`.");
}

function decide(state: State, { event, token, wakes }: Command): Event[] | Refusal {
  const { owner } = state;
  switch (event.type) {
    case "started":
      if (!owner || owner.token === token) return [event];
      return new Refusal(
        "already-running",
        `It is already running, as process ${owner.pid}.`,
        "Let that finish, or stop it with Ctrl-C or agents_stop.",
      );
    case "stop-requested":
    case "woken":
      return owner && !state.isStopRequested ? [event] : [];
    case "scaled":
      return state.settings && state.settings.jobs !== event.jobs ? [event] : [];
    case "sent-back":
      return isPossible(state, event) ? [event, { type: "woken", at: event.at }] : wrongPhase(state, event);
  }
  if (!owner || owner.token !== token) {
    return new Refusal("taken-over", "Another process has taken this work over.", "Leave it to that one.");
  }
  if (event.type === "ended") return wakes === undefined || wakes === state.wakes ? [event] : [];
  return "id" in event && !isPossible(state, event) ? wrongPhase(state, event) : [event];
}

let machine: Machine<State, Command, Event> | undefined;

/** Made on first use: building the schema would slow every start. */
export function orchestratorMachine(): Machine<State, Command, Event> {
  machine ??= {
    name: "orchestrator",
    version: 1,
    initial: INITIAL,
    event: eventSchema(),
    decide,
    evolve,
    snapshot: { version: 1, save: (state) => state, load: (saved) => saved as State },
  };
  return machine;
}

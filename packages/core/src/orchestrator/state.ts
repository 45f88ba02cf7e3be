import type { Event, Owner, Rebase, RunSettings, TaskEvent } from "./events.js";

/** `queued` waits for its agent. `dropped` was cancelled, deleted or taken by someone else in the plan. */
export type Phase = "queued" | "working" | "verifying" | "landing" | "parked" | "landed" | "failed" | "dropped";

/** The work on one task of the plan. */
export interface Job {
  id: string;
  title: string;
  /** Counts the times that the task was begun afresh. */
  round: number;
  phase: Phase;
  /** The commit of the result branch that the work stands on. */
  base: string;
  /** Holds the latest saved work. */
  branch: string;
  worktree: string;
  /** The latest saved work: one commit on `base`. */
  commit?: string | undefined;
  /** The worktree is behind `commit`, because the work was moved onto a later tip. */
  needsCheckout: boolean;
  conflicts: readonly string[];
  /** The commit that is verified to be the result branch's next. */
  landing?: string | undefined;
  /** Attempts that ended badly. One that was interrupted does not count. */
  failures: number;
  /** Why it last went back, was parked or failed, in a line. */
  reason?: string | undefined;
  /** The same in full, for the agent. */
  feedback?: string | undefined;
  /** What the agent said last. */
  note: string;
  startedAt: number;
  updatedAt: number;
}

export interface State {
  /** The process in charge, until it says that it has ended. It may have been killed. */
  owner?: Owner | undefined;
  settings?: RunSettings | undefined;
  isStopRequested: boolean;
  /** Counts what others did that the owner has to look at before it ends. */
  wakes: number;
  startedAt: number;
  updatedAt: number;
  /** What ended the last run early. */
  problem?: string | undefined;
  jobs: readonly Job[];
  /** Of a service, since it was started. */
  restarts: number;
  lastExit?: string | undefined;
}

export const INITIAL: State = { isStopRequested: false, wakes: 0, startedAt: 0, updatedAt: 0, jobs: [], restarts: 0 };

export function isOver({ phase }: Pick<Job, "phase">): boolean {
  return phase === "landed" || phase === "failed" || phase === "dropped";
}

export function findJob({ jobs }: State, id: string): Job | undefined {
  return jobs.find((job) => job.id === id);
}

function rebased(rebase: Rebase | undefined): Partial<Job> {
  return rebase ? { ...rebase, needsCheckout: true } : {};
}

function changeTo(job: Job, event: Exclude<TaskEvent, { type: "task-began" }>): Partial<Job> {
  switch (event.type) {
    case "agent-started":
      return { phase: "working", needsCheckout: false };
    case "agent-finished":
      return { phase: "verifying", note: event.note };
    case "work-saved":
      return { commit: event.commit, needsCheckout: false };
    case "attempt-failed": {
      const { reason, feedback, rebase } = event;
      return { phase: "queued", failures: job.failures + 1, landing: undefined, reason, feedback, ...rebased(rebase) };
    }
    case "parked":
      return { phase: "parked", reason: event.reason, feedback: event.feedback };
    case "resumed":
      return { phase: "verifying", reason: undefined, landing: undefined, ...rebased(event.rebase) };
    case "sent-back":
      return { phase: "queued", failures: 0, feedback: event.feedback };
    case "verified":
      return { phase: "landing", reason: undefined, conflicts: [] };
    case "merge-verified":
      return { landing: event.commit };
    case "landed":
      return { phase: "landed", feedback: undefined };
    default:
      return { phase: event.type, reason: event.reason, feedback: undefined };
  }
}

function withTaskEvent(jobs: readonly Job[], event: TaskEvent): Job[] {
  if (event.type !== "task-began") {
    return jobs.map((job) => (job.id === event.id ? { ...job, ...changeTo(job, event), updatedAt: event.at } : job));
  }
  const { type: _, at, ...place } = event;
  const fresh = { needsCheckout: false, conflicts: [], failures: 0, note: "", startedAt: at, updatedAt: at };
  return [...jobs.filter(({ id }) => id !== event.id), { ...place, ...fresh, phase: "queued" }];
}

export function evolve(before: State, event: Event): State {
  const state = { ...before, updatedAt: event.at };
  switch (event.type) {
    case "started": {
      const { owner, settings, at } = event;
      return { ...INITIAL, jobs: state.jobs, owner, settings, startedAt: at, updatedAt: at };
    }
    case "stop-requested":
      return { ...state, isStopRequested: true };
    case "scaled":
      return { ...state, settings: state.settings && { ...state.settings, jobs: event.jobs } };
    case "woken":
      return { ...state, wakes: state.wakes + 1 };
    case "ended":
      return { ...state, owner: undefined, problem: event.problem };
    case "service-exited":
      return { ...state, restarts: state.restarts + 1, lastExit: event.reason };
    default:
      return { ...state, jobs: withTaskEvent(state.jobs, event) };
  }
}

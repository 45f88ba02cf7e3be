import type { Host, Workspace } from "../kernel/index.js";
import type { Depth } from "../verdict/index.js";
import type { CommandProfile } from "./agents/profile.js";
import type { RunSettings, Untimed } from "./events.js";
import type { ResultBranch } from "./git/result-branch.js";
import type { OutputLog } from "./logs.js";
import type { Job, State } from "./state.js";
import type { Stream } from "./stream.js";
import type { ClaimedTask, TaskQueue } from "./task-queue.js";
import type { Turn } from "./turn.js";

export interface RunLimits {
  /** For one task, whatever sent it back. */
  attempts: number;
  /** For one attempt. */
  minutes: number;
  silenceMinutes: number;
}

/** Something that a person may want to see as it happens. `output` is a line of the agent's. */
export interface Progress {
  type:
    | "started"
    | "warning"
    | "preparing"
    | "working"
    | "output"
    | "verifying"
    | "sent-back"
    | "parked"
    | "landed"
    | "failed"
    | "dropped";
  task?: Pick<Job, "id" | "title">;
  text: string;
}

/** What every step of a run works with. */
export interface RunContext {
  /** The user's own. Its files are only read. */
  readonly project: Workspace;
  readonly host: Host;
  readonly queue: TaskQueue;
  readonly stream: Stream;
  readonly settings: RunSettings;
  readonly profile: CommandProfile;
  readonly limits: RunLimits;
  readonly depth: Depth;
  readonly branch: ResultBranch;
  /** The worktree in which merged trees are judged. No agent works in it. */
  readonly landingFolder: string;
  readonly signal: AbortSignal;
  record(event: Untimed): Promise<State | undefined>;
  progress(progress: Progress): void;
  mask(text: string): string;
}

export interface TaskContext {
  readonly run: RunContext;
  /** As it was when this step began. */
  readonly job: Job;
  readonly task: ClaimedTask;
  readonly log: OutputLog;
  /** Tasks land one at a time. */
  readonly landingTurn: Turn;
}

/** Tells both the person and the task's log. */
export function tell(
  { run, job, log }: Omit<TaskContext, "task" | "landingTurn">,
  type: Progress["type"],
  text: string,
): void {
  log.write(`[plumbline ${new Date().toISOString()}] ${text}`);
  run.progress({ type, task: job, text: run.mask(text) });
}

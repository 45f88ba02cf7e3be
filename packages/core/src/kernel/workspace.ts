import type { Disk } from "./disk.js";
import type { Files } from "./files.js";
import type { Git } from "./git.js";
import type { Log } from "./log.js";
import type { Runner } from "./runner.js";
import type { Scratch } from "./scratch.js";

/** One private state folder, as streams and as plain files. Each feature keeps to a first word of its own. */
export interface StateArea {
  readonly log: Log;
  readonly files: Files;
}

/** A project on a machine. */
export interface Workspace {
  readonly files: Files;
  readonly disk: Disk;
  readonly runner: Runner;
  /** Undefined for a folder that is in no repository. */
  readonly git: Git | undefined;
  /** State that all of the repository's worktrees see. */
  readonly shared: StateArea;
  /** State of this root in this worktree. */
  readonly local: StateArea;
  /** Copies the project as it is now. Absent where no copy may be made. */
  openScratch?(signal?: AbortSignal): Promise<Scratch>;
}

/** What long work needs from the call that it serves. */
export interface Caller {
  readonly signal?: AbortSignal;
  progress?(message: string): void;
}

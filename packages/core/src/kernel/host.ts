import type { RunOutcome } from "./runner.js";
import type { Workspace } from "./workspace.js";

/** One process, for good: ids are reused, so the time at which it started is part of it. */
export interface ProcessId {
  pid: number;
  started: string;
}

export interface ProgramRequest {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  cwd: string;
  /** Added to the host's environment. Undefined takes a variable out. */
  env?: Readonly<Record<string, string | undefined>>;
  stdin?: string;
  timeoutMs?: number;
  /** How long it may go without any output. */
  silenceMs?: number;
  signal: AbortSignal;
  onLine(line: string, stream: "stdout" | "stderr"): void;
}

export interface ProgramOutcome extends Omit<RunOutcome, "ended"> {
  ended: RunOutcome["ended"] | "silent";
}

/** The machine itself, for work that reaches beyond one project: other programs, and worktrees of its own. */
export interface Host {
  readonly env: Readonly<Record<string, string | undefined>>;
  self(): ProcessId;
  isAlive(process: ProcessId): boolean;
  /** Whether a program is on the PATH, or at that path. */
  canRun(program: string, cwd?: string): Promise<boolean>;
  /** However it ends, also when this process is killed, what it started ends with it. */
  run(request: ProgramRequest): Promise<ProgramOutcome>;
  /** Adds to a private file. Beyond `maxBytes` the file is renamed to end in `.1`, and a new one begins. */
  append(file: string, text: string, maxBytes: number): void;
  /** Where the worktree of this name goes. It is outside the project, whose tools must not come upon it. */
  worktreeFolder(name: string): string;
  /** The same project as `project`, in the worktree at `folder`. Undefined unless an intact one is there. */
  openWorktree(project: Workspace, folder: string): Workspace | undefined;
  /** Removes its files, git's record of it and Plumbline's, however little of it was made. */
  removeWorktree(project: Workspace, folder: string): Promise<void>;
  /** Removes the locks that a killed git left on these branches and worktrees. */
  removeLocks(project: Workspace, held: { branches: readonly string[]; worktrees: readonly string[] }): void;
}

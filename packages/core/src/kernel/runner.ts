export interface RunRequest {
  /** A line for the platform's shell. */
  command: string;
  /** Relative to the project root. */
  cwd: string;
  timeoutMs: number;
  /** Puts `node_modules/.bin` on the PATH, as a package manager does for a script. */
  isPackageScript?: boolean | undefined;
  /** By environment variable, such as `NODE_OPTIONS`: flags to put before those that it holds. */
  flags?: Readonly<Record<string, string>> | undefined;
  signal?: AbortSignal | undefined;
  /** Gets each line of stdout and stderr. A very long line is cut. */
  onLine(line: string): void;
}

export interface RunOutcome {
  ended: "exited" | "timed-out" | "cancelled";
  /** Absent unless the command exited by itself. */
  exitCode?: number;
  durationMs: number;
}

/** Runs a project's commands with no stdin. However a run ends, the processes that it started end with it. */
export interface Runner {
  run(request: RunRequest): Promise<RunOutcome>;
  /** Those of these environment variables that a command would find unset or empty. */
  missingVariables?(names: readonly string[]): string[];
  /** Waits until no other process is running this repository's checks. Gives the function that ends the turn. */
  takeTurn?(signal: AbortSignal): Promise<() => void>;
}

import type { Disk } from "./disk.js";

export interface GitOptions {
  stdin?: string | Uint8Array;
  env?: Readonly<Record<string, string>>;
  signal?: AbortSignal;
}

export interface GitResult {
  exitCode: number;
  stdout: Uint8Array;
  stderr: string;
}

/** The repository that a project root is in. */
export interface Git {
  /** The root's path below the top of the worktree: empty, or ending in a slash. */
  readonly prefix: string;
  /** This worktree's git folder, with its index. */
  readonly folder: Disk;
  /** The git folder that all worktrees share, with the hooks. */
  readonly commonFolder: Disk;
  /** Runs git in the root with no shell. Paths are literal, never patterns; put a user's after `--`. */
  run(args: readonly string[], options?: GitOptions): Promise<GitResult>;
}

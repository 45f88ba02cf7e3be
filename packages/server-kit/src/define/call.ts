import type { Caller, Files, Person, Workspace } from "@plumbline/core/kernel";
import type { Logger } from "../app/logger.js";

/** One request, as a server's context sees it. */
export interface Call extends Caller {
  readonly via: "stdio" | "cli" | "http";
  /** False only over HTTP without a token. */
  readonly authenticated: boolean;
  readonly signal: AbortSignal;
  progress(message: string): void;
  readonly person: Person;
  readonly logger: Logger;
  /** Read through this what `--watch` and the list of found prompts should follow. */
  observe(files: Files): Files;
  /** The `root` that the call named, as it was written. */
  readonly root: string | undefined;
  /**
   * The call's project. `fallbackRoot` stands in for a `root` that the call left out, and is fenced like one. Refuses
   * with `root-needed` when there is no ground for a guess.
   */
  workspace(fallbackRoot?: string): Promise<Workspace>;
  /** The call's project, for tools that also work without one. */
  findWorkspace(fallbackRoot?: string): Promise<Workspace | undefined>;
}

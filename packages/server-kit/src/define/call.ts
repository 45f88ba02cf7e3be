import type { Caller, Person, Workspace } from "@plumbline/core/kernel";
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
  /** The call's project. Refuses with `root-needed` when there is no ground for a guess. */
  workspace(): Promise<Workspace>;
  /** The call's project, for tools that also work without one. */
  findWorkspace(): Promise<Workspace | undefined>;
}

import type { Files, Host, Refusal, StateArea, Workspace } from "@plumbline/core/kernel";
import type { PlanLimits } from "@plumbline/core/planning";
import type * as Poml from "@plumbline/core/poml";
import type { WorkSource } from "@plumbline/core/verdict";

export type PomlEngine = typeof Poml & {
  /** The engine is from another bundle, and knows only that bundle's refusals. */
  files: Files;
  Refusal: typeof Refusal;
  /** Turns what was typed into the values that the document uses. */
  contextOf(variables: readonly Poml.PromptVariable[], typed: Record<string, string>): Record<string, unknown>;
};

/** What the page is about. The command that starts it does the wiring. */
export interface Project {
  /** Where the command was started. */
  home: Workspace;
  worktrees(): Promise<Workspace[]>;
  sources: readonly WorkSource[];
  /** For the tasks of `plumbline run`. */
  host: Host;
  /** Where the pipeline keeps its runs. */
  runs: StateArea;
  poml(): Promise<PomlEngine>;
  /** As the planning server's config file has them. */
  planSettings(): Promise<{ limits: PlanLimits; hasHistory: boolean }>;
}

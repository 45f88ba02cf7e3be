import type { Files } from "@plumbline/core/kernel";
import type { GitHubAccess, Job } from "@plumbline/core/templates";

export interface PromptsFolder {
  /** All that the prompts may read. */
  files: Files;
  path: string;
}

export interface Context {
  /** The call's project. Refuses when there is none. */
  files(): Promise<Files>;
  /** The call's project, for tools that also work without one. */
  findFiles(): Promise<Files | undefined>;
  /** Where the prompt files are; undefined when there is no project to look in. */
  promptsFolder(): Promise<PromptsFolder | undefined>;
  readonly job: Job;
  /** Where POML may fetch URLs from. */
  readonly allowHosts: readonly string[];
  /** The example prompts; undefined unless they are turned on. */
  readonly examples: Files | undefined;
  /** Prompts that were too long for a client's result, by id. */
  readonly longPrompts: Map<string, string>;
  /** Access with this token, or else with the environment's. */
  github(token: string | undefined): GitHubAccess;
}

/** The generators load on first use, so that listing the tools stays quick. */
export function templates(): Promise<typeof import("@plumbline/core/templates")> {
  return import("@plumbline/core/templates");
}

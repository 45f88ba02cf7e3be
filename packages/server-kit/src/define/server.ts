import * as z from "zod";
import type { Prompt } from "./prompt.js";
import type { Resource } from "./resource.js";
import type { Tool } from "./tool.js";

export interface ServerDefinition<Context> {
  /** The short name: `planning` for `plumbline-planning`. */
  readonly name: string;
  readonly version: string;
  /** One sentence, for `--help` and the reference. */
  readonly summary: string;
  /** What a client tells its model about the server. */
  readonly instructions: string;
  /** Whether it works on a project. Every tool then takes `root`. */
  readonly project?: boolean;
  readonly tools: readonly Tool<Context>[];
  readonly prompts?: readonly Prompt<Context>[];
  /** Prompts that depend on the project: all of them, or at least the one of that `name`. Asked on each request. */
  findPrompts?(context: Context, name?: string): Promise<readonly Prompt<Context>[]>;
  readonly resources?: readonly Resource<Context>[];
}

const Root = z.string().optional().describe("Project folder");

/** What a server offers, on any platform. */
export function defineServer<Context>(server: ServerDefinition<Context>): ServerDefinition<Context> {
  if (!server.project) return server;
  return { ...server, tools: server.tools.map((tool) => ({ ...tool, input: tool.input.safeExtend({ root: Root }) })) };
}

export function binaryName(server: { name: string }): string {
  return `plumbline-${server.name}`;
}

import { Refusal } from "@plumbline/core/kernel";
import * as z from "zod";
import type { Changes } from "./changes.js";
import type { Project } from "./project.js";
import type { Worktrees } from "./worktrees.js";

/** A run of checks that was started from the page. */
export interface CheckProgress {
  isRunning: boolean;
  /** What it is doing, or why it failed. */
  message: string;
}

export interface Context {
  project: Project;
  worktrees: Worktrees;
  changes: Changes;
  canDecide: boolean;
  /** By worktree id. */
  checkRuns: Map<string, CheckProgress>;
  /** Aborts when the server ends. */
  stop: AbortSignal;
}

/** A question that the page asks, or a thing that it does. The page takes its types from these. */
export type Endpoint<Input, Output> = (input: Input, context: Context) => Promise<Output>;

export function endpoint<Schema extends z.ZodType, Output>(
  schema: Schema,
  run: Endpoint<z.output<Schema>, Output>,
): Endpoint<z.input<Schema>, Output> {
  return async (input, context) => {
    const { data, error } = schema.safeParse(input);
    if (error) throw new Refusal("invalid-arguments", z.prettifyError(error), "Reload the page, and try again.");
    return run(data, context);
  };
}

/** The page is started from a terminal and its URL is printed only there, so its decisions count as that channel's. */
export const FIRST_HAND = { channel: "terminal", note: "Decided in plumbline ui." } as const;

export function changedSinceShown(what: string): Refusal {
  const message = `${what} has changed since it was shown, so nothing was recorded.`;
  return new Refusal("stale-decision", message, "Look at it as it is now, and decide again.");
}

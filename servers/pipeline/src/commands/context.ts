import type { PipelineOptions } from "@plumbline/core/pipeline";
import type { Io } from "@plumbline/server-kit/node";
import type { Context } from "../context.js";

/** What only the command line has. */
export interface Terminal extends Pick<Io, "cwd" | "env" | "stderr"> {
  signal: AbortSignal;
  /** The operator's `--root`. */
  root: string | undefined;
  /** Where runs are kept, and how they are run. */
  stored: PipelineOptions;
  cacheFolder: string;
}

export interface CommandContext extends Context {
  terminal: Terminal;
}

export interface Report {
  text: string;
  failed: boolean;
}

export const REPORT_FIELDS = { text: "What is printed.", failed: "Whether the exit code is 1." } as const;

export const PRINTS_REPORT = {
  positional: "file",
  format: ({ text }: Report): string => text,
  failed: ({ failed }: Report): boolean => failed,
} as const;

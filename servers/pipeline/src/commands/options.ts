import type { PipelineOptions } from "@plumbline/core/pipeline";
import type { Io } from "@plumbline/server-kit/node";
import * as z from "zod";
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

export const PromptPath: z.ZodString = z
  .string()
  .min(1)
  .describe("The prompt: a .poml, Markdown or text file, with {{name}} for each variable");

export const TestsPath: z.ZodString = z
  .string()
  .min(1)
  .describe("Tests in promptfoo's form: .csv, .yaml, .json or .jsonl");

const Name = z.string().min(1).optional();

export const ModelOptions = z.object({
  model: Name.describe("openai:NAME or anthropic:NAME. The key comes from OPENAI_API_KEY or ANTHROPIC_API_KEY"),
  "base-url": Name.describe("The model's API, for a local server, such as `http://localhost:11434/v1`"),
  worker: Name.describe(
    'In place of --model: a command that reads a prompt on stdin and prints the reply, such as "claude -p"',
  ),
  "target-model": Name.describe("Run the prompt on this model, and use the other only to judge, rewrite and grade"),
  "target-base-url": Name.describe("The target model's API. Default: --base-url, unless that is another provider's"),
  "target-worker": Name.describe("In place of --target-model: a command"),
  repeats: z.int().min(1).max(100).default(1).describe("How often to try each test"),
  trim: z.boolean().optional().describe("Ignore white space around each output"),
  temperature: z.number().min(0).max(2).optional().describe("For the prompt under test. Default: the model's own"),
  "max-tokens": z
    .int()
    .min(1)
    .optional()
    .describe("The longest reply. Default: the model's own, or 8192 with Anthropic"),
  concurrency: z.int().min(1).max(256).default(4).describe("Calls at once"),
  rpm: z.number().positive().optional().describe("The most calls to start in a minute"),
  timeout: z.number().positive().max(86_400).default(300).describe("Seconds to wait for one reply"),
  retries: z.int().min(0).max(20).default(3).describe("Further tries of a call that timed out or met a server error"),
  "max-calls": z
    .int()
    .min(0)
    .optional()
    .describe("Stop after this many calls. Running the command again goes on from there"),
  "no-cache": z.boolean().optional().describe("Ask again for replies that are cached from earlier runs"),
  format: z.enum(["text", "json"]).default("text").describe("How to print the result"),
});

export type ModelOptions = z.output<typeof ModelOptions>;

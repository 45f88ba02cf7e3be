import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type CommandContext, ModelOptions, PRINTS_REPORT, PromptPath, REPORT_FIELDS, TestsPath } from "./options.js";

const Arguments = z.object({
  file: PromptPath,
  tests: TestsPath.optional(),
  passes: z.int().min(1).max(10).default(4).describe("The most versions to judge, counting the original"),
  priorities: z.string().optional().describe("What matters most to you, in your own words"),
  write: z.boolean().optional().describe("Replace the file with the best version"),
  ...ModelOptions.shape,
});

export type OptimizeArguments = z.output<typeof Arguments>;

export const optimizeCommand: Tool<CommandContext> = defineTool({
  name: "optimize",
  description: `Improve a prompt file with your model, and show the diff and the pass rates before and after.

  plumbline-pipeline optimize triage.md --tests triage.csv --worker "claude -p"

Each version is run on every test, judged, and rewritten from its failures. The one that passes most tests wins. Every third test is hidden from the rewriter, to show whether a gain carries over. The file changes only with --write, and adding that afterwards costs no new calls. "test --help" shows how to write tests.`,
  effect: "run",
  input: Arguments,
  output: REPORT_FIELDS,
  cli: PRINTS_REPORT,
  run: async (args, { terminal }: CommandContext) => (await import("./run-optimize.js")).runOptimize(args, terminal),
});

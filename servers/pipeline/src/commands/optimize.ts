import { defineTool, type Tool } from "@plumbline/server-kit";
import { type CommandContext, PRINTS_REPORT, REPORT_FIELDS } from "./context.js";
import { optimizeArguments } from "./options.js";

export const optimizeCommand: Tool<CommandContext> = defineTool({
  name: "optimize",
  description: `Improve a prompt file with your model, and show the diff and the pass rates before and after.

  plumbline-pipeline optimize triage.md --tests triage.csv --worker "claude -p"

Each version is run on every test, judged, and rewritten from its failures. The one that passes most tests wins. Every third test is hidden from the rewriter, to show whether a gain carries over. The file changes only with --write, and adding that afterwards costs no new calls. "test --help" shows how to write tests.`,
  effect: "run",
  get input() {
    return optimizeArguments();
  },
  output: REPORT_FIELDS,
  cli: PRINTS_REPORT,
  run: async (args, { terminal }: CommandContext) => (await import("./run-optimize.js")).runOptimize(args, terminal),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import { type CommandContext, PRINTS_REPORT, REPORT_FIELDS } from "./context.js";
import { testArguments } from "./options.js";

export const testCommand: Tool<CommandContext> = defineTool({
  name: "test",
  description: `Run a prompt file on its tests with your model, and exit with 1 if any fails.

  plumbline-pipeline test triage.md --tests triage.csv --model openai:gpt-5-mini

A CSV has a column for each {{variable}}, and __expected for the check:

  ticket,__expected
  I was charged twice,billing
  The app crashes,icontains: bug

A bare value must equal the output. The other checks are contains, icontains, starts-with, regex, contains-any, contains-all, is-json and llm-rubric, each also with not- before it. For more checks, add __expected2 and so on. If the prompt has no variable, a column named input is the user's message.`,
  effect: "run",
  get input() {
    return testArguments();
  },
  output: REPORT_FIELDS,
  cli: PRINTS_REPORT,
  run: async (args, { terminal }: CommandContext) => (await import("./run-test.js")).runTest(args, terminal),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type CommandContext, ModelOptions, PRINTS_REPORT, PromptPath, REPORT_FIELDS, TestsPath } from "./options.js";

const Arguments = z.object({
  file: PromptPath,
  tests: TestsPath,
  against: z.string().min(1).optional().describe("Compare with another prompt file, or with this one at a git ref"),
  junit: z.string().min(1).optional().describe("Also write the results to this file as JUnit XML"),
  ...ModelOptions.shape,
});

export type TestArguments = z.output<typeof Arguments>;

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
  input: Arguments,
  output: REPORT_FIELDS,
  cli: PRINTS_REPORT,
  run: async (args, { terminal }: CommandContext) => (await import("./run-test.js")).runTest(args, terminal),
});

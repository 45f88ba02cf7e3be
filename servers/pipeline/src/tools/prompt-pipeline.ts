import { Refusal } from "@plumbline/core/kernel";
import { ASSERTION_TYPES, readPrompt, readTests } from "@plumbline/core/pipeline";
import { defineTool, keepBlank, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Priorities } from "../arguments.js";
import type { Context } from "../context.js";
import { briefRun, RUN_FIELDS, runResult } from "../results.js";

// A schema can give a field only one type, so a list or an object is taken as its JSON.
const Value = z.preprocess((value) => (typeof value === "object" ? JSON.stringify(value) : value), z.string());

const Test = z.object({
  description: z.string().optional(),
  input: keepBlank(z.string()).optional().describe("Fills the prompt's one variable, or else is the user's message"),
  vars: z.looseObject({}).optional().describe("The prompt's variables by name"),
  assert: z.array(
    z.object({
      type: z.enum(ASSERTION_TYPES),
      value: keepBlank(Value)
        .optional()
        .describe("For -any and -all a JSON array; for is-json a JSON Schema, if wanted"),
    }),
  ),
});

function wrongArguments(problem: string, fix: string): Refusal {
  return new Refusal("invalid-arguments", problem, fix);
}

export const promptPipeline: Tool<Context> = defineTool({
  name: "prompt_pipeline",
  description:
    "Start a saved run that tests, judges and rewrites a prompt until it is approved, in at most four Judge passes. Give each dispatch that comes back to a fresh worker (a subagent), and its reply to pipeline_submit.",
  effect: "write",
  input: z.object({
    mode: z
      .enum(["full", "optimize-only"])
      .optional()
      .describe("full writes a prompt from a request; optimize-only improves one. Needed with input"),
    input: z.string().optional().describe("The request or the prompt, verbatim"),
    path: z.string().optional().describe("A .poml, Markdown or text file, in place of input. It is not changed"),
    priorities: Priorities,
    tests: z.array(Test).optional().describe("Cases to try each candidate on, with checks on the output"),
    tests_path: z.string().optional().describe("A CSV, YAML or JSONL file of tests in promptfoo's form"),
    trim: z.boolean().optional().describe("Ignore white space around outputs"),
    repeats: z.int().min(1).max(100).optional().describe("Trials for each test. Default 1"),
    root: z.string().optional().describe("Project folder"),
  }),
  output: RUN_FIELDS,
  async run({ mode, input, path, tests = [], tests_path, priorities, trim, repeats }, context: Context) {
    if (Boolean(path) === Boolean(input?.trim())) {
      const problem = path ? "input and path were both given." : "input or path is required.";
      throw wrongArguments(problem, "Pass the text as input, or its file as path.");
    }
    if (!path && !mode) throw wrongArguments("mode is required with input.", "Pass full or optimize-only.");

    const file = path ? await readPrompt(await context.project(path), path) : undefined;
    const prompt = file ?? { text: input ?? "" };
    const filed = tests_path ? await readTests(await context.project(tests_path), tests_path, prompt) : [];
    // POML that is passed as text is rendered only for tests with variables, and may then include the project's files.
    const isRendered = !file && [...filed, ...tests].some(({ vars }) => vars);
    const project = isRendered ? await context.project(".").catch(() => undefined) : file?.project;
    const request = {
      mode: mode ?? "optimize-only",
      input: prompt.text,
      path: file?.path,
      project,
      tests: [...filed, ...tests],
      priorities,
      trim,
      repeats,
    };
    return runResult(await (await context.pipeline()).start(request, context.person));
  },
  brief: briefRun,
});

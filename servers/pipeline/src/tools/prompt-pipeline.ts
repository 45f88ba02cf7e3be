import { ASSERTION_TYPES } from "@plumbline/core/pipeline";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Priorities, Text } from "../arguments.js";
import type { Context } from "../context.js";
import { RUN_FIELDS, runResult } from "../results.js";

const Test = z.object({
  input: z.string(),
  assert: z.array(z.object({ type: z.enum(ASSERTION_TYPES), value: z.string().optional() })),
});

export const promptPipeline: Tool<Context> = defineTool({
  name: "prompt_pipeline",
  description:
    "Start a saved run that judges and rewrites a prompt until it is approved, in at most four Judge passes. Give each dispatch that comes back to a fresh worker (a subagent), and its reply to pipeline_submit.",
  effect: "write",
  input: z.object({
    mode: z.enum(["full", "optimize-only"]).describe("full writes a prompt from a request; optimize-only improves one"),
    input: Text.describe("The request or the prompt, verbatim"),
    priorities: Priorities,
    tests: z.array(Test).optional().describe("Inputs to try each candidate on, with checks on the output"),
  }),
  output: RUN_FIELDS,
  run: async (request, { pipeline, person }: Context) => runResult(await (await pipeline()).start(request, person)),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id, Text } from "../arguments.js";
import type { Context } from "../context.js";
import { briefRun, RUN_FIELDS, runResult } from "../results.js";

export const pipelineResume: Tool<Context> = defineTool({
  name: "pipeline_resume",
  description:
    "Give a paused or blocked run the user's decision, which later workers see. Action stop ends the run as capped, with its best candidate unapproved. When the tests hold back an accepted text, continue approves it and rewrite tries again.",
  effect: "write",
  input: z.object({
    run_id: Id,
    decision: Text.describe("The user's own answer"),
    action: z.enum(["continue", "stop", "rewrite"]).default("continue"),
  }),
  output: RUN_FIELDS,
  run: async (request, { pipeline, person }: Context) => runResult(await (await pipeline()).resume(request, person)),
  brief: briefRun,
});

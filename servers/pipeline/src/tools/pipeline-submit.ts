import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id } from "../arguments.js";
import type { Context } from "../context.js";
import { RUN_FIELDS, runResult } from "../results.js";

export const pipelineSubmit: Tool<Context> = defineTool({
  name: "pipeline_submit",
  description:
    "Submit a worker's reply to the open dispatch, and get the next one or the result. A reply that breaks its contract comes back as rejected, with one retry; a second blocks the run.",
  effect: "write",
  input: z.object({
    run_id: Id,
    dispatch_id: Id,
    execution_id: Id.describe("The worker's id; a new one each time"),
    fresh_context: z.boolean().describe("True only if the worker saw nothing but this dispatch"),
    output: z.string().describe("The whole reply, unedited"),
  }),
  output: RUN_FIELDS,
  run: async (request, { pipeline }: Context) => runResult(await (await pipeline()).submit(request)),
});

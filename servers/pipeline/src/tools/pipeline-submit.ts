import { Refusal } from "@plumbline/core/kernel";
import { defineTool, keepBlank, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id } from "../arguments.js";
import type { Context } from "../context.js";
import { briefRun, RUN_FIELDS, runResult } from "../results.js";

const OptionalId = z.string().max(200).optional();

export const pipelineSubmit: Tool<Context> = defineTool({
  name: "pipeline_submit",
  description:
    "Submit a worker's reply to an open dispatch, or several as replies, and get the next work or the result. A reply that breaks its contract comes back as rejected, with one retry; a second blocks the run.",
  effect: "write",
  input: z.object({
    run_id: Id,
    dispatch_id: OptionalId,
    execution_id: OptionalId.describe("The worker's id; a new one each time"),
    fresh_context: z.boolean().describe("True only if each worker saw nothing but its dispatch"),
    output: keepBlank(z.string()).optional().describe("The whole reply, unedited"),
    replies: z
      .array(z.object({ dispatch_id: Id, execution_id: Id, output: z.string() }))
      .optional()
      .describe("Several replies, in place of dispatch_id, execution_id and output"),
  }),
  output: RUN_FIELDS,
  async run({ run_id, fresh_context, replies = [], dispatch_id, execution_id, output }, context: Context) {
    const pipeline = await context.pipeline();
    if (replies.length > 0 && !dispatch_id && !output) {
      return runResult(await pipeline.submitAll({ run_id, fresh_context, replies }));
    }
    if (replies.length === 0 && dispatch_id && execution_id && output !== undefined) {
      return runResult(await pipeline.submit({ run_id, fresh_context, dispatch_id, execution_id, output }));
    }
    const missing = (!dispatch_id && "dispatch_id") || (!execution_id && "execution_id") || "output";
    throw new Refusal(
      "invalid-arguments",
      replies.length > 0 ? "replies was given together with a single reply." : `${missing} is required.`,
      "Pass dispatch_id, execution_id and output, or else only replies.",
    );
  },
  brief: briefRun,
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";
import { REPLY_FIELDS, WorkflowId } from "./fields.js";

export const workflowDecide: Tool<Context> = defineTool({
  name: "workflow_decide",
  description:
    "Record the user's decision, never your own: continue after a pause, waive what blocks the workflow (the report says so), or abandon it. Ask them first; note gives their reason.",
  effect: "run",
  input: z.object({
    decision: z.enum(["continue", "waive", "abandon"]),
    note: z.string().min(1),
    workflowId: WorkflowId,
  }),
  output: {
    ...REPLY_FIELDS,
    outcome: "`recorded`, or `running` while the checks that a waiver would cover have not finished.",
    message: "What was recorded.",
    channel: "`elicited`, `terminal`, or `relayed` when it is the agent's word.",
  },
  cli: { positional: "decision" },
  run: async (request, { setting }: Context) =>
    (await core()).decideWorkflow(await setting(request.workflowId), request),
});

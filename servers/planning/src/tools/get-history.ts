import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "./arguments.js";

export const getHistory: Tool<Context> = defineTool({
  name: "get_history",
  description: "List the numbered changes to the plan, or to one task, newest first.",
  effect: "read",
  input: z.object({ task_id: z.string().optional(), cursor: z.string().optional(), plan: PlanName }),
  run: ({ task_id, cursor, plan }, context: Context) => planIn(context, plan).history({ taskId: task_id, cursor }),
});

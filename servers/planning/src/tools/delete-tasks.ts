import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "./arguments.js";

export const deleteTasks: Tool<Context> = defineTool({
  name: "delete_tasks",
  description: "Delete tasks. Only when the operator asks; otherwise mark them cancelled.",
  effect: "destructive",
  input: z.object({ task_ids: z.array(z.string()), plan: PlanName }),
  cli: { positional: "task_ids" },
  run: ({ task_ids, plan }, context: Context) => planIn(context, plan).deleteTasks(task_ids),
});

import { TASK_STATUSES } from "@plumbline/core/planning";
import { defineTool, keepBlank, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { Holder, PlanName } from "./arguments.js";

export const updateTaskStatuses: Tool<Context> = defineTool({
  name: "update_task_statuses",
  description:
    "Set statuses as you start and finish tasks, all or none, and see what is ready next. Completing a task runs its checks.",
  effect: "check",
  input: z.object({
    tasks: z.array(
      z.object({ task_id: z.string(), status: z.enum(TASK_STATUSES), note: keepBlank(z.string()).optional() }),
    ),
    agent: Holder,
    plan: PlanName,
  }),
  run: ({ tasks, agent, plan }, context: Context) =>
    planIn(context, plan).updateStatuses(
      tasks.map(({ task_id, ...update }) => ({ ...update, taskId: task_id })),
      agent,
    ),
});

import { TASK_FILTERS } from "@plumbline/core/planning";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "./arguments.js";

export const getTasks: Tool<Context> = defineTool({
  name: "get_tasks",
  description:
    "Show the goal and the task board: to see what is under way, or after losing context. Ready means pending with no unfinished dependency.",
  effect: "read",
  input: z.object({
    status: z.enum(TASK_FILTERS).optional(),
    cursor: z.string().optional().describe("From the previous page"),
    plan: PlanName,
  }),
  run: ({ plan, ...query }, context: Context) => planIn(context, plan).board(query),
});

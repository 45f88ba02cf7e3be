import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "./arguments.js";

export const changeGoal: Tool<Context> = defineTool({
  name: "change_goal",
  description: "Replace the goal and keep the tasks. Only when the operator asks.",
  effect: "destructive",
  input: z.object({ title: z.string(), description: z.string(), reason: z.string(), plan: PlanName }),
  run: ({ plan, ...goal }, context: Context) => planIn(context, plan).changeGoal(goal),
});

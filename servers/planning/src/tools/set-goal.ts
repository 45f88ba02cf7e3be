import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "./arguments.js";

export const setGoal: Tool<Context> = defineTool({
  name: "set_goal",
  description: "Start a plan by stating its goal. Refused while a goal is open; a finished one is archived.",
  effect: "write",
  input: z.object({
    title: z.string(),
    description: z.string(),
    plan: PlanName.describe("A name, to keep several plans in one project; every tool takes it"),
  }),
  run: ({ plan, ...goal }, context: Context) => planIn(context, plan).setGoal(goal),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "./arguments.js";

export const claimTask: Tool<Context> = defineTool({
  name: "claim_task",
  description:
    "When agents share a plan: take a task, or the next ready one, with its dependencies' notes. Only you can then change its status. The claim expires unless calls with your name renew it.",
  effect: "write",
  input: z.object({
    agent: z.string().describe("Your name, unique among the agents"),
    task_id: z.string().optional(),
    plan: PlanName,
  }),
  run: ({ agent, task_id, plan }, context: Context) => planIn(context, plan).claimTask(agent, task_id),
});

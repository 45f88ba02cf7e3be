import { runPlan } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, profileNamed } from "../context.js";
import { Agent, Jobs, Plan } from "../tools/arguments.js";

export const workCommand: Tool<Context> = defineTool({
  name: "work",
  description: "Work through a plan, and wait while a task is parked. agents_start runs this in the background.",
  effect: "run",
  input: z.object({ agent: Agent, plan: Plan, jobs: Jobs.optional(), branch: z.string().optional() }),
  async run({ agent, plan, jobs, branch }, context: Context) {
    const { host, limits, signal } = context;
    const [project, profile] = await Promise.all([context.workspace(), profileNamed(context, agent)]);
    const queue = await context.queueOf(project, plan);
    await runPlan({ project, host, queue, profile, jobs, branch, limits, signal, waits: true });
    return "The run has ended. agents_list shows how far it got.";
  },
});

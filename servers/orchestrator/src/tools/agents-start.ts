import { scaleRun } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, profileNamed } from "../context.js";
import { type RunResult, runResult, type ServiceResult, serviceResult } from "../results.js";
import { assertStartable, startRun, startService } from "../start.js";
import { Agent, Jobs, Plan } from "./arguments.js";

export const agentsStart: Tool<Context> = defineTool({
  name: "agents_start",
  description:
    "Have an agent work through a plan's tasks in the background, or start a service. Verified tasks land on a result branch. It spends the user's money: only when they ask.",
  effect: "run",
  input: z.object({
    agent: Agent,
    plan: Plan.describe("As in the planning server"),
    jobs: Jobs.optional(),
    branch: z.string().optional().describe("Default plumbline/<plan>"),
  }),
  output: { run: "For a command: the run, as in `agents_list`.", service: "For a service: as in `agents_health`." },
  outputTypes: { run: "object", service: "object" },
  async run({ agent, plan, jobs, branch }, context: Context): Promise<{ run?: RunResult; service?: ServiceResult }> {
    const profile = await profileNamed(context, agent);
    if (profile.kind === "service") {
      await startService(context, profile);
      return { service: await serviceResult(context, profile) };
    }
    const project = await context.workspace();
    const order = { project, profile, jobs, branch, queue: await context.queueOf(project, plan) };
    await assertStartable(context, order);
    const run = await startRun(context, order);
    if (jobs !== undefined) await scaleRun(project, run.plan, jobs);
    return { run: await runResult(context, { ...run, jobs: jobs ?? run.jobs }) };
  },
});

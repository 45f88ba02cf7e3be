import { Refusal } from "@plumbline/core/kernel";
import { scaleRun } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, isLive, noRun, runsOf, serviceNamed } from "../context.js";
import { AnyAgent, Jobs, Plan } from "./arguments.js";

export const agentsScale: Tool<Context> = defineTool({
  name: "agents_scale",
  description: "Change how many tasks a run works on at once. Those under way finish.",
  effect: "run",
  input: z.object({ jobs: Jobs, agent: AnyAgent, plan: Plan }),
  output: { plan: "The run's plan.", jobs: "How many tasks it now works on at once.", state: "The run's state." },
  outputTypes: { plan: "string", jobs: "number", state: "string" },
  async run({ jobs, agent, plan }, context: Context) {
    if (await serviceNamed(context, agent)) {
      const message = `${agent} is a service with one address, so there is only ever one of it.`;
      throw new Refusal("wrong-agent-kind", message, "Scale a run. For a second service the user adds a profile.");
    }
    const [run, other] = await runsOf(context, { agent, plan });
    if (!run) throw noRun();
    if (other && isLive(other)) {
      throw new Refusal("ambiguous-run", `Both "${run.plan}" and "${other.plan}" are running.`, "Name one as plan.");
    }
    await scaleRun(await context.workspace(), run.plan, jobs);
    return { plan: run.plan, jobs, state: run.state };
  },
});

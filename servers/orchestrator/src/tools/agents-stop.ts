import { openService, stopRun } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, isLive, runsOf, serviceNamed } from "../context.js";
import { AnyAgent, Plan } from "./arguments.js";

export const agentsStop: Tool<Context> = defineTool({
  name: "agents_stop",
  description:
    "Stop a service, or runs: by default all of this project's. Their work is kept, and agents_start goes on with it.",
  effect: "destructive",
  input: z.object({ agent: AnyAgent, plan: Plan }),
  output: { stopped: "What was running: its `agent`, its `plan`, and `state` (`stopped`, or `stopping` after 20 s)." },
  outputTypes: { stopped: "object[]" },
  async run({ agent, plan }, context: Context): Promise<{ stopped: object[] }> {
    const service = await serviceNamed(context, agent);
    if (service) {
      const state = await openService(context.home(), context.host, service).stop();
      return { stopped: state === "not-running" ? [] : [{ agent: service.name, state }] };
    }
    const stops = (await runsOf(context, { agent, plan })).filter(isLive).map(async (run) => ({
      agent: run.agent,
      plan: run.plan,
      state: await stopRun(await context.workspace(), context.host, run.plan),
    }));
    return { stopped: await Promise.all(stops) };
  },
});

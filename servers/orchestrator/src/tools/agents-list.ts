import { takeWithin } from "@plumbline/core/kernel";
import { openService, type Profile } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, runsOf } from "../context.js";
import { MOST_RUNS, runResult } from "../results.js";

async function agentOf(
  { home, host }: Context,
  profile: Profile,
): Promise<{ name: string; kind: string; state: string }> {
  const { name, kind } = profile;
  if (kind === "service") return { name, kind, state: (await openService(home(), host, profile).view()).state };
  return { name, kind, state: (await host.canRun(profile.command[0] ?? "")) ? "installed" : "not-installed" };
}

export const agentsList: Tool<Context> = defineTool({
  name: "agents_list",
  description: "List the agents that can be started, and this project's runs with each task's state.",
  effect: "read",
  input: z.object({}),
  output: {
    agents: "Each profile's `name`, `kind` (`command` or `service`) and `state`.",
    runs: "The latest run of each plan: its `state`, result `branch`, `counts`, `tasks` and `next` step.",
  },
  outputTypes: { agents: "object[]", runs: "object[]" },
  async run(_, context: Context) {
    const runs = (await runsOf(context, {})).slice(0, MOST_RUNS);
    return {
      agents: await Promise.all((await context.profiles()).map((profile) => agentOf(context, profile))),
      runs: takeWithin(await Promise.all(runs.map((run) => runResult(context, run))), 20_000),
    };
  },
});

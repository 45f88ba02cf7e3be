import { cutText } from "@plumbline/core/kernel";
import type { RunView } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, profileNamed, runsOf } from "../context.js";
import { MOST_RUNS, serviceResult } from "../results.js";
import { AnyAgent } from "./arguments.js";

function runHealth({ plan, agent, state, problem, tasks, updatedAt }: RunView): object {
  const count = (...states: string[]): number => tasks.filter((task) => states.includes(task.state)).length;
  return {
    ...{ plan, agent, state, healthy: state !== "killed" && !problem, problem: problem && cutText(problem, 1_000) },
    ...{
      under_way: count("queued", "working", "verifying", "landing"),
      parked: count("parked"),
      failed: count("failed"),
    },
    last_event_at: updatedAt,
  };
}

export const agentsHealth: Tool<Context> = defineTool({
  name: "agents_health",
  description: "Ask services' health URLs, and see whether runs are alive and what stopped them.",
  effect: "read",
  input: z.object({ agent: AnyAgent }),
  output: {
    services: "Each service's `state`, whether it is `healthy`, the `detail` of its answer, and its `restarts`.",
    runs: "Each run's `state`, whether it is `healthy`, its `problem`, and how many tasks are `under_way`, `parked` or `failed`.",
  },
  outputTypes: { services: "object[]", runs: "object[]" },
  async run({ agent }, context: Context) {
    const profiles = agent === undefined ? await context.profiles() : [await profileNamed(context, agent)];
    const services = profiles.filter((profile) => profile.kind === "service");
    return {
      services: await Promise.all(services.map((profile) => serviceResult(context, profile))),
      runs: (await runsOf(context, { agent })).slice(0, MOST_RUNS).map(runHealth),
    };
  },
});

import { defineServer, type ServerDefinition } from "@plumbline/server-kit";
import { version } from "../package.json";
import type { Context } from "./context.js";
import { agentsHealth } from "./tools/agents-health.js";
import { agentsList } from "./tools/agents-list.js";
import { agentsLogs } from "./tools/agents-logs.js";
import { agentsScale } from "./tools/agents-scale.js";
import { agentsStart } from "./tools/agents-start.js";
import { agentsStop } from "./tools/agents-stop.js";
import { agentsSubmitTask } from "./tools/agents-submit-task.js";

export const server: ServerDefinition<Context> = defineServer({
  name: "orchestrator",
  version,
  summary: "Runs coding agents on a plan in the background, and lands only verified work.",
  instructions:
    "Hands tasks to other agents, which run with the user's rights and spend the user's money: start them only when the user asks. " +
    "Each task gets a git worktree, and lands on a result branch once it is verified; the user's own branch and files stay as they are. " +
    "Work goes on after this session ends, and agents_list finds it again. Only the user can approve a parked task, with `plumbline approve`.",
  project: true,
  tools: [agentsList, agentsStart, agentsStop, agentsSubmitTask, agentsLogs, agentsHealth, agentsScale],
});

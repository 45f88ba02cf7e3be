import { Refusal } from "@plumbline/core/kernel";
import { keepService } from "@plumbline/core/orchestrator";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, serviceNamed } from "../context.js";
import { Agent } from "../tools/arguments.js";

export const keepCommand: Tool<Context> = defineTool({
  name: "keep",
  description: "Keep a service running until it is stopped. agents_start runs this in the background.",
  effect: "run",
  input: z.object({ agent: Agent }),
  async run({ agent }, context: Context) {
    const profile = await serviceNamed(context, agent);
    if (!profile?.command) {
      throw new Refusal("wrong-agent-kind", `${agent} is no service with a command.`, "Name one that is.");
    }
    const { host, signal } = context;
    await keepService({ area: context.home(), host, signal, profile: { ...profile, command: profile.command } });
    return "The service has ended. agents_logs shows why.";
  },
});

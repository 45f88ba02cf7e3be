import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";

export function discoverWorkflowTools(tools: readonly Tool<Context>[]): Tool<Context> {
  return defineTool({
    name: "discover_workflow_tools",
    description: "List the kinds of workflow, with their phases and limits, and this server's tools.",
    effect: "read",
    extra: true,
    input: z.object({}),
    output: { workflows: "Each kind's phases and limits.", tools: "Each tool's name and description." },
    run: async () => ({
      workflows: (await core()).workflowCatalog,
      tools: tools.map(({ name, description }) => ({ name, description })),
    }),
  });
}

import type { Resource } from "@plumbline/server-kit";
import type { Context } from "./context.js";
import { AGENT_WORKFLOW } from "./guidance.js";

export const resources: readonly Resource<Context>[] = [
  {
    uri: "promptpilot://agent-workflow",
    name: "agent-workflow",
    description: "The order in which to use the tools, and the rules.",
    mimeType: "text/markdown",
    read: () => AGENT_WORKFLOW,
  },
  {
    uri: "promptpilot://project-context",
    name: "project-context",
    description: "The saved project context and its freshness.",
    mimeType: "application/json",
    read: async (_variables, open) => JSON.stringify(await (await (await open()).pilot()).getContext(), null, 2),
  },
  {
    uri: "promptpilot://task-specs",
    name: "task-specs",
    description: "The project's specs, newest first.",
    mimeType: "application/json",
    read: async (_variables, open) => JSON.stringify(await (await (await open()).pilot()).listSpecs(), null, 2),
  },
];

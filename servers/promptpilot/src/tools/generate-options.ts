import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Category, Request } from "../arguments.js";
import type { Context } from "../context.js";

export const generateOptions: Tool<Context> = defineTool({
  name: "generate_options",
  description:
    "Distinct approaches to a request, with trade-offs, files and a recommendation. Use when the user should choose the approach.",
  effect: "read",
  input: z.object({ request: Request, category: Category, count: z.number().int().min(2).max(3).default(3) }),
  output: {
    taskCategory: "The kind of work.",
    options: "Each has `id`, `name`, `approach`, `pros`, `cons`, `risk`, `effort`, `whenToChoose` and `expectedTouch`.",
    recommendation: "Which option fits, and why.",
    recommendedOptionId: "That option's id.",
    next: "What to do next.",
  },
  cli: { positional: "request" },
  async run({ request, category, count }, context: Context) {
    const core = await import("@plumbline/core/promptpilot");
    return core.generateOptions(await core.groundRequest(await context.findWorkspace(), request, category), count);
  },
});

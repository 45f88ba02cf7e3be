import { EXPORT_FORMATS, formatPlan } from "@plumbline/core/planning";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "../tools/arguments.js";

export const exportCommand: Tool<Context> = defineTool({
  name: "export",
  description: "Print a whole plan as Markdown, JSON or a Mermaid graph.",
  effect: "read",
  input: z.object({
    format: z.enum(EXPORT_FORMATS).default("markdown"),
    archive: z.number().optional().describe("Print the finished work that the change with this number archived"),
    plan: PlanName,
  }),
  cli: { positional: "format" },
  run: async ({ format, archive, plan }, context: Context) =>
    formatPlan(await planIn(context, plan).document(archive), format),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, Format, Overwrite, PlanOrApply, Switch, Text } from "../fields.js";

export const generateDocs: Tool<Context> = defineTool({
  name: "generate_docs",
  description:
    "Write PLANNING.md, TASK.md and AI_RULES.md from a scan of the repository, and a rule file for each IDE in ideRules. Use it to set a project up for coding agents.",
  effect: "destructive",
  readsOnlyWhen: doesNotApply,
  input: z.object({
    mode: PlanOrApply.default("plan"),
    outputDir: z.string().default("docs"),
    planning: z.boolean().default(true),
    task: z.boolean().default(true),
    rules: z.boolean().default(true),
    overwrite: Overwrite,
    ideRules: z.array(z.enum(["windsurf", "gemini", "cursor", "cline", "roo", "claude", "copilot"])).optional(),
    projectName: Text,
    format: Format,
    includePrpSkeleton: Switch.describe("Add a blank INITIAL.md and PRP"),
  }),
  output: DELIVERY,
  outputTypes: DELIVERY_TYPES,
  run: async (request, { files, job }: Context) => (await templates()).generateDocs(await files(), request, job),
});

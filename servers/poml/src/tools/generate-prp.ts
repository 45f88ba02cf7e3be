import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, Format, Overwrite, PlanOrApply, Text, Texts } from "../fields.js";

export const generatePrp: Tool<Context> = defineTool({
  name: "generate_prp",
  description:
    "Write a Product Requirements Prompt (PRP) from the feature brief in initialPath, with the real tree, related files, tasks and validation commands.",
  effect: "destructive",
  readsOnlyWhen: doesNotApply,
  input: z.object({
    mode: PlanOrApply.default("apply"),
    initialPath: z.string().default("INITIAL.md"),
    outputDir: z.string().default("PRPs"),
    format: Format,
    docsLinks: Texts,
    examples: Texts.describe("Files to imitate"),
    overwrite: Overwrite,
    projectName: Text,
  }),
  output: DELIVERY,
  outputTypes: DELIVERY_TYPES,
  run: async (request, { files, job }: Context) => (await templates()).generatePrp(await files(), request, job),
});

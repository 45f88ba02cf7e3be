import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, Overwrite, Switch, Texts } from "../fields.js";

const shared = {
  effect: "destructive",
  readsOnlyWhen: doesNotApply,
  input: z.object({
    mode: z.enum(["discover", "plan", "apply"]).default("discover"),
    includeGlobs: Texts,
    excludeGlobs: Texts,
    selections: Texts.describe("Only these discovered paths"),
    outputDir: z.string().default("poml-output"),
    stepwise: Switch.describe("Add stepwise instructions"),
    interpretWindsurf: z.boolean().default(true),
    aggregateIndex: Switch.describe("Also write an index"),
    indexName: z.string().default("index.poml"),
    overwrite: Overwrite,
  }),
  output: {
    discovered: "In `discover`: each file's `path` and `kind`, and the documentation `site` that it belongs to.",
    total: "In `discover`: how many files were found, listed or not.",
    suggestedGlobs: "Globs to try, when too little or too much was found.",
    ...DELIVERY,
    proposals: `${DELIVERY.proposals} Also its \`source\` and \`kind\`, and for a workflow \`steps\` (\`text\`, \`commands\`, \`autoRun\` and, where they apply, \`alternatives\`, \`branches\`, \`undoes\`, \`section\` and \`done\`), \`artifacts\`, \`completionCriteria\` and any \`variables\`.`,
  },
  outputTypes: { discovered: "object[]", total: "number", suggestedGlobs: "string[]", ...DELIVERY_TYPES },
} as const;

export const pomlTranslate: Tool<Context> = defineTool({
  name: "poml_translate",
  description:
    "Turn the project's docs, configs, agent rules and Windsurf workflows into POML prompts, one a file. discover lists the candidates, plan previews, apply writes.",
  ...shared,
  run: async (request, { files, job }: Context) => (await templates()).translateFiles(await files(), request, job),
});

export const windsurfToPoml: Tool<Context> = defineTool({
  name: "windsurf_to_poml",
  description:
    "poml_translate for the workflows in .windsurf/workflows and .devin/workflows. plan gives each one's steps, commands and auto-run flags.",
  ...shared,
  run: async (request, { files, job }: Context) => (await templates()).translateWorkflows(await files(), request, job),
});

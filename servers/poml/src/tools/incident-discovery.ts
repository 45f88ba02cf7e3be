import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, Overwrite, Text, Texts } from "../fields.js";

export const incidentDiscovery: Tool<Context> = defineTool({
  name: "incident_discovery",
  description:
    "Find errors and stack traces in the project's logs, git-ignored ones too: ranked, grouped, with line numbers and masked credentials. Use it when something broke. plan adds a triage prompt, and apply saves it.",
  effect: "destructive",
  readsOnlyWhen: doesNotApply,
  input: z.object({
    mode: z.enum(["discover", "plan", "apply"]).default("discover"),
    query: Text.describe("Words of the symptom; also searched in source files"),
    includeGlobs: Texts,
    excludeGlobs: Texts,
    errorTerms: Texts.describe("Plain text; replaces the usual error words"),
    maxFiles: z.number().int().min(1).default(20),
    overwrite: Overwrite,
  }),
  output: {
    findings:
      "Ranked: each `file`, its `total` of occurrences, and its `hits` (`line`, `text`, `count`, `lines`, `stack`).",
    poml: "In `plan` and `apply`: a triage prompt that cites the findings.",
    ...DELIVERY,
  },
  outputTypes: { findings: "object[]", poml: "string", ...DELIVERY_TYPES },
  run: async (request, { files, job }: Context) => (await templates()).findIncident(await files(), request, job),
});

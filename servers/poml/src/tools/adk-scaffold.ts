import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { Overwrite, REPORT, REPORT_TYPES, Text } from "../fields.js";

export const adkScaffold: Tool<Context> = defineTool({
  name: "adk_scaffold_from_poml",
  description:
    "Write a Google ADK agent project whose instruction is the rendered POML. Give pomlPath, pomlContent, or neither for a starter brief. toolset github adds issue tools.",
  effect: "destructive",
  input: z.object({
    pomlPath: Text,
    pomlContent: Text,
    outputDir: z.string().default("adk-agent"),
    agentName: z.string().default("agent"),
    language: z.enum(["python"]).default("python"),
    toolset: z.enum(["none", "github"]).default("none"),
    force: Overwrite,
  }),
  output: { wrote: "The paths that were created or replaced.", ...REPORT },
  outputTypes: { wrote: "string[]", ...REPORT_TYPES },
  run: async (request, { files, job }: Context) => (await templates()).scaffoldAdkAgent(await files(), request, job),
});

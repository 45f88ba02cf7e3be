import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, Overwrite, Text } from "../fields.js";

export const autoConfigure: Tool<Context> = defineTool({
  name: "auto_configure",
  description:
    "Detect the project's stack and check commands. plan adds an onboarding prompt; apply writes poml-mcp.config.yml and a Windsurf workflow.",
  effect: "destructive",
  readsOnlyWhen: doesNotApply,
  input: z.object({
    mode: z.enum(["detect", "plan", "apply"]).default("detect"),
    preferLanguage: Text,
    projectKind: Text.describe("Such as library or web app"),
    overwrite: Overwrite,
  }),
  output: {
    config:
      "`name`, `projectType`, `projectKind`, `language`, `manifests`, `stack`, `frameworks`, `packageManager`, `instructionFiles` and `checks`.",
    poml: "In `plan` and `apply`: the onboarding prompt.",
    ...DELIVERY,
  },
  outputTypes: { config: "object", poml: "string", ...DELIVERY_TYPES },
  run: async (request, { files, job }: Context) => (await templates()).autoConfigure(await files(), request, job),
});

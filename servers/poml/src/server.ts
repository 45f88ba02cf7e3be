import { defineServer, type ServerDefinition } from "@plumbline/server-kit";
import { version } from "../package.json";
import type { Context } from "./context.js";
import { enhance } from "./prompts/enhance.js";
import { findPrompts } from "./prompts/project-prompts.js";
import { resources } from "./resources.js";
import { adkScaffold } from "./tools/adk-scaffold.js";
import { autoConfigure } from "./tools/auto-configure.js";
import { enhancePrompt } from "./tools/enhance-prompt.js";
import { executePrp } from "./tools/execute-prp.js";
import { generateDocs } from "./tools/generate-docs.js";
import { generatePrp } from "./tools/generate-prp.js";
import { incidentDiscovery } from "./tools/incident-discovery.js";
import { lintPoml } from "./tools/lint-poml.js";
import { pmSync } from "./tools/pm-sync.js";
import { renderPoml } from "./tools/render-poml.js";
import { pomlTranslate, windsurfToPoml } from "./tools/translate.js";

export const server: ServerDefinition<Context> = defineServer({
  name: "poml",
  version,
  summary: "Turns briefs and repository files into POML prompts, and renders and lints POML.",
  instructions:
    "To write a prompt for another agent or model, call enhance_prompt and pass on its `rendered` text. For a larger feature, write INITIAL.md, then call generate_prp and execute_prp. Tools with a mode write only in `apply`, and replace no file without `overwrite`: use `plan` first. Check POML that you write with lint_poml, and turn it into messages with render_poml. A .poml file in prompts/ becomes a slash command whose arguments are its variables; NAME.context.json beside it holds their defaults.",
  project: true,
  tools: [
    enhancePrompt,
    renderPoml,
    lintPoml,
    pomlTranslate,
    windsurfToPoml,
    incidentDiscovery,
    autoConfigure,
    generateDocs,
    generatePrp,
    executePrp,
    pmSync,
    adkScaffold,
  ],
  prompts: [enhance],
  findPrompts,
  resources,
});

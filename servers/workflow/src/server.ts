import { defineServer, type ServerDefinition } from "@plumbline/server-kit";
import { version } from "../package.json";
import type { Context } from "./context.js";
import { prompts } from "./prompts.js";
import { buildCustomWorkflow } from "./tools/build-custom-workflow.js";
import { discoverWorkflowTools } from "./tools/discover-workflow-tools.js";
import { guidanceTools } from "./tools/guidance.js";
import { phaseOutput } from "./tools/phase-output.js";
import { presetTools } from "./tools/presets.js";
import { validateAction } from "./tools/validate-action.js";
import { validatePhaseCompletion } from "./tools/validate-phase-completion.js";
import { workflowDecide } from "./tools/workflow-decide.js";
import { workflowStatus } from "./tools/workflow-status.js";

const tools = [
  ...presetTools,
  buildCustomWorkflow,
  phaseOutput,
  validateAction,
  workflowStatus,
  workflowDecide,
  ...guidanceTools,
  validatePhaseCompletion,
];

export const server: ServerDefinition<Context> = defineServer({
  name: "workflow",
  version,
  summary: "Development phases that cannot be skipped, gated on checks that the server runs itself.",
  instructions:
    "Use a workflow when the user wants a change made in checked phases, such as test-first. Start it before you edit; it takes over an open spec. Do what each reply's guidance says, then submit that phase with phase_output. The server looks at the files and runs the project's checks itself, so never weaken a test to pass. The work is done only when status is completed or completed-with-waivers. On needs-user, stop and ask the user. After losing context, call workflow_status.",
  project: true,
  tools: [...tools, discoverWorkflowTools(tools)],
  prompts,
});

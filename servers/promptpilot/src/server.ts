import { defineServer, type ServerDefinition } from "@plumbline/server-kit";
import { version } from "../package.json";
import type { Context } from "./context.js";
import { prompts } from "./prompts.js";
import { resources } from "./resources.js";
import { checkChangeScope } from "./tools/check-change-scope.js";
import { createTaskSpec } from "./tools/create-task-spec.js";
import { expandIntent } from "./tools/expand-intent.js";
import { generateOptions } from "./tools/generate-options.js";
import { inspectProject } from "./tools/inspect-project.js";
import { getProjectContext, updateProjectContext } from "./tools/project-context.js";
import { recordBaseline } from "./tools/record-baseline.js";
import { restoreBaseline } from "./tools/restore-baseline.js";
import { reviewImplementation } from "./tools/review-implementation.js";
import { updateTaskSpec } from "./tools/update-task-spec.js";
import { verifyImplementation } from "./tools/verify-implementation.js";

export const server: ServerDefinition<Context> = defineServer({
  name: "promptpilot",
  version,
  summary: "A request becomes a bounded spec, and the diff is held against it.",
  instructions:
    "Start a code change with create_task_spec, giving allowedFiles; if the request is vague, expand_intent helps you to ask. Before editing, call record_baseline { runChecks: true }. After editing, call review_implementation { runChecks: true }, and say done only after ready-for-human-review. Never weaken a test or discard the user's uncommitted work. Approvals are the user's to give.",
  project: true,
  tools: [
    inspectProject,
    expandIntent,
    generateOptions,
    createTaskSpec,
    recordBaseline,
    checkChangeScope,
    verifyImplementation,
    reviewImplementation,
    getProjectContext,
    updateProjectContext,
    updateTaskSpec,
    restoreBaseline,
  ],
  prompts,
  resources,
});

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
    "For a code change: expand_intent, ask the user any blocking question, then create_task_spec with allowedFiles and record_baseline { runChecks: true } before editing. After editing: check_change_scope, verify_implementation, review_implementation. Say done only after ready-for-human-review. Never weaken a test or discard the user's uncommitted work. Approvals are the user's to give.",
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

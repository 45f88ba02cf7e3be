import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Category, Request } from "../arguments.js";
import { briefIntent } from "../brief.js";
import type { Context } from "../context.js";

export const expandIntent: Tool<Context> = defineTool({
  name: "expand_intent",
  description:
    "For a vague or large request: splits it into stated and inferred requirements, assumptions, questions, risk and the files it is about. Ask the user the blocking questions, then call create_task_spec.",
  effect: "read",
  input: z.object({ request: Request, category: Category, useProject: z.boolean().default(true) }),
  output: {
    taskCategory: "The `category` that was given, or that the words plainly show; otherwise `unknown`.",
    restatedGoal: "The request's core, without pleasantries.",
    statedRequirements: "What the user said, in their words.",
    inferredRequirements: "What this kind of work, the project and its saved context imply.",
    nonGoals: "The stated requirements that forbid something.",
    assumptions: "Each an `assumption` and how to check it, `verifyBy`.",
    openQuestions: "Each a `question`, `reason`, `suggestedOptions` and `blocking`.",
    acceptanceCriteriaDraft: "Criteria to start from.",
    riskLevel: "`low`, `medium` or `high`.",
    riskReasons: "Why.",
    mentionedPaths: "Paths in the request.",
    mentionedTechnologies: "Technologies in the request.",
    suggestedScopeHints: "Paths that fit `allowedFiles`, likeliest first.",
    relevantFiles: "The ranked files: `path`, `score`, `reasons`, `symbols`, `tests` and `usedBy`.",
    fastPath: "True for a small, precise request.",
    next: "What to do next.",
  },
  cli: { positional: "request" },
  async run({ request, category, useProject }, context: Context) {
    const core = await import("@plumbline/core/promptpilot");
    const workspace = useProject ? await context.findWorkspace() : undefined;
    return core.expandIntent(await core.groundRequest(workspace, request, category));
  },
  brief: briefIntent,
});

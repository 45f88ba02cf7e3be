import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";
import { ChangesBehavior, START_FIELDS, Task, Texts } from "./fields.js";

const Limit = z.number().int().min(0).optional();
const Switch = z.boolean().optional();

const CustomPhase = z.object({
  name: z.string().max(60),
  guidance: z.string().min(1),
  requiredFields: z.array(z.string().min(1).max(60)).max(20).optional(),
  checks: z.array(z.string().trim().min(1)).optional().describe("lint, typecheck, test, build, or a shell command"),
});

export const buildCustomWorkflow: Tool<Context> = defineTool({
  name: "build_custom_workflow",
  description: "Start a workflow with phases you choose. Whichever is last needs every project check to pass.",
  effect: "check",
  input: z.object({
    task: Task,
    changesBehavior: ChangesBehavior,
    workflowType: z.enum(["refactor", "feature", "test", "tdd", "custom"]).optional(),
    selectedPhases: Texts.describe(
      "In order: PLANNING, AUDIT_INVENTORY, COMPARE_ANALYZE, QUESTION_DETERMINE, WRITE_OR_REFACTOR, TEST, LINT, ITERATE, PRESENT, or a custom name",
    ),
    customPhases: z.array(CustomPhase).optional(),
    iterationLimits: z.object({ TEST: Limit, LINT: Limit, ITERATE: Limit }).optional(),
    userCheckpoints: z
      .object({ beforeMajorChanges: Switch, afterFailedIterations: Switch, beforeFinalPresentation: Switch })
      .optional(),
    outputPreferences: z
      .looseObject({
        formats: z.array(z.enum(["markdown", "json"])).optional(),
        outputDirectory: z.string().optional(),
        realTimeUpdates: Switch,
        generateDiagrams: Switch,
        includeCodeSnippets: Switch,
      })
      .optional(),
  }),
  output: START_FIELDS,
  cli: { positional: "task" },
  run: ({ workflowType = "custom", task = "", ...request }, { start }: Context) =>
    start({ ...request, task, kind: workflowType }),
});

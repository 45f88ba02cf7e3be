import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { SpecId, Text, Texts } from "../arguments.js";
import { briefUpdatedSpec } from "../brief.js";
import type { Context } from "../context.js";

export const updateTaskSpec: Tool<Context> = defineTool({
  name: "update_task_spec",
  description:
    "Record the user's answers and decisions, or tie a criterion to a test. allowFiles and approve are the user's to decide: never pass them on your own.",
  effect: "write",
  input: z.object({
    specId: SpecId,
    answers: z.array(z.object({ question: Text.describe("Its text or number"), answer: Text })).optional(),
    criterionTests: z.array(z.object({ id: Text.describe("AC-N"), test: Text.describe("Test name") })).optional(),
    allowFiles: Texts.optional().describe("Widen the scope"),
    approve: Texts.optional().describe(
      'Flagged files, categories, integrity ids, labels of checks that already failed, or "all"',
    ),
    close: z.boolean().optional().describe("The user accepted or dropped the work"),
  }),
  output: {
    spec: "The TaskSpec as it is now.",
    unresolvedBlockingQuestions: "Those that are still open.",
    approvals: "What was approved, and the `channel`: `elicited`, `terminal` or `relayed`.",
    next: "What to do next.",
  },
  run: async (args, { pilot }: Context) => (await pilot()).updateSpec(args),
  brief: briefUpdatedSpec,
});

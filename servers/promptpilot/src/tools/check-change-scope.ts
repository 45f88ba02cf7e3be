import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { SpecId, Text, Texts } from "../arguments.js";
import { briefScope } from "../brief.js";
import type { Context } from "../context.js";

export const checkChangeScope: Tool<Context> = defineTool({
  name: "check_change_scope",
  description:
    "Midway through long work, hold every change since the baseline, commits included, against the scope. Verdict: within-scope, needs-approval or scope-violation.",
  effect: "read",
  input: z.object({
    specId: SpecId,
    allowedFiles: Texts.optional().describe("For this call only"),
    protectedPaths: Texts.optional(),
    files: z
      .array(z.object({ path: Text, status: Text.default("modified").describe("added, modified or deleted") }))
      .optional()
      .describe("A what-if, never evidence"),
  }),
  output: {
    specId: "The spec that was used.",
    verdict: "`within-scope`, `needs-approval` or `scope-violation`.",
    summary: "The counts, in a line.",
    findings: "Worst first: `file`, `status`, `inScope`, `matchedBy`, `categories`, `severity` and `reason`.",
    openFindings: "The verdict's findings on scope and tests, as `review_implementation` gives them.",
    integrity: "Tests or checks that were weakened: `id`, `kind`, `message` and, once given, `approved`.",
    baselineFilesTouched: "Files with the user's earlier edits that have changed since.",
    baselineFilesPreserved: "Those that have not.",
    whatIf: "True when `files` or `allowedFiles` stood in for the facts.",
    notices: "What else to know.",
    next: "What to do next.",
  },
  run: async (args, { pilot }: Context) => (await pilot()).checkScope(args),
  cli: { failed: ({ verdict }) => verdict !== "within-scope" },
  brief: briefScope,
});

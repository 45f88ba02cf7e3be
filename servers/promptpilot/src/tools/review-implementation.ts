import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Text } from "../arguments.js";
import type { Context } from "../context.js";

export const reviewImplementation: Tool<Context> = defineTool({
  name: "review_implementation",
  description:
    "Call before saying done. Judges scope, fresh check results, test integrity and criteria. Verdict: ready-for-human-review, needs-changes or blocked. Give the user its report.",
  effect: "run",
  input: z.object({ specId: Text, runChecks: z.boolean().default(false) }),
  output: {
    specId: "The spec that was reviewed.",
    verdict: "`ready-for-human-review`, `needs-changes` or `blocked`.",
    summary: "The outcome, in a line or two.",
    reasons: "Why it is not ready.",
    scope: "As `check_change_scope` gives it.",
    verification: "`overall` (also `stale` or `not-run`), each check's `state`, and the fresh `results`.",
    criteria: "Each with its `status` (`evidence-pass`, `evidence-fail` or `unverified`) and `evidence`.",
    changedFiles: "Since the baseline.",
    diffStat: "Files, insertions and deletions, in a line.",
    risks: "What a reviewer should know, with every approval and how it was given.",
    unverified: "The criteria that a person must judge.",
    notices: "Which lists were cut to fit.",
    report: "Markdown for a pull request.",
    next: "What to do next.",
  },
  run: async (args, { pilot }: Context) => (await pilot()).review(args),
  cli: { positional: "specId", failed: ({ verdict }) => verdict !== "ready-for-human-review" },
});

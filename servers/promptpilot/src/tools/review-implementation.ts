import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Text } from "../arguments.js";
import { briefReview } from "../brief.js";
import type { Context } from "../context.js";

export const reviewImplementation: Tool<Context> = defineTool({
  name: "review_implementation",
  description:
    "Call before saying done, with or without a spec. Judges scope, fresh check results, test integrity and criteria. Verdict: ready-for-human-review, needs-changes or blocked. Give the user its report.",
  effect: "run",
  input: z.object({
    specId: Text.optional().describe("Default: the open work, or else the branch's changes"),
    runChecks: z.boolean().default(false),
    base: Text.optional().describe("A git ref: judge every commit since it"),
    request: Text.optional().describe("What the user asked for, if no spec says"),
  }),
  output: {
    specId: "The spec that was reviewed, if there is one.",
    verdict: "`ready-for-human-review`, `needs-changes` or `blocked`.",
    summary: "The outcome, in a line or two.",
    reasons: "Why it is not ready.",
    findings:
      "The open ones, gravest first: `id`, `kind`, `area`, `level` (`block`, `fix` or `notice`), `file`, `line`, `message` and `fix`.",
    approved: "Findings that a person settled, each with its `channel` and `by`.",
    proof:
      "What experiments showed of the tests: `status`, `summary`, `failedBefore`, `survivors`, `untestedLines` and more.",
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
  run: async (args, { pilot }: Context) => (await pilot()).reviewChange(args),
  cli: { positional: "specId", failed: ({ verdict }) => verdict !== "ready-for-human-review" },
  brief: briefReview,
});

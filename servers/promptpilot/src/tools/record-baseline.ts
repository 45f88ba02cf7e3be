import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { SpecId } from "../arguments.js";
import type { Context } from "../context.js";

export const recordBaseline: Tool<Context> = defineTool({
  name: "record_baseline",
  description:
    "Get the spec's baseline, or take a standalone one. Before editing, call with runChecks: true to learn test totals and what already fails.",
  effect: "run",
  input: z.object({
    specId: SpecId,
    runChecks: z.boolean().optional(),
    replace: z.boolean().optional().describe("Hides changes, so needs the user's decision"),
  }),
  output: {
    specId: "Absent for a standalone baseline.",
    takenAt: "When the baseline was taken.",
    head: "The commit under it; null when there is none.",
    dirtyFiles: "The user's uncommitted files at that time.",
    created: "False when the baseline was there already.",
    checks: "With `runChecks`: `overall` and `results` on the baseline's tree.",
    notices: "What else to know.",
    next: "What to do next.",
  },
  run: async (args, { pilot }: Context) => (await pilot()).recordBaseline(args),
});

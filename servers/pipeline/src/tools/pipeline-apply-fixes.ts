import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id } from "../arguments.js";
import type { Context } from "../context.js";
import { briefRun, RUN_FIELDS, runResult } from "../results.js";

export const pipelineApplyFixes: Tool<Context> = defineTool({
  name: "pipeline_apply_fixes",
  description:
    'After STOP, make replacements that the Judge recommended as "old" → "new"; each old must occur once. All apply or none. The text is then unapproved until a fresh worker confirms it.',
  effect: "write",
  input: z.object({
    run_id: Id,
    fixes: z
      .array(z.object({ old: z.string().min(1), new: z.string() }))
      .min(1)
      .max(50),
  }),
  output: RUN_FIELDS,
  run: async ({ run_id, fixes }, { pipeline }: Context) =>
    runResult(await (await pipeline()).applyFixes(run_id, fixes)),
  brief: briefRun,
});

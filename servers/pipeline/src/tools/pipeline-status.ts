import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id } from "../arguments.js";
import type { Context } from "../context.js";
import { RUN_FIELDS, runResult } from "../results.js";

export const pipelineStatus: Tool<Context> = defineTool({
  name: "pipeline_status",
  description: "Get a run's open dispatch or its result. Use it to go on after an interruption or a lost reply.",
  effect: "read",
  input: z.object({ run_id: Id }),
  output: RUN_FIELDS,
  cli: { positional: "run_id" },
  run: async ({ run_id }, { pipeline }: Context) => runResult(await (await pipeline()).status(run_id)),
});

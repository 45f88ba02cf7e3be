import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id, Text } from "../arguments.js";
import type { Context } from "../context.js";
import { briefRun, RUN_FIELDS, runResult } from "../results.js";

export const pipelinePause: Tool<Context> = defineTool({
  name: "pipeline_pause",
  description: "Pause a run for a decision that only the user can make. It keeps its stage and its retry.",
  effect: "write",
  input: z.object({ run_id: Id, reason: Text.describe("The question for the user") }),
  output: RUN_FIELDS,
  run: async ({ run_id, reason }, { pipeline }: Context) => runResult(await (await pipeline()).pause(run_id, reason)),
  brief: briefRun,
});

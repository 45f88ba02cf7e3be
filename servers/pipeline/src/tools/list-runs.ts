import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";

export const listRuns: Tool<Context> = defineTool({
  name: "list_runs",
  description: "List stored runs, newest first. Use it to recover a lost run_id.",
  effect: "read",
  input: z.object({ limit: z.int().min(1).max(50).default(20), offset: z.int().min(0).default(0) }),
  output: {
    runs: "Each run's `run_id`, `status`, `mode`, the start of its `input`, `score_history`, `created_at` and `updated_at`.",
    total: "How many runs are stored.",
    next_offset: "The `offset` of the next page, if there is one.",
    unreadable: "Runs on this page that cannot be opened, each with its `problem`.",
  },
  run: async (page, { pipeline }: Context) => (await pipeline()).list(page),
});

import * as z from "zod";
import { defineTool, type Tool } from "../define/tool.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export interface PruneRequest {
  /** Work that finished before this time, in ms since 1970, is old. */
  before: number;
  dryRun: boolean;
}

/** The `prune` subcommand. `remove` gives a line for each piece of old, finished work that it removed or would remove. */
export function pruneCommand<Context>(
  work: string,
  remove: (request: PruneRequest, context: Context) => Promise<readonly string[]>,
): Tool<Context> {
  return defineTool({
    name: "prune",
    description: `Remove old, finished ${work}. Open work is never removed.`,
    effect: "destructive",
    readsOnlyWhen: (args) => args["dry-run"],
    input: z.object({
      days: z.number().min(0).default(30).describe("Keep what finished within this many days"),
      "dry-run": z.boolean().default(false).describe("Only list what would go"),
    }),
    async run({ days, "dry-run": dryRun }, context: Context) {
      const removed = await remove({ before: Date.now() - days * DAY_MS, dryRun }, context);
      if (removed.length === 0) return `Nothing to remove: no ${work} finished more than ${days} days ago.`;
      return [`${dryRun ? "Would remove" : "Removed"} ${removed.length}:`, ...removed].join("\n");
    },
  });
}

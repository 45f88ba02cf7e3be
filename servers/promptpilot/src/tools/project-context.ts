import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Text, Texts } from "../arguments.js";
import type { Context } from "../context.js";

const output = {
  context:
    "What is saved; null when nothing is. `profile`, `fingerprints` and `history` repeat it in PromptPilot's shape.",
  freshness:
    "`fresh`; `staleFiles`, the key files that changed since the last update; and `missing`, true when nothing is saved.",
  next: "What to do next.",
};

export const getProjectContext: Tool<Context> = defineTool({
  name: "get_project_context",
  description: "Read the project's saved architecture, conventions and decisions, and whether they have gone stale.",
  effect: "read",
  input: z.object({}),
  output,
  run: async (_args, { pilot }: Context) => (await pilot()).getContext(),
});

export const updateProjectContext: Tool<Context> = defineTool({
  name: "update_project_context",
  description: "Save lasting knowledge for later specs. Lists are added to.",
  effect: "destructive",
  input: z.object({
    architecture: Text.optional(),
    conventions: Texts.optional(),
    commands: z.record(z.string(), Text).optional().describe("By name; notes, never checks"),
    designRules: Texts.optional(),
    constraints: Texts.optional(),
    knownRisks: Texts.optional(),
    decision: z.object({ decision: Text, reason: Text }).optional(),
    changeNote: Text.optional(),
    remove: Texts.optional().describe("Entries to drop, by exact text"),
  }),
  output: { ...output, profile: "The same as `context.profile`." },
  async run(args, { pilot }: Context) {
    const reply = await (await pilot()).updateContext(args);
    return { ...reply, profile: reply.context?.profile };
  },
});

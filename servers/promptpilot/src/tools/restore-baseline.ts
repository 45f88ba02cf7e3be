import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { SpecId, Texts } from "../arguments.js";
import type { Context } from "../context.js";

export const restoreBaseline: Tool<Context> = defineTool({
  name: "restore_baseline",
  description:
    "Put the named files back as the baseline had them, saving what is replaced. Use it to undo a violation; git checkout would lose the user's edits.",
  effect: "destructive",
  input: z.object({ specId: SpecId, files: Texts.min(1) }),
  output: {
    restored: "Each file's `path`, `action` (`restored`, `removed` or `unchanged`) and `savedAs`.",
    next: "What to do next.",
  },
  run: async (args, { pilot }: Context) => (await pilot()).restoreBaseline(args),
});

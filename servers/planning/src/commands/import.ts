import type { Workspace } from "@plumbline/core/kernel";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { PlanName } from "../tools/arguments.js";

export interface CommandContext extends Context {
  readonly workspace: Workspace | undefined;
  /** Reads a file that the operator named. It may be anywhere. */
  readFile(path: string): Promise<string>;
}

export const importCommand: Tool<CommandContext> = defineTool({
  name: "import",
  description:
    "Add an exported plan, a Markdown checklist such as TASK.md or the tasks.md of spec-kit or OpenSpec, Task Master's tasks.json or Beads' issues.jsonl, as one change.",
  effect: "write",
  input: z.object({
    file: z.string().describe("Relative to the working folder"),
    tag: z.string().optional().describe("The Task Master tag to read; by default master, or the only one"),
    plan: PlanName,
  }),
  cli: { positional: "file" },
  run: async ({ file, tag, plan }, context: CommandContext) =>
    planIn(context, plan).import(await context.readFile(file), tag),
});

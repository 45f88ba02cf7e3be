import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Category, Commands, Request, Text, Texts } from "../arguments.js";
import { briefCreatedSpec } from "../brief.js";
import type { Context } from "../context.js";

export const createTaskSpec: Tool<Context> = defineTool({
  name: "create_task_spec",
  description:
    "The first step of a code change. Saves a spec that bounds the change and takes its baseline. The project's checks are always included. Returns tasks that fit add_tasks.",
  effect: "write",
  readsOnlyWhen: ({ save }) => !save,
  input: z.object({
    request: Request,
    category: Category,
    title: Text.optional(),
    chosenOptionId: Text.optional().describe("From generate_options"),
    nonGoals: Texts.optional(),
    allowedFiles: Texts.optional().describe(
      "Paths or globs that may change; their tests, changelog and docs are included. Default: all",
    ),
    protectedPaths: Texts.optional().describe("Must never change"),
    verificationCommands: Commands.optional().describe("In addition to the project's checks"),
    requirements: Texts.optional(),
    acceptanceCriteria: Texts.optional(),
    changesBehavior: Text.optional().describe("How, if tests must expect other values; asks the user now"),
    save: z.boolean().default(true).describe("false only previews"),
  }),
  output: {
    spec: "The TaskSpec.",
    savedPath: "Its file; null for a preview.",
    unresolvedBlockingQuestions: "Questions that the user must answer before a review can be ready.",
    tasks: "Steps in the shape that the planning server's `add_tasks` takes.",
    notices: "What else to know.",
    next: "What to do next.",
  },
  cli: { positional: "request" },
  run: async (args, { pilot }: Context) => (await pilot()).createSpec(args),
  brief: briefCreatedSpec,
});

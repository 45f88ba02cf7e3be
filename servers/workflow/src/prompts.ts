import { definePrompt, type Prompt } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "./context.js";

const STARTS = [
  ["refactor", "refactor_workflow", "Restructure code without changing what it does."],
  ["feature", "create_feature_workflow", "Add a feature, with its tests."],
  ["test", "test_workflow", "Write or improve tests."],
  ["tdd", "tdd_workflow", "Build something test first: red, green, refactor."],
  ["custom", "build_custom_workflow", "Work through phases chosen to fit the task."],
] as const;

export const prompts: readonly Prompt<Context>[] = STARTS.map(([name, tool, description]) =>
  definePrompt({
    name,
    description,
    input: z.object({ task: z.string().min(1).describe("What is to be done") }),
    messages: ({ task }) =>
      `Before you edit anything, call ${tool} with the task below. Follow the guidance in each reply, and submit each phase with phase_output. If the status becomes needs-user, stop and ask me. When the workflow is complete, give me its report.\n\nTask: ${task}`,
  }),
);

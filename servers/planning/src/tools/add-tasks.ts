import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { Names, PlanName, TaskPriority } from "./arguments.js";

export const addTasks: Tool<Context> = defineTool({
  name: "add_tasks",
  description:
    "Add tasks, small and in working order, and get the board with their IDs. An identical task is not added twice.",
  effect: "write",
  input: z.object({
    tasks: z.array(
      z.object({
        title: z.string(),
        description: z.string().optional(),
        depends_on: Names.describe("Task IDs, or titles in this call"),
        checks: Names.describe(
          "Project checks that must pass to complete it, by name (test, lint, typecheck or build, if the project has it), never a command",
        ),
        priority: TaskPriority.describe("Default medium; the most urgent ready task is claimed first"),
      }),
    ),
    plan: PlanName,
  }),
  run: ({ tasks, plan }, context: Context) =>
    planIn(context, plan).addTasks(tasks.map(({ depends_on, ...task }) => ({ ...task, dependsOn: depends_on }))),
});

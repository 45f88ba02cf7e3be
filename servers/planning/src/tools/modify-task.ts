import { defineTool, keepBlank, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { Names, PlanName, TaskPriority } from "./arguments.js";

export const modifyTask: Tool<Context> = defineTool({
  name: "modify_task",
  description:
    "Edit a task. Give at least one field: omitted ones stay, and a list replaces the old one. New text gives a new ID; the old ID still works.",
  effect: "destructive",
  input: z.object({
    task_id: z.string(),
    title: z.string().optional(),
    description: keepBlank(z.string()).optional(),
    depends_on: Names,
    checks: Names,
    priority: TaskPriority,
    plan: PlanName,
  }),
  run: ({ task_id, depends_on, plan, ...fields }, context: Context) =>
    planIn(context, plan).modifyTask(task_id, { ...fields, dependsOn: depends_on }),
});

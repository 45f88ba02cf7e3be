import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";
import { ChangesBehavior, START_FIELDS, Task, Texts } from "./fields.js";

const Text = z.string().optional();

const PRESETS = [
  {
    kind: "refactor",
    name: "refactor_workflow",
    description: "Start a workflow to restructure code without changing behaviour. Call before editing.",
    context: { scope: Text, constraints: Texts },
  },
  {
    kind: "feature",
    name: "create_feature_workflow",
    description: "Start a workflow to add a feature or fix a bug. Call before editing.",
    context: { scope: Text, requirements: Texts },
  },
  {
    kind: "test",
    name: "test_workflow",
    description: "Start a workflow to write or improve tests. Call before editing.",
    context: { testType: Text, testFramework: Text, coverageGoals: Texts },
  },
  {
    kind: "tdd",
    name: "tdd_workflow",
    description: "Start a test-first workflow: the server must see each test fail, then pass. Call before editing.",
    context: { testFirst: z.boolean().optional(), acceptanceCriteria: Texts, testFramework: Text },
  },
] as const;

export const presetTools: readonly Tool<Context>[] = PRESETS.map(({ kind, name, description, context }) => {
  const input = z.object({ task: Task, context: z.looseObject({ targetFiles: Texts, ...context }).optional() });
  const keepsBehavior = kind === "refactor" || kind === "test";
  return defineTool({
    name,
    description,
    effect: "check",
    input: keepsBehavior ? input : input.extend({ changesBehavior: ChangesBehavior }),
    output: START_FIELDS,
    cli: { positional: "task" },
    run: ({ task = "", ...args }, { start }: Context) => start({ ...args, task, kind }),
  });
});

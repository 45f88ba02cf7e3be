import * as z from "zod";
import { TASK_CATEGORIES } from "../../project/index.js";

const Texts = z.array(z.string());
const Level = z.enum(["low", "medium", "high"]);
export type Level = z.infer<typeof Level>;

const Command = z.looseObject({
  label: z.string(),
  command: z.string(),
  timeoutMs: z.number().positive().default(300_000),
  cwd: z.string().optional(),
});
export type Command = z.infer<typeof Command>;

const Question = z.looseObject({
  question: z.string(),
  reason: z.string().default(""),
  suggestedOptions: Texts.default([]),
  blocking: z.boolean().default(false),
});
export type Question = z.infer<typeof Question>;

const Criterion = z.looseObject({
  id: z.string(),
  text: z.string(),
  check: z.enum(["manual-review", "check_change_scope", "verify_implementation"]),
  test: z.string().optional().describe("The test that shows it"),
});
export type Criterion = z.infer<typeof Criterion>;

/** TaskSpec 1.0. People edit these files, so fields of their own are kept. */
export const TaskSpec = z.looseObject({
  schemaVersion: z.literal("1.0"),
  id: z.string(),
  title: z.string(),
  request: z.string(),
  createdAt: z.string(),
  projectRoot: z.string(),
  taskCategory: z.enum(TASK_CATEGORIES),
  status: z.enum(["draft", "approved", "in-progress", "done"]),
  nonGoals: Texts.default([]),
  requirements: z
    .array(z.looseObject({ text: z.string(), source: z.enum(["stated", "inferred", "accepted"]), confidence: Level }))
    .default([]),
  assumptions: z.array(z.looseObject({ assumption: z.string(), verifyBy: z.string() })).default([]),
  openQuestions: z.array(Question).default([]),
  chosenOption: z
    .looseObject({ id: z.string(), name: z.string(), approach: z.string(), risk: z.string(), effort: z.string() })
    .nullish(),
  acceptanceCriteria: z.array(Criterion).default([]),
  changeScope: z.looseObject({
    allowedFiles: Texts.default([]),
    protectedPaths: Texts.default([]),
    allowedCategories: Texts.default([]),
    requiresApproval: z.union([Texts, z.boolean()]).default([]),
  }),
  verification: z.looseObject({
    commands: z.array(Command).default([]),
    notes: z.union([z.string(), Texts]).default(""),
  }),
  policy: z.looseObject({
    destructiveActionsAllowed: z.literal(false),
    preserveDirtyWorkingTree: z.boolean().default(true),
    maxFixRetries: z.number().int().min(0).max(5).default(2),
    note: z.string().default(""),
  }),
});
export type TaskSpec = z.infer<typeof TaskSpec>;

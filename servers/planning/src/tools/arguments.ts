import { PRIORITIES, type Priority } from "@plumbline/core/planning";
import * as z from "zod";

export const PlanName: z.ZodOptional<z.ZodString> = z.string().optional();
export const Names: z.ZodOptional<z.ZodArray<z.ZodString>> = z.array(z.string()).optional();
export const Holder: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe("Your name; needed for a task that you claimed");
export const TaskPriority: z.ZodOptional<z.ZodEnum<{ [Name in Priority]: Name }>> = z.enum(PRIORITIES).optional();

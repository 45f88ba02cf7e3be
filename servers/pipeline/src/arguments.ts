import * as z from "zod";

export const Text: z.ZodString = z.string().regex(/\S/, "must not be blank");
export const Id: z.ZodString = z.string().min(1).max(200);
export const Priorities: z.ZodOptional<z.ZodString> = z.string().optional().describe("What matters most to the user");
export const FidelitySource: z.ZodOptional<z.ZodString> = z
  .string()
  .optional()
  .describe("The original request, whose intent the prompt must keep");

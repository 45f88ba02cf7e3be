import * as z from "zod";

export const Text = z.string().trim().min(1);
export const Texts = z.array(Text);
export const Request = z.string().regex(/\S/, "must not be blank").describe("The user's words, verbatim");
// Spelt out, so that listing the tools loads nothing of core.
export const Category = z
  .enum(["feature", "fix", "refactor", "ui", "testing", "docs", "migration", "removal", "unknown"])
  .optional()
  .describe("Kind of work, if you know it");
export const SpecId = Text.optional().describe("Default: latest open spec");
export const Commands = z.array(
  z.object({ label: Text, command: Text, timeoutMs: z.number().positive().max(86_400_000).default(300_000) }),
);

import type { Enhanced } from "@plumbline/core/templates";
import * as z from "zod";

export const Text = z.string().optional();
export const Texts = z.array(z.string()).optional();
export const Switch = z.boolean().optional();
export const Overwrite = Switch.describe("Replace existing files");
export const Format = z.enum(["md", "poml", "both"]).default("md");
export const PlanOrApply = z.enum(["plan", "apply"]);

const KINDS = [
  "bug",
  "feature",
  "refactor",
  "performance",
  "migration",
  "removal",
  "testing",
  "docs",
  "ui",
  "review",
  "research",
  "planning",
  "writing",
  "general",
] as const satisfies readonly Enhanced["kind"][];
export const Kind = z.enum(KINDS).optional().describe("Pass it if you know it; else it is guessed");

export const REPORT = {
  notes: "What happened, and what to do next.",
  warnings: "What needs attention, such as a file that was kept.",
};

export const REPORT_TYPES = { notes: "string[]", warnings: "string[]" } as const;

export const DELIVERY = {
  proposals:
    "In `plan`: each file's `path`, whether it `exists`, the `action` that `apply` would take, and a `preview`.",
  wrote: "In `apply`: the paths that were created or replaced.",
  ...REPORT,
};

export const DELIVERY_TYPES = { proposals: "object[]", wrote: "string[]", ...REPORT_TYPES } as const;

export function doesNotApply({ mode }: { mode: string }): boolean {
  return mode !== "apply";
}

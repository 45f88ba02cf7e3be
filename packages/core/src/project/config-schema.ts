// The shape of plumbline.config.json. The published JSON Schema is generated from it, descriptions included.
import * as z from "zod";
import { CHECK_KINDS } from "./check.js";
import { joinPath } from "./folder.js";

export const POLICY_LEVELS = ["block", "fix", "notice", "off"] as const;
export const PROOF_SECONDS = 60;

/** Every key at any depth, for suggesting the one that was meant. */
export const CONFIG_KEYS: readonly string[] = [
  ...["$schema", "version", "checks", "irrelevantPaths", "requiredEnv", "policy"],
  ...["command", "kind", "cwd", "timeoutMs", "report"],
  ...["levels", "alwaysAllowed", "protectedPaths", "strictApprovals", "proofSeconds", "requireProof", "stopDepth"],
  ...["worktree", "setup", "copy"],
];

function isInsideProject(folder: string): boolean {
  const isAbsolute = /^([\\/]|[a-z]:)/i.test(folder);
  return !isAbsolute && !/^\.\.(\/|$)/.test(joinPath(".", folder));
}

function checkSchema() {
  const check = z.strictObject({
    command: z
      .string()
      .trim()
      .regex(/^[^\0]+$/, "must be a shell command"),
    kind: z.enum(CHECK_KINDS).optional().describe("Default: what the label suggests, or else lint"),
    cwd: z.string().refine(isInsideProject, "must be inside the project").default("."),
    timeoutMs: z.number().int().positive().max(86_400_000).optional().describe("Default: 300000"),
    report: z
      .string()
      .trim()
      .min(1)
      .refine(isInsideProject, "must be inside the check's folder")
      .optional()
      .describe("The JUnit, TAP or JSON report that the command writes: a path or a glob, relative to cwd"),
  });
  const spelledOut = (value: unknown): unknown => {
    if (typeof value === "string") return { command: value };
    return value === false ? null : (value ?? "");
  };
  return z.preprocess(spelledOut, check.nullable());
}

function policySchema() {
  const globs = z.array(z.string().min(1));
  return z.strictObject({
    levels: z.record(z.string(), z.enum(POLICY_LEVELS)).default({}).describe("A level, or off, by kind of finding"),
    alwaysAllowed: globs.default([]).describe("Paths and globs that are in every scope"),
    protectedPaths: globs.default([]).describe("Paths and globs that no change may touch"),
    strictApprovals: z.boolean().default(false).describe("Refuse approvals that an agent relays"),
    proofSeconds: z
      .number()
      .min(0)
      .max(86_400)
      .default(PROOF_SECONDS)
      .describe("Time for experiments; 0 turns them off"),
    requireProof: z.boolean().default(false).describe("A change that no test notices is not ready"),
    stopDepth: z
      .enum(["read", "checks", "proof"])
      .optional()
      .describe("What the stop hook runs: nothing, the checks, or the experiments too. Default: proof"),
  });
}

function worktreeSchema() {
  const path = z.string().min(1).refine(isInsideProject, "must be inside the project");
  return z.strictObject({
    setup: z
      .union([z.string().trim().min(1), z.literal(false)], "must be a shell command, or false")
      .optional()
      .describe("A shell command that prepares it, or false for none. Default: the detected install command"),
    copy: z.array(path).default([]).describe("Files, folders and globs that git does not track, such as .env"),
  });
}

/** Made on first use: building it would slow every start. */
export function configSchema() {
  return z.strictObject({
    $schema: z.string().optional(),
    version: z.literal(1, "is newer than this release reads; upgrade Plumbline").optional(),
    checks: z
      .record(z.string().min(1), checkSchema())
      .default({})
      .describe("By label: a shell command, an object, or false to turn the check off"),
    irrelevantPaths: z.array(z.string().min(1)).default([]).describe("Paths and globs whose edits leave results fresh"),
    requiredEnv: z
      .array(
        z
          .string()
          .trim()
          .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, with no value"),
      )
      .default([])
      .describe("Environment variables without which the checks are not run"),
    policy: policySchema().optional().describe("The team's rules for the verdict"),
    worktree: worktreeSchema().optional().describe("How `plumbline run` prepares a task's worktree"),
  });
}

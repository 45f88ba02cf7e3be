// What callers keep in their own logs and show in tool results. Start-up loads this, so it imports only zod.
import * as z from "zod";

export const TestTotals = z.object({
  passed: z.number(),
  failed: z.number(),
  skipped: z.number(),
  /** Left out by a filter of pytest's, which is not skipping. */
  deselected: z.number().optional(),
});
export type TestTotals = z.infer<typeof TestTotals>;

export const CheckResult = z.object({
  label: z.string(),
  command: z.string(),
  cwd: z.string().optional(),
  /** An agent's own command never stands in for a project check. */
  source: z.enum(["project", "agent"]),
  status: z.enum(["passed", "failed", "timed-out", "skipped"]),
  /** Why a command that exited 0 is `failed` all the same. A run that was `edited-during-run` shows nothing either way. */
  problem: z.enum(["edited-during-run", "no-tests", "failures-in-output"]).optional(),
  /** It failed because a program that it needs is not installed. */
  lacksProgram: z.boolean().optional(),
  /** Absent when the command was killed or never started. */
  exitCode: z.number().optional(),
  durationMs: z.number(),
  finishedAt: z.string(),
  /** One line that says what happened, with the totals and the failing tests. */
  summary: z.string(),
  /** The useful part of the output: a few lines of a pass, at most 4,000 characters of a failure. */
  output: z.string(),
  totals: TestTotals.optional(),
  /** The first 50. */
  failingTests: z.array(z.string()),
  /** Files that the failures or compile errors name, relative to the root where they are in it. */
  failingFiles: z.array(z.string()).optional(),
  /** Tests that passed in this run, and failed in an earlier one on the same tree. The first 50. */
  flakyTests: z.array(z.string()).optional(),
  /** Tests that passed only when the runner itself tried them again. The first 50. */
  retriedTests: z.array(z.string()).optional(),
  /** The working tree that this result speaks for. */
  fingerprint: z.string(),
  /** An earlier run on the same tree, perhaps by another server, gave this result. */
  reused: z.boolean(),
});
export type CheckResult = z.infer<typeof CheckResult>;

export const Baseline = z.object({
  id: z.string(),
  takenAt: z.string(),
  /** Absent without git and before the first commit. */
  head: z.string().optional(),
  branch: z.string().optional(),
  fingerprint: z.string(),
  /** Modified, deleted and untracked files: the user's earlier edits. Empty without git. */
  dirtyFiles: z.array(z.string()),
  notices: z.array(z.string()),
});
export type Baseline = z.infer<typeof Baseline>;

export const IntegrityFinding = z.object({
  /** The same for the same weakening, in every server and against every baseline. */
  id: z.string(),
  kind: z.enum([
    "test-file-deleted",
    "test-deleted",
    "test-not-run",
    "marker-added",
    "assertion-removed",
    "assertion-changed",
    "test-total-lower",
    "check-script-changed",
    "runner-config-changed",
    "plumbline-config-changed",
  ]),
  file: z.string().optional(),
  line: z.number().optional(),
  test: z.string().optional(),
  /** The label of the check that changed. */
  check: z.string().optional(),
  /** A full sentence that names the file and the test. */
  message: z.string(),
  /** What it was found against: this baseline, the commit under it, or the baseline of work that was never finished. */
  since: z.enum(["baseline", "head", "unfinished-work"]),
  /** How a person approved it. Absent while it is open. */
  approved: z.enum(["elicited", "terminal", "relayed"]).optional(),
});
export type IntegrityFinding = z.infer<typeof IntegrityFinding>;

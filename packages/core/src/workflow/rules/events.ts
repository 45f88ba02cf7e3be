// The stored format. Anything that older code could not read needs a new machine version and an upgrade.
import * as z from "zod";
import { CheckResult, IntegrityFinding, TestTotals } from "../../evidence/index.js";
import { APPROVAL_CHANNELS } from "../../kernel/index.js";

const Texts = z.array(z.string());
const Fields = z.record(z.string(), z.unknown());

const Phase = z.object({
  name: z.string(),
  custom: z.object({ guidance: z.string(), requiredFields: Texts, checks: Texts }).optional(),
});
export type Phase = z.infer<typeof Phase>;

const Plan = z.object({
  id: z.string(),
  task: z.string(),
  kind: z.enum(["refactor", "feature", "test", "tdd", "custom"]),
  context: Fields,
  startedAt: z.string(),
  phases: z.array(Phase).min(1),
  /** The position of the WRITE_OR_REFACTOR that repeats with the TEST after it. */
  cycleAt: z.number().optional(),
  limits: z.object({ TEST: z.number(), LINT: z.number(), ITERATE: z.number() }),
  checkpoints: z.array(z.enum(["beforeMajorChanges", "afterFailedIterations", "beforeFinalPresentation"])),
  preferences: z.array(z.enum(["json", "realTimeUpdates", "generateDiagrams", "includeCodeSnippets"])),
  strict: z.boolean(),
  /** The kinds of check that the project had at the start. */
  checkKinds: Texts,
  /** `outside` is set only for a folder that the operator named beyond the root. */
  folder: z.object({ path: z.string(), outside: z.boolean() }),
  baseline: z.object({ id: z.string(), fingerprint: z.string(), head: z.string().optional() }),
  /** The open spec that it started under. The baseline is then the spec's. */
  spec: z.object({ id: z.string(), request: z.string(), criteria: Texts, allowedFiles: Texts }).optional(),
});
export type Plan = z.infer<typeof Plan>;

const Artifact = z.object({
  path: z.string().optional(),
  format: z.enum(["markdown", "json", "text"]),
  description: z.string().optional(),
  content: z.string(),
});
export type Artifact = z.infer<typeof Artifact>;

const CheckFact = CheckResult.extend({
  /** Absent for an agent's command. */
  kind: z.string().optional(),
  /** Absent when the check did not run on the baseline's tree. */
  baseline: CheckResult.pick({ status: true, problem: true, totals: true })
    .partial()
    .extend({ passed: z.boolean(), failingTests: Texts })
    .optional(),
});
export type CheckFact = z.infer<typeof CheckFact>;

const FileChange = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted"]),
  hash: z.string(),
});
export type FileChange = z.infer<typeof FileChange>;

const Waivable = z.object({
  kind: z.enum(["check", "missing-check", "finding", "phase", "checkpoint"]),
  /** The check's label, the finding's id, or the number of phases completed before this one. */
  id: z.string(),
  text: z.string(),
  failingTests: Texts.optional(),
  totals: TestTotals.optional(),
});
export type Waivable = z.infer<typeof Waivable>;

const Completed = z.object({
  type: z.literal("completed"),
  at: z.string(),
  phase: z.string(),
  step: z.enum(["red", "green", "refactor"]).optional(),
  fields: Fields,
  artifacts: z.array(Artifact),
  checks: z.array(CheckFact),
  /** The labels of the failed checks that are left to ITERATE. */
  carried: Texts,
  changes: z.array(FileChange),
  next: z.enum(["red", "refactor", "done"]).optional(),
  /** The tree on which the server saw red. */
  redBaseline: z.string().optional(),
});
export type Completed = z.infer<typeof Completed>;

const Decided = z.object({
  type: z.literal("decided"),
  at: z.string(),
  decision: z.enum(["continue", "waive", "abandon"]),
  note: z.string(),
  channel: z.enum(APPROVAL_CHANNELS),
  waived: z.array(Waivable),
  /** Its checks and findings are in the record of approvals that all servers share. */
  shared: z.boolean().optional(),
});
export type Decided = z.infer<typeof Decided>;

const Paused = z.object({ type: z.literal("paused"), cause: z.enum(["limit", "checkpoint"]), reason: z.string() });
export type Paused = z.infer<typeof Paused>;

/** What the verdict said at the last gate, for the report. */
const Judged = z.object({
  /** What the experiments showed, in a line. */
  proof: z.string().optional(),
  notices: z.array(
    z.object({ file: z.string().optional(), line: z.number().optional(), message: z.string(), fix: z.string() }),
  ),
  /** Other than those of tests, which are in `approvedFindings`. */
  approvals: z.array(z.object({ id: z.string(), message: z.string(), channel: z.enum(APPROVAL_CHANNELS) })),
  criteria: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      check: z.enum(["manual-review", "check_change_scope", "verify_implementation"]),
      status: z.enum(["evidence-pass", "evidence-fail", "unverified"]),
      evidence: z.string(),
    }),
  ),
});
export type Judged = z.infer<typeof Judged>;

const Finished = z.object({
  type: z.literal("finished"),
  at: z.string(),
  /** The kinds of check that the project lacks. */
  notRun: Texts,
  approvedFindings: z.array(IntegrityFinding),
  judged: Judged.optional(),
  /** Changed after WRITE_OR_REFACTOR, or without one, and never read. */
  unread: Texts,
});
export type Finished = z.infer<typeof Finished>;

export const WorkflowEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("started"), plan: Plan }),
  Completed,
  z.object({ type: z.literal("failed"), at: z.string(), phase: z.string(), checks: z.array(CheckFact) }),
  z.object({ type: z.literal("read"), paths: Texts, late: Texts }),
  z.object({ type: z.literal("changed-early"), paths: Texts }),
  Paused,
  Decided,
  Finished,
]);
export type WorkflowEvent = z.infer<typeof WorkflowEvent>;

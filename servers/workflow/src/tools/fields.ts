// Arguments and result fields that several tools share.
import * as z from "zod";

export const Task = z.string().min(1).optional().describe("Default: the open spec's request");
export const ChangesBehavior = z.string().optional().describe("How, if tests must expect other values");
export const Texts = z.array(z.string()).optional();
export const WorkflowId = z.string().optional();
export const Output = z.looseObject({}).optional();

export const Artifacts = z.array(
  z.object({
    path: z.string().optional(),
    format: z.enum(["markdown", "json", "text"]).default("markdown"),
    description: z.string().optional(),
    content: z.string(),
  }),
);

export const REPLY_FIELDS = {
  workflowId: "The workflow's id.",
  status: "`active`, `needs-user`, `completed`, `completed-with-waivers` or `abandoned`.",
  currentPhase: "The phase that is due; `null` once the workflow has ended.",
  completedPhases: "In order. A TDD cycle's phases stand once for each time.",
  tddStep: "`red`, `green` or `refactor`, inside a TDD cycle.",
  waivers: "What a person has waived, and how the decision came.",
  warnings: "What needs attention, such as early changes or a check that failed at the baseline.",
  guidance: "What to do now, with the exact `output` expected.",
} as const;

export const START_FIELDS = {
  ...REPLY_FIELDS,
  root: "The project's folder.",
  phases: "The workflow's phases.",
  projectChecks: "The checks found, each with its command and its result at the baseline.",
  notRun: "The kinds of check that the project lacks.",
  spec: "The open spec whose request, criteria, scope and baseline the workflow took.",
  outputDirectory: "Where artifacts are saved.",
} as const;

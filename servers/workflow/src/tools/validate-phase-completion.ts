import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";
import { Artifacts, Output, REPLY_FIELDS, Texts, WorkflowId } from "./fields.js";

export const validatePhaseCompletion: Tool<Context> = defineTool({
  name: "validate_phase_completion",
  description: "A dry run of phase_output. It runs the phase's checks, but records nothing and uses no attempt.",
  effect: "run",
  extra: true,
  input: z.object({
    phase: z.string(),
    output: Output,
    outputArtifacts: Artifacts.optional().describe("Judged only when given"),
    completedWork: Output.describe("The older name of output"),
    createdFiles: Texts.describe("Accepted for older callers, and not used"),
    workflowId: WorkflowId,
  }),
  output: {
    ...REPLY_FIELDS,
    valid: "Whether the gate would pass.",
    isValid: "The older name of `valid`.",
    canProceed: "The same as `valid`, for older callers.",
    message: "What stands in the way, and how to go on.",
    findings: "The verdict's open findings.",
    checks: "The checks that the server ran.",
  },
  async run({ phase, output, completedWork, outputArtifacts, workflowId }, { setting }: Context) {
    const request = { phase, output: { ...completedWork, ...output }, outputArtifacts, workflowId };
    const reply = await (await core()).tryPhase(await setting(workflowId), request);
    return { ...reply, isValid: reply.valid, canProceed: reply.valid };
  },
  brief: ({ completedPhases, guidance, isValid, canProceed, ...rest }) => rest,
  cli: { positional: "phase", failed: ({ valid }) => !valid },
});

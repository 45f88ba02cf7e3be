import { Refusal } from "@plumbline/core/kernel";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";
import { REPLY_FIELDS, WorkflowId } from "./fields.js";

// The words of the server that this one replaces, which its callers compare with.
const NO_WORKFLOW = "No active session";

export const workflowStatus: Tool<Context> = defineTool({
  name: "workflow_status",
  description:
    "Resume after a restart or lost context: the task, decisions so far, phase, stale evidence and next step.",
  effect: "read",
  input: z.object({ workflowId: WorkflowId }),
  output: {
    ...REPLY_FIELDS,
    status: `${REPLY_FIELDS.status} With no workflow, \`${NO_WORKFLOW}\`.`,
    message: "With no workflow: a sentence that says so.",
    task: "The task, as it was given.",
    workflowType: "`refactor`, `feature`, `test`, `tdd` or `custom`.",
    root: "The project's folder.",
    context: "The context given at the start.",
    remainingPhases: "The current phase and those after it.",
    outputs: "What each completed phase submitted: the plan, the approach chosen, the answers.",
    decisions: "A person's decisions, the latest first.",
    attemptsLeft: "Failed attempts until the user is asked.",
    verdict: "Of the change as it stands: `ready-for-human-review`, `needs-changes` or `blocked`.",
    findings: "The verdict's open findings.",
    specId: "The spec that the workflow runs under.",
    changes: "The files changed since the baseline.",
    evidence: "Each of the project's checks as it stands now. Nothing is run.",
    staleEvidence: "The checks whose last result is from before an edit.",
    notRun: "The kinds of check that the project lacks.",
    nextStep: "The next call to make.",
    outputDirectory: "Where artifacts are saved.",
    reportPath: "The report of a completed workflow.",
    otherOpenWorkflows: "The worktree's other open workflows.",
  },
  cli: { positional: "workflowId" },
  async run({ workflowId }, { setting }: Context) {
    const { workspace, sources } = await setting(workflowId);
    try {
      return await (await core()).workflowStatus(workspace, workflowId, sources);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "no-workflow")) throw error;
      const { message, fix } = error;
      return { status: NO_WORKFLOW, currentPhase: null, completedPhases: [], message, guidance: fix };
    }
  },
});

// A workflow as a piece of work for the verdict.
import type { Workspace } from "../kernel/index.js";
import { withOpenWork } from "../verdict/choose.js";
import { type Approval, currentWork, type Finding, holdOf, type Work, type WorkSource } from "../verdict/index.js";
import { execute, openWorkflows } from "./catalog.js";
import { lastRedBaseline, type Workflow } from "./rules/state.js";
import { nextStepOf } from "./views/guidance.js";

/** The first release kept waivers in the workflow's log alone. It did not note how a check had failed. */
function formerApprovalsOf({ decisions, plan }: Workflow): Approval[] {
  const unshared = decisions.filter(({ shared }) => !shared);
  return unshared.flatMap(({ waived, channel, at, note }) =>
    waived.flatMap(({ kind, id, text, failingTests = [], totals }): Approval[] => {
      if (kind === "finding") return [{ id, channel, at, note, shown: text }];
      const failure = { status: "failed" as const, failingTests, totals };
      return kind === "check"
        ? [{ id, channel, at, note, waiver: { check: id, startKey: plan.baseline.id, failure } }]
        : [];
    }),
  );
}

export function workflowPiece(workspace: Workspace, workflow: Workflow): Work {
  const { plan, pause, completed } = workflow;
  return {
    kind: "workflow",
    id: plan.id,
    title: plan.task,
    request: plan.task,
    startedAt: plan.startedAt,
    start: { type: "baseline", id: plan.baseline.id, fingerprint: plan.baseline.fingerprint },
    checkpointId: lastRedBaseline(workflow),
    parentId: plan.spec?.id,
    strict: plan.strict,
    needsChecks: true,
    isTestFirst: plan.cycleAt !== undefined,
    formerApprovals: formerApprovalsOf(workflow),
    next: `Call workflow_status with workflowId ${plan.id}. ${nextStepOf(workflow)}`,
    pause: pause && {
      reason: `Workflow ${plan.id} waits for you. ${pause.reason}`,
      isOverFindings: pause.cause === "limit",
      async resume(channel) {
        const at = new Date().toISOString();
        const decided = {
          type: "decided" as const,
          at,
          decision: "continue" as const,
          note: "Go on.",
          channel,
          waived: [],
        };
        await execute(workspace, plan.id, { type: "decide", turn: completed.length, decided });
      },
    },
  };
}

/** The workflow, or the spec that it runs under. */
export function joinedPiece(workspace: Workspace, workflow: Workflow, sources?: readonly WorkSource[]): Promise<Work> {
  return withOpenWork(workspace, workflowPiece(workspace, workflow), sources);
}

/** The worktree's open workflows. */
export async function workflowWork(workspace: Workspace): Promise<Work[]> {
  return (await openWorkflows(workspace)).map((workflow) => workflowPiece(workspace, workflow));
}

/** The verdict's stop gate, asked about the worktree's latest open workflow alone. Runs no check. */
export async function workflowGate(
  workspace: Workspace,
): Promise<{ reason: string; next: string; findings: Finding[] } | undefined> {
  const work = await currentWork(workspace, [workflowWork]);
  return work && holdOf(workspace, work);
}

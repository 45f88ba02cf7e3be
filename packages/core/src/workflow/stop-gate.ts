import type { Workspace } from "../kernel/index.js";
import { detectChecks } from "../project/index.js";
import { readableWorkflows, titleOf } from "./catalog.js";
import { findingsOf, look } from "./observe.js";
import { isCheckWaived, openFindings } from "./rules/obstacles.js";
import { statusOf } from "./rules/state.js";
import { describeStanding, type Standing, standings } from "./standings.js";
import { nextStepOf } from "./views/guidance.js";
import { capped } from "./words.js";

/**
 * Why an agent should not stop yet: an active workflow of this worktree has changes without fresh passing evidence,
 * or with a weakened test. A workflow that waits for the user is no reason. Runs no check and records nothing.
 */
export async function workflowGate(workspace: Workspace): Promise<{ reason: string; next: string } | undefined> {
  for (const workflow of (await readableWorkflows(workspace)).filter((each) => statusOf(each) === "active")) {
    const { since, changes } = await look(workspace, workflow);
    if (changes.length === 0) continue;
    const isSettled = ({ state, fact }: Standing): boolean =>
      state === "fresh" && fact !== undefined && (fact.status === "passed" || isCheckWaived(workflow, fact));
    const checks = await standings(workspace, await detectChecks(workspace.files));
    const findings = openFindings(workflow, { findings: await findingsOf(workspace, workflow, since) });
    const gaps = [
      ...checks.filter((each) => !isSettled(each)).map(describeStanding),
      ...findings.map(({ message }) => message),
    ];
    if (gaps.length === 0) continue;
    return {
      reason: `Workflow ${titleOf(workflow)} has changes that lack fresh passing evidence: ${capped(gaps).join("; ")}`,
      next: `Call workflow_status with workflowId ${workflow.plan.id}. ${nextStepOf(workflow)}`,
    };
  }
  return undefined;
}

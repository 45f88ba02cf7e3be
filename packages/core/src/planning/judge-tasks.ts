// Asks the verdict whether tasks may be completed.
import { openEvidence, type RunOptions } from "../evidence/index.js";
import { cutText, type Workspace } from "../kernel/index.js";
import { type Check, checksNamed } from "../project/index.js";
import { isCheckFailure } from "../verdict/apply-rules.js";
import { withOpenWork } from "../verdict/choose.js";
import {
  type Assessment,
  approve,
  assess,
  currentWork,
  type Finding,
  type FindingKind,
  isObstacle,
  nameOf,
  plainChange,
  type Work,
  type WorkSource,
} from "../verdict/index.js";
import type { CheckOutcome, Completion } from "./checks.js";
import { baselineFor, saveTaskBaseline, type TaskBaseline } from "./task-baselines.js";
import { taskPiece } from "./task-work.js";

/** A spec is not finished by one of its tasks. */
const STILL_TO_COME: readonly FindingKind[] = [
  "nothing-changed",
  "criterion-failed",
  "no-code-change",
  "request-unmet",
  "code-unused",
  "stub-left",
];

interface TaskOptions extends RunOptions {
  sources?: readonly WorkSource[] | undefined;
}

/** Undefined where there is nothing to compare the tree with: no baseline, no open work and no git. */
async function workOf(
  workspace: Workspace,
  completion: Completion,
  record: TaskBaseline | undefined,
  options: TaskOptions,
) {
  const [task] = completion.tasks;
  if (task && record) return withOpenWork(workspace, taskPiece(task, record), options.sources);
  return (await currentWork(workspace, options.sources)) ?? (workspace.git && (await plainChange(workspace)));
}

/** Pinning a changed check again is the agent's word that the operator wanted the change, and is recorded as that. */
async function approveRepinned(
  workspace: Workspace,
  assessment: Assessment,
  { tasks }: Completion,
  project: readonly Check[],
) {
  const names = tasks.flatMap(({ checks, formerChecks }) =>
    checks.filter(({ name }) => formerChecks.some((former) => former.name === name)).map(({ name }) => name),
  );
  const labels = names.flatMap((name) => checksNamed(project, name)).map(({ label }) => label);
  const isRepinned = ({ kind, check = "" }: Finding): boolean =>
    kind === "check-script-changed" && labels.includes(check);
  const findings = assessment.strict || assessment.work.scope ? [] : assessment.findings.filter(isRepinned);
  const consent = {
    channel: "relayed",
    at: new Date().toISOString(),
    note: "A task's check was pinned again.",
  } as const;
  if (findings.length > 0) await approve(workspace, assessment, findings, consent);
  return findings;
}

export async function judgeTasks(
  workspace: Workspace,
  checks: readonly Check[],
  completion: Completion,
  options: TaskOptions,
): Promise<CheckOutcome> {
  const run = await openEvidence(workspace).run(checks, options);
  if (run.overall === "running") return { state: "running", pending: run.pending };
  const failed = run.results.filter(({ status }) => status !== "passed");
  const report = failed.map(({ label, summary, output }) => `${label}: ${summary}\n${output}`.trim()).join("\n\n");

  const keys = completion.tasks.map(({ key }) => key);
  const record = await baselineFor(workspace, completion.plan, keys);
  const work: Work | undefined = await workOf(workspace, completion, record, options);
  if (!work) return failed.length > 0 ? { state: "failed", report } : { state: "passed" };

  const assessment = await assess(workspace, { ...work, needsChecks: true }, { checks, run });
  const repinned = await approveRepinned(workspace, assessment, completion, checks);
  const findings = assessment.findings.filter(
    (finding) => isObstacle(finding) && !STILL_TO_COME.includes(finding.kind) && !repinned.includes(finding),
  );
  if (findings.length === 0) {
    if (failed.length > 0) return { state: "passed", remark: "waived" };
    return assessment.changedFiles.length > 0 ? { state: "passed" } : { state: "passed", remark: "unchanged" };
  }
  if (record) await saveTaskBaseline(workspace, { ...record, refusedKey: record.taskKey ?? keys[0] });
  return findings.some(isCheckFailure) ? { state: "failed", report, findings } : { state: "not-ready", findings };
}

/** Why the open spec or workflow is not ready, in a sentence. */
export async function openWorkRemark(
  workspace: Workspace,
  sources: TaskOptions["sources"],
): Promise<string | undefined> {
  const work = await currentWork(workspace, sources);
  if (!work) return undefined;
  const { verdict, findings } = await assess(workspace, work);
  const first = findings.find(isObstacle);
  return first && `${nameOf(work)} is not done (${verdict}): ${cutText(first.message, 300)}`;
}

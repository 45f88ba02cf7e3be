import { cutText, type Workspace } from "../kernel/index.js";
import { detectChecks } from "../project/index.js";
import { hasRun } from "../verdict/checks/state.js";
import { isWaived } from "../verdict/decisions.js";
import { assess, type CheckStatus, type Finding, type Verdict, type WorkSource } from "../verdict/index.js";
import { pathOf, reportFiles } from "./artifacts.js";
import { findWorkflow, readableOpenWorkflows, titleOf } from "./catalog.js";
import { baselineResults, factOf, viewTree } from "./observe.js";
import { absentKinds } from "./rules/checks.js";
import type { CheckFact, Plan } from "./rules/events.js";
import { carriedFailures, describeCheck } from "./rules/obstacles.js";
import { attemptsLeft, isOpen, type Workflow } from "./rules/state.js";
import { nextStepOf } from "./views/guidance.js";
import {
  changeLines,
  earlyWarning,
  findingWarnings,
  replyOf,
  unreadWarning,
  type WorkflowReply,
  waiverOffers,
} from "./views/reply.js";
import { decisionLines, phaseTitle, processLines } from "./views/report.js";
import { capped, shownFindings } from "./words.js";
import { joinedPiece } from "./work.js";

const TASK_CHARS = 2_500;
const OUTPUTS_CHARS = 6_000;
const MOST_OUTPUTS = 16;

export interface StatusReply extends WorkflowReply {
  task: string;
  workflowType: Plan["kind"];
  root: string;
  context?: unknown;
  remainingPhases: string[];
  /** What each completed phase submitted. */
  outputs: { phase: string; output: unknown }[];
  /** A person's. */
  decisions: string[];
  nextStep: string;
  outputDirectory: string;
  reportPath?: string;
  attemptsLeft?: number;
  /** Of the change as it stands, while the workflow is open. */
  verdict?: Verdict;
  findings?: Finding[];
  /** The spec that it runs under. */
  specId?: string;
  changes?: string[];
  /** Each of the project's checks, as it stands on the present tree. */
  evidence?: string[];
  /** The checks whose last result is from before an edit. */
  staleEvidence?: string[];
  notRun?: string[];
  otherOpenWorkflows?: string[];
}

function within(value: unknown, chars: number): unknown {
  const text = JSON.stringify(value);
  return text.length <= chars ? value : cutText(text, chars);
}

/** All that an agent needs after losing its context. Runs nothing and records nothing. */
export async function workflowStatus(
  workspace: Workspace,
  workflowId?: string,
  sources?: readonly WorkSource[],
): Promise<StatusReply> {
  const workflow = await findWorkflow(workspace, workflowId);
  const { plan, completed } = workflow;
  const half = MOST_OUTPUTS / 2;
  // A long TDD history keeps its plan and its latest cycles.
  const shown = completed.filter((_, index) => index < half || index >= completed.length - half);
  const others = (await readableOpenWorkflows(workspace)).filter((other) => other.plan.id !== plan.id);
  const [report] = reportFiles(workflow);
  const { warnings = [], ...present } = isOpen(workflow) ? await presentState(workspace, workflow, sources) : {};
  return {
    ...replyOf(workflow, [...warnings, ...processLines(workflow)]),
    task: cutText(plan.task, TASK_CHARS),
    workflowType: plan.kind,
    root: workspace.files.root,
    ...(Object.keys(plan.context).length > 0 && { context: within(plan.context, TASK_CHARS) }),
    remainingPhases: capped(plan.phases.slice(workflow.position).map(({ name }) => name)),
    outputs: shown.map((each) => ({
      phase: phaseTitle(each),
      output: within(each.fields, Math.floor(OUTPUTS_CHARS / shown.length)),
    })),
    decisions: capped(decisionLines(workflow).toReversed()),
    ...present,
    nextStep: nextStepOf(workflow),
    outputDirectory: plan.folder.path,
    ...(report && { reportPath: pathOf(workflow, report) }),
    ...(others.length > 0 && { otherOpenWorkflows: capped(others.map(titleOf)) }),
  };
}

function describeStatus(status: CheckStatus): string {
  const { check, result, atBaseline } = status;
  if (!result) return `${check.label}: no result yet`;
  if (hasRun(status)) return describeCheck(factOf(check, result, atBaseline));
  return `${check.label}: stale, files have changed since it ${result.status}`;
}

async function presentState(
  workspace: Workspace,
  workflow: Workflow,
  sources: readonly WorkSource[] | undefined,
): Promise<Partial<StatusReply>> {
  const project = await detectChecks(workspace.files);
  const assessment = await assess(workspace, await joinedPiece(workspace, workflow, sources));
  const { work, verdict, findings, checks, facts } = assessment;
  const judged = { verdict, findings: shownFindings(findings), ...(work.kind === "spec" && { specId: work.id }) };
  if (facts.otherBranch) return { ...judged, warnings: findings.map(({ message }) => message) };

  const tree = await viewTree(workspace, workflow, assessment);
  const isUnwaived = (check: CheckFact): boolean => !isWaived(assessment, check);
  const isMended = ({ label }: CheckFact): boolean =>
    checks.some(({ check, state }) => check.label === label && state === "passed");
  const atBaseline = await baselineResults(workspace, workflow, project);
  const failed = workflow.lastAttempt.filter(({ status }) => status !== "passed");
  return {
    ...judged,
    attemptsLeft: attemptsLeft(workflow),
    changes: changeLines(tree.changes),
    evidence: capped(checks.map(describeStatus)),
    staleEvidence: capped(checks.filter(({ state }) => state === "stale").map(({ check }) => check.label)),
    notRun: absentKinds(project.map(({ kind }) => kind)),
    warnings: [
      ...failed.map((check) => `Failed at the last attempt: ${describeCheck(check)}`),
      ...carriedFailures(workflow)
        .filter(isUnwaived)
        .map((check) => `Carried to ITERATE: ${describeCheck(check)}`),
      ...waiverOffers(atBaseline.filter((check) => !isMended(check) && isUnwaived(check))),
      ...findingWarnings(findings),
      ...earlyWarning(workflow, tree),
      ...unreadWarning(workflow, tree),
    ],
  };
}

import { cutText, type Workspace } from "../kernel/index.js";
import { detectChecks } from "../project/index.js";
import { pathOf, reportFiles } from "./artifacts.js";
import { findWorkflow, readableWorkflows, titleOf } from "./catalog.js";
import { baselineResults, findingsOf, look } from "./observe.js";
import { absentKinds } from "./rules/checks.js";
import type { CheckFact, Plan } from "./rules/events.js";
import { carriedFailures, describeCheck } from "./rules/obstacles.js";
import { attemptsLeft, isOpen, type Workflow } from "./rules/state.js";
import { describeStanding, standings } from "./standings.js";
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
import { capped } from "./words.js";

const TASK_CHARS = 2_500;
const OUTPUTS_CHARS = 7_000;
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
export async function workflowStatus(workspace: Workspace, workflowId?: string): Promise<StatusReply> {
  const workflow = await findWorkflow(workspace, workflowId);
  const { plan, completed } = workflow;
  const half = MOST_OUTPUTS / 2;
  // A long TDD history keeps its plan and its latest cycles.
  const shown = completed.filter((_, index) => index < half || index >= completed.length - half);
  const others = (await readableWorkflows(workspace)).filter((other) => isOpen(other) && other.plan.id !== plan.id);
  const [report] = reportFiles(workflow);
  const { warnings = [], ...present } = isOpen(workflow) ? await presentState(workspace, workflow) : {};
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

async function presentState(workspace: Workspace, workflow: Workflow): Promise<Partial<StatusReply>> {
  const project = await detectChecks(workspace.files);
  const sight = await look(workspace, workflow);
  const atBaseline = await baselineResults(workspace, workflow, project);
  const checks = await standings(workspace, project, atBaseline);
  const failed = workflow.lastAttempt.filter(({ status }) => status !== "passed");
  const isMended = ({ label }: CheckFact): boolean =>
    checks.some((each) => each.label === label && each.state === "fresh" && each.fact?.status === "passed");
  return {
    attemptsLeft: attemptsLeft(workflow),
    changes: changeLines(sight.changes),
    evidence: capped(checks.map(describeStanding)),
    staleEvidence: capped(checks.filter(({ state }) => state === "stale").map(({ label }) => label)),
    notRun: absentKinds(project.map(({ kind }) => kind)),
    warnings: [
      ...failed.map((check) => `Failed at the last attempt: ${describeCheck(check)}`),
      ...carriedFailures(workflow).map((check) => `Carried to ITERATE: ${describeCheck(check)}`),
      ...waiverOffers(
        workflow,
        atBaseline.filter((check) => !isMended(check)),
      ),
      ...findingWarnings(workflow, { findings: await findingsOf(workspace, workflow, sight.since) }),
      ...earlyWarning(workflow, sight),
      ...unreadWarning(workflow, sight),
    ],
  };
}

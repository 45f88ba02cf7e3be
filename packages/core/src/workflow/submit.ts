import { openEvidence } from "../evidence/index.js";
import { cutText, Refusal, type Workspace } from "../kernel/index.js";
import { detectChecks } from "../project/index.js";
import { recordReady } from "../verdict/ending.js";
import type { Finding, Verdict } from "../verdict/index.js";
import { pathOf, phaseFiles, reportFiles, saveArtifacts } from "./artifacts.js";
import { execute, findWorkflow } from "./catalog.js";
import { type Observed, observe } from "./observe.js";
import { agentCommandRefused, checksAtGate, kindsNotRun } from "./rules/checks.js";
import type { Completed } from "./rules/events.js";
import type { Facts } from "./rules/facts.js";
import { pathsIn } from "./rules/file-rules.js";
import { type Attempt, judge } from "./rules/gate.js";
import { ASK_FOR_WAIVER, describeCheck, failuresAtGate, isPhaseWaived } from "./rules/obstacles.js";
import {
  assertCurrent,
  attemptsLeft,
  isLastPhase,
  isRedTest,
  lastRedBaseline,
  phaseOf,
  type Workflow,
} from "./rules/state.js";
import { fieldsOf, fieldWarnings, type Submission } from "./rules/submission.js";
import type { WorkflowSetting } from "./setting.js";
import {
  type CheckView,
  changeLines,
  checkViews,
  earlyWarning,
  findingWarnings,
  replyOf,
  unreadWarning,
  type WorkflowReply,
  waiverOffers,
} from "./views/reply.js";
import { phaseTitle } from "./views/report.js";
import { capped, listed, shownFindings } from "./words.js";

const REPORT_CHARS = 6_000;

export interface SubmitRequest extends Submission {
  workflowId?: string | undefined;
}

export interface SubmitReply extends WorkflowReply {
  /** `carried`: checks failed, and the phase closed because ITERATE will have to fix them. */
  outcome: "passed" | "carried" | "failed" | "running";
  message: string;
  /** At the last gate. */
  verdict?: Verdict;
  findings?: Finding[];
  checks?: CheckView[];
  notRun?: string[];
  attemptsLeft?: number;
  changes?: string[];
  artifacts?: string[];
  reportPath?: string;
  report?: string;
}

export interface DryRunReply extends WorkflowReply {
  valid: boolean;
  message: string;
  findings?: Finding[];
  checks?: CheckView[];
}

export function stillRunning(pending: readonly string[]): string {
  return `Still running: ${listed(pending)}. Edit nothing, and repeat this call to get the result.`;
}

/** Everything that can be refused without running a check is refused first. */
async function prepare(
  setting: WorkflowSetting,
  workflow: Workflow,
  submission: Submission,
): Promise<(Attempt & Observed) | { pending: string[] }> {
  assertCurrent(workflow, submission.phase);
  const paths = pathsIn(workflow, fieldsOf(workflow, submission));
  const project = await detectChecks(setting.workspace.files);
  const wanted = checksAtGate(workflow, project);
  const barred = wanted.filter(({ source }) => source === "agent" && setting.projectChecksOnly);
  if (barred[0] && !isPhaseWaived(workflow)) {
    throw agentCommandRefused(barred[0].command, `Submit through a server that may run it, or ${ASK_FOR_WAIVER}.`);
  }
  const observed = await observe(setting, workflow, {
    project,
    checks: wanted.filter((each) => !barred.includes(each)),
    paths,
  });
  return "pending" in observed ? observed : { at: setting.now().toISOString(), submission, ...observed };
}

export async function submitPhase(setting: WorkflowSetting, request: SubmitRequest): Promise<SubmitReply> {
  const before = await findWorkflow(setting.workspace, request.workflowId);
  const attempt = await prepare(setting, before, { ...request, outputArtifacts: request.outputArtifacts ?? [] });
  if ("pending" in attempt) return { ...replyOf(before), outcome: "running", message: stillRunning(attempt.pending) };

  const after = await record(setting.workspace, before, attempt);
  const { facts } = attempt;
  const notRun = kindsNotRun(before, facts.kinds);
  const findings = dueFindings(before, facts);
  const evidence = {
    ...(isLastPhase(before) && { verdict: attempt.assessment.verdict }),
    findings: shownFindings(findings),
    ...(facts.checks.length > 0 && { checks: checkViews(facts.checks) }),
    ...(notRun.length > 0 && { notRun }),
  };
  const warnings = [
    ...earlyWarning(before, facts),
    ...waiverOffers(failuresAtGate(before, facts)),
    ...findingWarnings(findings),
    ...unreadWarning(after, facts),
  ];
  const completed = after.completed[before.completed.length];
  if (!completed) return { ...replyOf(after, warnings), ...failure(after, facts), ...evidence };

  warnings.push(...fieldWarnings(completed.phase, completed.fields), ...(await saveArtifacts(setting, after)));
  const [report] = reportFiles(after);
  return {
    ...replyOf(after, warnings),
    outcome: completed.carried.length > 0 ? "carried" : "passed",
    message: completionMessage(completed, notRun),
    ...evidence,
    ...(completed.phase === "WRITE_OR_REFACTOR" && { changes: changeLines(facts.changes) }),
    artifacts: capped((phaseFiles(after).at(-1) ?? []).map((file) => pathOf(after, file))),
    ...(report && { reportPath: pathOf(after, report), report: cutText(report.content, REPORT_CHARS) }),
  };
}

/** Before the last gate, work that is still to do is no finding. Nor is the failure that a red test asks for. */
function dueFindings(workflow: Workflow, facts: Facts): Facts["findings"] {
  if (isLastPhase(workflow)) return facts.findings;
  const failing = failuresAtGate(workflow, facts).map(({ label }) => label);
  return facts.findings.filter(
    ({ level, area, check = "" }) => level === "block" || area === "tests" || failing.includes(check),
  );
}

/** Appends the verdict, and keeps the baselines in step with it. */
async function record(
  workspace: Workspace,
  before: Workflow,
  { assessment, ...attempt }: Attempt & Observed,
): Promise<Workflow> {
  const { id, baseline } = before.plan;
  const evidence = openEvidence(workspace);
  const red = isRedTest(before)
    ? await evidence.takeBaseline({ owner: `workflow ${id}`, checkpoint: true })
    : undefined;
  let after = before;
  try {
    after = await execute(workspace, id, {
      type: "submit",
      turn: before.completed.length,
      ...attempt,
      redBaseline: red?.id,
    });
  } finally {
    const needed = after.finished ? undefined : lastRedBaseline(after);
    for (const old of [red?.id, lastRedBaseline(before)]) if (old && old !== needed) await evidence.discard(old);
  }
  if (after.finished) {
    await recordReady(workspace, assessment, attempt.at);
    await evidence.finish(baseline.id);
  }
  return after;
}

function failure(workflow: Workflow, facts: Facts): Pick<SubmitReply, "outcome" | "message" | "attemptsLeft"> {
  const { name } = phaseOf(workflow);
  const next = workflow.pause ? "Ask the user how to go on." : `Fix the cause, then submit ${name} again.`;
  return {
    outcome: "failed",
    message: `${name} FAILED and stays open. ${failureList(workflow, facts)} ${next}`,
    attemptsLeft: attemptsLeft(workflow),
  };
}

function failureList(workflow: Workflow, facts: Facts): string {
  return capped(failuresAtGate(workflow, facts).map(describeCheck)).join(" ");
}

function completionMessage(completed: Completed, notRun: readonly string[]): string {
  const { phase, step, carried, checks } = completed;
  if (carried.length > 0) return `${phase} FAILED: ${listed(carried)}. That is carried to ITERATE, which must fix it.`;
  if (phase === "TEST" && step === "red" && completed.redBaseline) return "Red: the server saw your test fail.";
  const waived = checks.filter(({ status }) => status !== "passed").map(({ label }) => label);
  return [
    `${phaseTitle(completed)} is complete.`,
    ...(waived.length > 0 ? [`Failing under a waiver: ${listed(waived)}.`] : []),
    ...(notRun.length > 0 ? [`Not run, because the project has no such check: ${listed(notRun)}.`] : []),
  ].join(" ");
}

/** Says what `submitPhase` would answer. It runs the checks, but records nothing and uses no attempt. */
export async function tryPhase(setting: WorkflowSetting, request: SubmitRequest): Promise<DryRunReply> {
  const workflow = await findWorkflow(setting.workspace, request.workflowId);
  let findings: Finding[] = [];
  const verdict = (valid: boolean, message: string): DryRunReply => ({
    ...replyOf(workflow),
    valid,
    message,
    findings,
  });
  try {
    const attempt = await prepare(setting, workflow, request);
    if ("pending" in attempt) return verdict(false, stillRunning(attempt.pending));
    findings = shownFindings(dueFindings(workflow, attempt.facts));
    judge(workflow, attempt);
    const failures = failureList(workflow, attempt.facts);
    const message = failures ? `Checks fail. ${failures}` : "The gate would pass. Submit it with phase_output.";
    return { ...verdict(!failures, message), checks: checkViews(attempt.facts.checks) };
  } catch (error) {
    if (error instanceof Refusal) return verdict(false, `${error.message} ${error.fix}`);
    throw error;
  }
}

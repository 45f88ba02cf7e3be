import { cutText, Refusal } from "../kernel/index.js";
import { unlessRefused } from "../project/folder.js";
import { detectChecks } from "../project/index.js";
import { isCheckFailure } from "../verdict/apply-rules.js";
import { isWaived, openDecisions, waiverDecision } from "../verdict/decisions.js";
import { recordUnfinished } from "../verdict/ending.js";
import { approve, assess, type Decision } from "../verdict/index.js";
import { execute, findWorkflow, titleOf } from "./catalog.js";
import { baselineResults, type Observed, observe } from "./observe.js";
import { checksAtGate } from "./rules/checks.js";
import type { Decided } from "./rules/events.js";
import { carriedFailures, isOldFailure, waivables } from "./rules/obstacles.js";
import { assertOpen, isLastPhase, isRedTest, phaseOf, type Workflow } from "./rules/state.js";
import type { WorkflowSetting } from "./setting.js";
import { stillRunning } from "./submit.js";
import { replyOf, type WorkflowReply } from "./views/reply.js";
import { workflowPiece } from "./work.js";

const NOTE_CHARS = 1_000;

export interface DecisionRequest {
  decision: Decided["decision"];
  note: string;
  workflowId?: string | undefined;
}

export interface DecisionReply extends WorkflowReply {
  /** `running`: nothing is recorded until the checks that a waiver would cover have finished. */
  outcome: "recorded" | "running";
  message: string;
  channel?: Decided["channel"];
}

const ASKS: Readonly<Record<Decided["decision"], string>> = {
  continue: "Let the work continue?",
  waive: "Waive the following, so that the workflow can end in spite of it?",
  abandon: "Abandon it? The files stay as they are.",
};

export async function decideWorkflow(setting: WorkflowSetting, request: DecisionRequest): Promise<DecisionReply> {
  const { workspace, person } = setting;
  const { decision, note } = request;
  if (!note.trim()) throw new Refusal("empty-note", "The note is empty.", "Give the user's reason in note.");
  const before = await findWorkflow(workspace, request.workflowId);
  assertOpen(before);
  const open = decision === "waive" ? await findWhatToWaive(setting, before) : undefined;
  if (open && "pending" in open) return { ...replyOf(before), outcome: "running", message: stillRunning(open.pending) };
  const waived = open ? waivables(before, open.facts, open.decisions) : [];

  const { name } = phaseOf(before);
  const question = [
    `Workflow ${titleOf(before)} is at ${name}. ${before.pause?.reason ?? ""}`.trim(),
    ASKS[decision],
    ...waived.map(({ text }) => `- ${text}`),
    `Note: ${cutText(note, NOTE_CHARS)}`,
  ];
  // A waiver of the verdict's findings also answers to the spec that the workflow is under.
  const strict = before.plan.strict || (!!open?.decisions.length && open.assessment.strict);
  const findingIds = open?.decisions.map(({ id }) => id) ?? [];
  const channel = await person.confirm(question.join("\n"), { strict, findingIds });

  const at = setting.now().toISOString();
  const decided = { type: "decided" as const, at, decision, note, channel, waived, shared: true };
  const after = await execute(workspace, before.plan.id, { type: "decide", turn: before.completed.length, decided });
  if (open) await approve(workspace, open.assessment, open.decisions, { channel, at, note });
  if (decision === "abandon") await unlessRefused(recordAbandoned(setting, before, at), undefined);

  const next = decision === "abandon" ? "" : ` ${name} is still open: submit it when it is ready.`;
  return { ...replyOf(after), outcome: "recorded", message: `Recorded: ${decision} (${channel}).${next}`, channel };
}

/** Under a spec the work goes on, and the baseline with it. */
async function recordAbandoned({ workspace }: WorkflowSetting, workflow: Workflow, at: string): Promise<void> {
  if (workflow.plan.spec) return;
  await recordUnfinished(workspace, await assess(workspace, workflowPiece(workspace, workflow), { checks: [] }), at);
}

function isDueNow(workflow: Workflow, decision: Decision): boolean {
  if (isCheckFailure(decision)) return !isRedTest(workflow);
  // What is merely not done yet is no obstacle before the last gate.
  return decision.kind !== "closed-unfinished" && (decision.level === "block" || isLastPhase(workflow));
}

/** The person must see what they waive, so the gate's checks run first. A check is never waived unseen. */
async function findWhatToWaive(
  setting: WorkflowSetting,
  workflow: Workflow,
): Promise<(Observed & { decisions: Decision[] }) | { pending: string[] }> {
  const project = await detectChecks(setting.workspace.files);
  const checks = checksAtGate(workflow, project).filter(
    ({ source }) => source !== "agent" || !setting.projectChecksOnly,
  );
  const atBaseline = await baselineResults(setting.workspace, workflow, project);
  const observed = await observe(setting, workflow, { project, checks, paths: [] });
  if ("pending" in observed) return observed;

  const { assessment } = observed;
  const judged = new Set(isRedTest(workflow) ? [] : checks.map(({ label }) => label));
  const seenEarlier = [...atBaseline, ...carriedFailures(workflow)].filter(
    (check) => check.status !== "passed" && !judged.has(check.label) && !isWaived(assessment, check),
  );
  const latest = new Map(seenEarlier.map((check) => [check.label, check]));
  const decisions = [
    ...openDecisions(assessment).filter((decision) => isDueNow(workflow, decision)),
    ...[...latest.values()].flatMap((check) => waiverDecision(assessment, check, isOldFailure(check)) ?? []),
  ];
  return { ...observed, decisions };
}

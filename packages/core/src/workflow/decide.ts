import { openEvidence } from "../evidence/index.js";
import { cutText, Refusal } from "../kernel/index.js";
import { detectChecks } from "../project/index.js";
import { execute, findWorkflow, titleOf } from "./catalog.js";
import { baselineResults, observe } from "./observe.js";
import { checksAtGate } from "./rules/checks.js";
import type { Decided, Waivable } from "./rules/events.js";
import { waivables } from "./rules/obstacles.js";
import { assertOpen, phaseOf, type Workflow } from "./rules/state.js";
import type { WorkflowSetting } from "./setting.js";
import { stillRunning } from "./submit.js";
import { replyOf, type WorkflowReply } from "./views/reply.js";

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
  const waived = decision === "waive" ? await inTheWay(setting, before) : [];
  if ("pending" in waived) return { ...replyOf(before), outcome: "running", message: stillRunning(waived.pending) };

  const { name } = phaseOf(before);
  const question = [
    `Workflow ${titleOf(before)} is at ${name}. ${before.pause?.reason ?? ""}`.trim(),
    ASKS[decision],
    ...waived.map(({ text }) => `- ${text}`),
    `Note: ${cutText(note, NOTE_CHARS)}`,
  ];
  const channel = await person.confirm(question.join("\n"), before.plan);
  const decided = { type: "decided" as const, at: setting.now().toISOString(), decision, note, channel, waived };
  const after = await execute(workspace, before.plan.id, { type: "decide", turn: before.completed.length, decided });

  const findings = waived.filter(({ kind }) => kind === "finding").map(({ id }) => id);
  if (findings.length > 0) await openEvidence(workspace).approve(findings, channel);
  const next = decision === "abandon" ? "" : ` ${name} is still open: submit it when it is ready.`;
  return { ...replyOf(after), outcome: "recorded", message: `Recorded: ${decision} (${channel}).${next}`, channel };
}

/** The person must see what they waive, so the gate's checks run first. */
async function inTheWay(setting: WorkflowSetting, workflow: Workflow): Promise<Waivable[] | { pending: string[] }> {
  const project = await detectChecks(setting.workspace.files);
  const mayRun = ({ source }: { source?: string | undefined }): boolean =>
    source !== "agent" || !setting.projectChecksOnly;
  const atBaseline = await baselineResults(setting.workspace, workflow, project);
  const facts = await observe(setting, workflow, {
    project,
    checks: checksAtGate(workflow, project).filter(mayRun),
    paths: [],
  });
  return "pending" in facts ? facts : waivables(workflow, facts, atBaseline);
}

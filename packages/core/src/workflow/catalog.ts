import { openEvidence } from "../evidence/index.js";
import { cutText, openStore, Refusal, type Workspace } from "../kernel/index.js";
import { type WorkflowCommand, workflowMachine } from "./rules/machine.js";
import { isOpen, lastRedBaseline, statusOf, type Workflow } from "./rules/state.js";
import { listed } from "./words.js";

const STREAMS = "workflow";
const ID = /^wf-[a-z0-9]{1,40}$/;
const TITLE_CHARS = 80;

/** Ids sort by the time of their start. */
export function newWorkflowId(now: Date): string {
  return `wf-${now.getTime().toString(36).padStart(9, "0")}${crypto.randomUUID().slice(0, 4)}`;
}

function read({ local }: Workspace, id: string): Promise<Workflow | undefined> {
  return openStore(local.log, workflowMachine).read(`${STREAMS}/${id}`);
}

export async function execute({ local }: Workspace, id: string, command: WorkflowCommand): Promise<Workflow> {
  const { state } = await openStore(local.log, workflowMachine).execute(`${STREAMS}/${id}`, command);
  return state as Workflow;
}

async function idsNewestFirst({ local }: Workspace): Promise<string[]> {
  return (await local.log.list(STREAMS)).toReversed();
}

/** For overviews, which one damaged workflow must not take down. Naming it gives its refusal. */
export async function readableWorkflows(workspace: Workspace): Promise<Workflow[]> {
  const reads = await Promise.allSettled((await idsNewestFirst(workspace)).map((id) => read(workspace, id)));
  return reads.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : []));
}

/** The latest open workflow, or else the latest of all. */
export async function latestWorkflow(workspace: Workspace): Promise<Workflow | undefined> {
  let latest: Workflow | undefined;
  for (const id of await idsNewestFirst(workspace)) {
    const workflow = await read(workspace, id);
    if (workflow && isOpen(workflow)) return workflow;
    latest ??= workflow;
  }
  return latest;
}

export async function findWorkflow(workspace: Workspace, id: string | undefined): Promise<Workflow> {
  const wanted = id?.trim().toLowerCase();
  const found = wanted ? ID.test(wanted) && (await read(workspace, wanted)) : await latestWorkflow(workspace);
  if (found) return found;
  const open = (await readableWorkflows(workspace)).filter(isOpen).map(titleOf);
  throw new Refusal(
    wanted ? "workflow-not-found" : "no-workflow",
    `There is no workflow ${wanted ? `${cutText(wanted, TITLE_CHARS)} ` : ""}in ${workspace.files.root}.`,
    open.length > 0
      ? `Leave workflowId out, or name an open one: ${listed(open)}.`
      : "Start one with refactor_workflow, create_feature_workflow, test_workflow, tdd_workflow or build_custom_workflow. If it is in another project, pass root.",
  );
}

export function titleOf(workflow: Workflow): string {
  return `${workflow.plan.id} (${cutText(workflow.plan.task.replace(/\s+/g, " "), TITLE_CHARS)})`;
}

export interface PrunedWorkflow {
  workflowId: string;
  line: string;
}

/** Removes the stored state of workflows that ended before a time. Their artifacts stay. */
export async function pruneWorkflows(
  workspace: Workspace,
  { before, dryRun }: { before: number; dryRun: boolean },
): Promise<PrunedWorkflow[]> {
  const endedAt = ({ finished, decisions }: Workflow): number => Date.parse((finished ?? decisions.at(-1))?.at ?? "");
  const old = (await readableWorkflows(workspace)).filter((each) => !isOpen(each) && endedAt(each) <= before);
  for (const workflow of dryRun ? [] : old) {
    const baselines = [workflow.plan.baseline.id, lastRedBaseline(workflow)].filter((id) => id !== undefined);
    for (const id of baselines) await openEvidence(workspace).discard(id);
    await workspace.local.log.remove(`${STREAMS}/${workflow.plan.id}`);
  }
  return old.map((workflow) => ({ workflowId: workflow.plan.id, line: `${titleOf(workflow)}: ${statusOf(workflow)}` }));
}

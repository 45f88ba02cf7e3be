import { openEvidence } from "../evidence/index.js";
import { cutText, openStore, Refusal, type Workspace } from "../kernel/index.js";
import { unlessRefused } from "../project/folder.js";
import { type WorkflowCommand, workflowMachine } from "./rules/machine.js";
import { isOpen, lastRedBaseline, statusOf, type Workflow } from "./rules/state.js";
import { listed } from "./words.js";

const STREAMS = "workflow";
// An empty file for each workflow that has ended, so that finding the open ones need not read them all.
const ENDED = "workflow-ended";
const ID = /^wf-[a-z0-9]{1,40}$/;
const TITLE_CHARS = 80;

/** Ids sort by the time of their start. */
export function newWorkflowId(now: Date): string {
  return `wf-${now.getTime().toString(36).padStart(9, "0")}${crypto.randomUUID().slice(0, 4)}`;
}

function read({ local }: Workspace, id: string): Promise<Workflow | undefined> {
  return openStore(local.log, workflowMachine).read(`${STREAMS}/${id}`);
}

async function markIfEnded({ local }: Workspace, workflow: Workflow): Promise<void> {
  // The mark only saves time, so failing to write it must not fail the call.
  if (!isOpen(workflow)) await unlessRefused(local.files.write(`${ENDED}/${workflow.plan.id}`, ""), "unchanged");
}

export async function execute(workspace: Workspace, id: string, command: WorkflowCommand): Promise<Workflow> {
  const { state } = await openStore(workspace.local.log, workflowMachine).execute(`${STREAMS}/${id}`, command);
  await markIfEnded(workspace, state as Workflow);
  return state as Workflow;
}

async function idsNewestFirst({ local }: Workspace): Promise<string[]> {
  return (await local.log.list(STREAMS)).toReversed();
}

async function unmarkedIds(workspace: Workspace): Promise<string[]> {
  const ended = new Set((await workspace.local.files.list(ENDED)).map(({ name }) => name));
  return (await idsNewestFirst(workspace)).filter((id) => !ended.has(id));
}

async function readable(workspace: Workspace, ids: readonly string[]): Promise<Workflow[]> {
  const reads = await Promise.allSettled(ids.map((id) => read(workspace, id)));
  return reads.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : []));
}

/** Newest first. Refuses when one is damaged, since that one may be open. */
export async function openWorkflows(workspace: Workspace): Promise<Workflow[]> {
  const workflows = await Promise.all((await unmarkedIds(workspace)).map((id) => read(workspace, id)));
  return workflows.filter((workflow) => workflow !== undefined).filter(isOpen);
}

/** For overviews, which one damaged workflow must not take down. Naming it gives its refusal. */
export async function readableOpenWorkflows(workspace: Workspace): Promise<Workflow[]> {
  return (await readable(workspace, await unmarkedIds(workspace))).filter(isOpen);
}

/** Marks the workflows that ended under a release which wrote no marks. */
export async function markEndedWorkflows(workspace: Workspace): Promise<void> {
  for (const workflow of await readable(workspace, await unmarkedIds(workspace)))
    await markIfEnded(workspace, workflow);
}

/** The latest open workflow, or else the latest of all. */
export async function latestWorkflow(workspace: Workspace): Promise<Workflow | undefined> {
  for (const id of await unmarkedIds(workspace)) {
    const workflow = await read(workspace, id);
    if (workflow && isOpen(workflow)) return workflow;
  }
  const [latest] = await idsNewestFirst(workspace);
  return latest === undefined ? undefined : read(workspace, latest);
}

export async function findWorkflow(workspace: Workspace, id: string | undefined): Promise<Workflow> {
  const wanted = id?.trim().toLowerCase();
  const found = wanted ? ID.test(wanted) && (await read(workspace, wanted)) : await latestWorkflow(workspace);
  if (found) return found;
  const open = (await readableOpenWorkflows(workspace)).map(titleOf);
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
  const all = await readable(workspace, await idsNewestFirst(workspace));
  const old = all.filter((each) => !isOpen(each) && endedAt(each) <= before);
  for (const workflow of dryRun ? [] : old) {
    const ownBaseline = workflow.plan.spec ? undefined : workflow.plan.baseline.id;
    const baselines = [ownBaseline, lastRedBaseline(workflow)].filter((id) => id !== undefined);
    for (const id of baselines) await openEvidence(workspace).discard(id);
    await workspace.local.log.remove(`${STREAMS}/${workflow.plan.id}`);
    await workspace.local.files.remove(`${ENDED}/${workflow.plan.id}`);
  }
  return old.map((workflow) => ({ workflowId: workflow.plan.id, line: `${titleOf(workflow)}: ${statusOf(workflow)}` }));
}

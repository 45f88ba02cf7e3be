// Which piece of work a question is about. Pieces that overlap are joined, so that each of them gets the same answer.

import { branchLeftBehind } from "../evidence/baseline/home-branch.js";
import { branchPoint, mergeBaseWith } from "../evidence/baseline/merge-base.js";
import { Refusal, type Workspace } from "../kernel/index.js";
import { inOrder } from "./latest-ready.js";
import type { Work, WorkSource, WorkStart } from "./work.js";

export interface WorkQuery {
  sources?: readonly WorkSource[] | undefined;
  /** Judge every commit since HEAD left this ref, in place of the open work. */
  base?: string | undefined;
  request?: string | undefined;
}

/** Oldest first. */
export async function openWork(workspace: Workspace, sources: readonly WorkSource[] = []): Promise<Work[]> {
  const pieces = await Promise.all(sources.map((source) => source(workspace)));
  return inOrder(workspace, pieces.flat());
}

/** The branch that holds the work, when that is not the one checked out. */
export async function otherBranchOf(workspace: Workspace, { start }: Work): Promise<string | undefined> {
  return start.type === "baseline" ? branchLeftBehind(workspace, start.id) : undefined;
}

async function onThisBranch(workspace: Workspace, pieces: readonly Work[]): Promise<Work[]> {
  const branches = await Promise.all(pieces.map((work) => otherBranchOf(workspace, work)));
  return pieces.filter((_, at) => branches[at] === undefined);
}

/** Work that was over before other work began does not govern it. */
function mayGovern(parent: Work, child: Pick<Work, "kind" | "startedAt">): boolean {
  const wasReady = parent.readyAt !== undefined && parent.readyAt < child.startedAt;
  if (wasReady || parent.isOvertaken) return false;
  if (parent.kind === "spec") return !parent.closedUnfinished;
  return parent.kind === "workflow" && child.kind === "task";
}

/** A workflow runs under a spec, and a task under either. */
function parentOf(child: Work, open: readonly Work[]): Work | undefined {
  if (child.kind !== "workflow" && child.kind !== "task") return undefined;
  const named = open.find(({ kind, id }) => kind === "spec" && id === child.parentId);
  return named ?? open.findLast((parent) => mayGovern(parent, child));
}

function leadOf(work: Work, open: readonly Work[]): Work {
  const parent = parentOf(work, open);
  return parent ? leadOf(parent, open) : work;
}

/** The piece that leads this one, with all that the pieces under it add. */
export function joinWork(focus: Work, open: readonly Work[]): Work {
  const isFocus = ({ kind, id }: Work): boolean => kind === focus.kind && id === focus.id;
  // The order decides who governs whom, so it must not depend on who asks.
  const all = open.some(isFocus) ? open.map((work) => (isFocus(work) ? focus : work)) : [...open, focus];
  const lead = leadOf(focus, all);
  const joined = all.filter((work) => work !== lead && leadOf(work, all) === lead);
  const parts = [lead, ...joined];
  return {
    ...lead,
    joined,
    strict: parts.some(({ strict }) => strict),
    checkpointId: parts.findLast(({ checkpointId }) => checkpointId)?.checkpointId,
    pause: parts.find(({ pause }) => pause)?.pause,
    formerApprovals: parts.flatMap(({ formerApprovals = [] }) => formerApprovals),
    next: joined.findLast(({ kind }) => kind === "workflow")?.next ?? lead.next,
  };
}

/** A machine's own piece, joined with the other open work on this branch. */
export async function withOpenWork(workspace: Workspace, focus: Work, sources?: readonly WorkSource[]): Promise<Work> {
  return joinWork(focus, await onThisBranch(workspace, await openWork(workspace, sources)));
}

/** One open piece on this branch, joined with the rest. */
export async function findOpenWork(
  workspace: Workspace,
  wanted: { kind: string; id?: string | undefined },
  sources?: readonly WorkSource[],
): Promise<Work | undefined> {
  const open = await onThisBranch(workspace, await openWork(workspace, sources));
  const work = open.find(({ kind, id }) => kind === wanted.kind && id === wanted.id);
  return work && joinWork(work, open);
}

/** The open work that a workflow or a task would run under, if it started now. */
export async function governingWork(
  workspace: Workspace,
  kind: "workflow" | "task",
  sources?: readonly WorkSource[],
): Promise<Work | undefined> {
  const open = await onThisBranch(workspace, await openWork(workspace, sources));
  const parent = open.findLast((work) => mayGovern(work, { kind, startedAt: new Date().toISOString() }));
  return parent && joinWork(parent, open);
}

/** The open work that speaks for the tree: the latest on this branch. Each baseline takes over what came before it. */
export async function currentWork(workspace: Workspace, sources?: readonly WorkSource[]): Promise<Work | undefined> {
  const open = await onThisBranch(workspace, await openWork(workspace, sources));
  const latest = open.findLast(({ isOvertaken }) => !isOvertaken);
  return latest && joinWork(latest, open);
}

/** Where the change since a ref begins. */
export async function startAt({ git, files }: Workspace, base: string): Promise<WorkStart> {
  if (!git) {
    throw new Refusal("no-baseline", `${files.root} is in no git repository.`, "Run it in a clone, or give no base.");
  }
  return { type: "commit", ...(await mergeBaseWith(git, base)), pinsChecks: true };
}

/** A change that nobody described: since `base`, or since the branch left the default one, or else since HEAD. */
export async function plainChange(workspace: Workspace, base?: string): Promise<Work> {
  const point = base === undefined && workspace.git ? await branchPoint(workspace.git) : undefined;
  const start: WorkStart =
    base === undefined ? { type: "commit", ref: "HEAD", ...point } : await startAt(workspace, base);
  return {
    kind: "change",
    id: "change",
    title: `The change since ${base ?? point?.ref ?? "HEAD"}`,
    startedAt: new Date().toISOString(),
    start,
    strict: false,
    needsChecks: false,
    next: "Deal with the findings, then run `plumbline verify`. Where a change is meant, the user can run `plumbline approve`.",
  };
}

/** The work that "is this change done?" is about. */
export async function chooseWork(workspace: Workspace, { sources, base, request }: WorkQuery = {}): Promise<Work> {
  const open = base === undefined ? await currentWork(workspace, sources) : undefined;
  const work = open ?? (await plainChange(workspace, base));
  return { ...work, request: request ?? work.request };
}

// A spec, or a standalone baseline, as a piece of work for the verdict.
import { readEnding } from "../evidence/baseline/endings.js";
import type { ApprovalChannel, Workspace } from "../kernel/index.js";
import { unlessRefused } from "../project/folder.js";
import { allowsEverything } from "../project/paths/index.js";
import { idOf } from "../verdict/apply-rules.js";
import { withOpenWork } from "../verdict/choose.js";
import type { Approval, Finding, Neighbour, Scope, Work } from "../verdict/index.js";
import { claimOfTests } from "./intent/test-claims.js";
import { isMatterOfTaste } from "./intent/vague-words.js";
import type { Amendments, WorkRecord } from "./ledger.js";
import { openSession, type Session } from "./session.js";
import { asApproved, isOpen, loadTask, saveSpec, type Task } from "./specs/load.js";
import { blockingQuestions, observationsOf, questionObservation } from "./specs/observations.js";
import { ownProtected } from "./specs/patterns.js";

const NO_AMENDMENTS: Amendments = { answers: [], ties: [], allowedFiles: [] };

/** Zero or less once the user must be asked. The first failure uses up no retry. */
export function retriesAfter({ spec, approved }: Task, failures: number): number {
  return Math.min(spec.policy.maxFixRetries, approved.policy.maxFixRetries) + 1 - failures;
}

/** The approved scope, and the spec file's if that is narrower. */
export function scopeOf(task: Task | undefined): Scope {
  const scopes = task ? [task.approved.changeScope, task.spec.changeScope] : [];
  const allowed = new Map(scopes.map(({ allowedFiles }) => [allowedFiles.join("\n"), allowedFiles]));
  return {
    allowed: task ? [...allowed.values()] : [[]],
    protectedPaths: ownProtected([...new Set(scopes.flatMap(({ protectedPaths }) => protectedPaths))]),
    alsoFlagged: scopes.flatMap(({ requiresApproval }) => (Array.isArray(requiresApproval) ? requiresApproval : [])),
  };
}

/** The first release kept approvals in this log, and named a check's waiver `failing <baseline> <label> <command>`. */
function formerApprovalsOf({ approvals, baseline }: WorkRecord): Approval[] {
  const prefix = `failing ${baseline.id} `;
  return approvals.flatMap(({ key, what, channel, at }): Approval[] => {
    if (!key.startsWith(prefix)) return [{ id: key, channel, at, shown: what }];
    // A label may hold spaces, so each possible end of it is tried.
    const words = key.slice(prefix.length).split(" ");
    const labels = words.map((_, count) => words.slice(0, count + 1).join(" "));
    return labels.map((check) => ({ id: key, channel, at, waiver: { check, startKey: baseline.id } }));
  });
}

/** The other specs whose work overlaps this one's in time. A spec with no bounds claims nothing. */
async function neighboursOf(session: Session, own: WorkRecord, records: readonly WorkRecord[]): Promise<Neighbour[]> {
  const began = own.baseline.takenAt;
  // A spec that was still open when later work was found ready, before this one began, has been left behind.
  const leftBehind = records.findLastIndex(({ settledAt }) => settledAt !== undefined && settledAt < began);
  const neighbours: Neighbour[] = [];
  for (const other of records.slice(leftBehind + 1)) {
    if (other.id === own.id || !other.spec || (own.strict && !other.strict)) continue;
    const allowedFiles = [...other.spec.changeScope.allowedFiles, ...other.amendments.allowedFiles];
    if (other.spec.changeScope.allowedFiles.length === 0 || allowsEverything(allowedFiles)) continue;
    const name = `spec ${other.id}`;
    if (other.settledAt) {
      neighbours.push({ name, left: new Map((await readEnding(session.workspace, other.baseline.id))?.files) });
    } else if (!other.closedAt) {
      neighbours.push({ name, allowedFiles, except: other.carried.map(({ file }) => file) });
    }
  }
  return neighbours;
}

/** Settled work has answered for all that came before it, so later baselines take over nothing from any of it. */
export async function finishBaselines(session: Session, id: string): Promise<void> {
  const records = await session.works();
  const settled = records
    .slice(0, records.findIndex((record) => record.id === id) + 1)
    .flatMap(({ baseline, replacedBaselines }) => [...replacedBaselines, baseline.id]);
  for (const open of await session.evidence.openBaselines()) {
    if (settled.includes(open.id)) await session.evidence.finish(open.id);
  }
}

/** Some approvals change the spec itself. */
async function applyApproval(session: Session, task: Task, findings: readonly Finding[], channel: ApprovalChannel) {
  const { id } = task.spec;
  const at = session.now();
  const allowedFiles = findings.flatMap(({ kind, file }) => (kind === "out-of-scope" && file ? file : []));
  const edit = findings.find(({ kind }) => kind === "spec-edited");
  const approvals = [
    ...(allowedFiles.length > 0
      ? [{ key: "scope", what: `Widen the scope to ${allowedFiles.join(", ")}`, channel, at }]
      : []),
    ...(edit ? [{ key: "spec", what: edit.message, channel, at }] : []),
  ];
  if (approvals.length > 0) {
    const amendments = { ...NO_AMENDMENTS, allowedFiles };
    await session.record({ type: "amended", id, amendments, approvals, spec: edit && task.spec });
    await saveSpec(session, (await loadTask(session, id)).spec);
  }
  if (channel !== "relayed" && findings.some(({ kind }) => kind === "closed-unfinished")) {
    await session.record({ type: "closed", id, settled: true, at });
    await finishBaselines(session, id);
  }
}

async function recordAnswer(session: Session, task: Task, findingId: string, answer: string): Promise<void> {
  const { id } = task.spec;
  const asked = blockingQuestions(task).filter(
    (each) => idOf("question-open", questionObservation(task, each)) === findingId,
  );
  const answers = asked.map((question) => ({ question, answer, isFirstHand: true }));
  await session.record({ type: "amended", id, amendments: { ...NO_AMENDMENTS, answers }, approvals: [] });
  await saveSpec(session, (await loadTask(session, id)).spec);
}

/** What the server's own record says, for a spec or a standalone baseline. */
function recordedPart(session: Session, record: WorkRecord): Work {
  const { id, baseline } = record;
  return {
    kind: "baseline",
    id,
    title: "A standalone baseline",
    startedAt: baseline.takenAt,
    readyAt: record.settledAt,
    start: { type: "baseline", id: baseline.id, fingerprint: baseline.fingerprint },
    strict: record.strict,
    commandsAtStart: record.checkCommands,
    needsChecks: false,
    carried: record.carried,
    formerApprovals: formerApprovalsOf(record),
    next: "Call review_implementation { runChecks: true } and deal with what it says.",
    async onReady(at) {
      await session.record({ type: "reviewed", id, ready: true, at });
      await finishBaselines(session, id);
    },
  };
}

function nextStep({ spec, work }: Task): string {
  if (work?.closedAt)
    return "Tell the user that the work is unfinished. They can confirm that with `plumbline approve`.";
  return `Call review_implementation { specId: "${spec.id}", runChecks: true } and deal with what it says. If the user has finished with this task, call update_task_spec { close: true }.`;
}

/** A spec from elsewhere has no record, and is held against HEAD. */
async function specPiece(session: Session, task: Task): Promise<Work> {
  const { spec, approved, work: record } = task;
  const unrecorded = { startedAt: spec.createdAt, start: { type: "commit", ref: "HEAD" }, strict: false } as const;
  return {
    ...(record ? recordedPart(session, record) : unrecorded),
    kind: "spec",
    id: spec.id,
    title: spec.title,
    request: spec.request,
    closedUnfinished: !!record?.closedAt && !record.settledAt,
    scope: scopeOf(task),
    criteria: spec.acceptanceCriteria.map((each) => ({
      ...each,
      isMatterOfTaste: isMatterOfTaste(each.text),
      claimOfTests: claimOfTests(each.text),
    })),
    commands: [...approved.verification.commands, ...spec.verification.commands],
    needsChecks: true,
    needsChange: true,
    retriesLeft: retriesAfter(task, record?.failures ?? 0),
    neighbours: record && (await neighboursOf(session, record, await session.works())),
    observations: observationsOf(task),
    next: nextStep(task),
    onApproved: (findings, channel) => applyApproval(session, task, findings, channel),
    answer: (findingId, answer) => recordAnswer(session, task, findingId, answer),
  };
}

/** A damaged spec file must not stop other work, and must not clear its own, so the approved spec stands in. */
export async function recordedPiece(session: Session, record: WorkRecord): Promise<Work> {
  if (!record.spec) return recordedPart(session, record);
  return specPiece(session, await unlessRefused(loadTask(session, record.id), asApproved(record, record.spec)));
}

/** The spec with the open workflows and tasks that run under it. */
export async function joinedPiece(session: Session, task: Task): Promise<Work> {
  return withOpenWork(session.workspace, await specPiece(session, task), session.sources);
}

/** The specs that are open or were closed unfinished, and a standalone baseline if it is the latest work. */
export async function specWork(workspace: Workspace): Promise<Work[]> {
  const session = openSession(workspace, {});
  const records = await session.works();
  const lastSettled = records.findLastIndex(({ settledAt }) => settledAt);
  const pieces: Work[] = [];
  for (const [at, record] of records.entries()) {
    const isLatest = at === records.length - 1;
    const isOver = record.settledAt ? !isLatest || !!record.closedAt || !record.spec : !isLatest && !record.spec;
    if (isOver) continue;
    // The latest spec speaks for the tree, so a fault in its file is an error.
    const task = isLatest && record.spec && !record.closedAt ? await loadTask(session, record.id) : undefined;
    if (task && !isOpen(task)) continue;
    const piece = task ? await specPiece(session, task) : await recordedPiece(session, record);
    pieces.push({ ...piece, isOvertaken: at < lastSettled });
  }
  return pieces;
}

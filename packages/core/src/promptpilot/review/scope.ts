import type { Change, IntegrityFinding } from "../../evidence/index.js";
import { takeWithin } from "../../kernel/index.js";
import { allowsEverything } from "../../project/paths/index.js";
import { assessWhatIf } from "../../verdict/assess.js";
import {
  type Assessment,
  assess,
  type FileSummary,
  type Finding,
  plainChange,
  type Work,
} from "../../verdict/index.js";
import { isSafeToUndo } from "../../verdict/rules/git-state.js";
import type { Session } from "../session.js";
import { findWork } from "../specs/load.js";
import { ownProtected, relativeToRoot } from "../specs/patterns.js";
import { joinedPiece, recordedPiece, scopeOf } from "../work.js";

const NEXT = {
  "within-scope": "Call verify_implementation.",
  "needs-approval":
    "Undo what is flagged, or show it to the user and record their decision with update_task_spec { approve }.",
  "scope-violation":
    "Undo the violations (restore_baseline puts files back). If the task needs a file that is out of scope, ask the user, then call update_task_spec { allowFiles }.",
};

const NEXT_IF_UNCLEAR =
  "Some changes may be someone else's work, so leave them as they are. Follow each finding's fix, and record what the user decides with update_task_spec { approve }.";

export interface ScopeRequest {
  specId?: string;
  allowedFiles?: string[];
  protectedPaths?: string[];
  files?: { path: string; status: string }[];
}

export interface ScopeReport {
  verdict: "within-scope" | "needs-approval" | "scope-violation";
  summary: string;
  /** Each changed file, the worst first. */
  findings: FileSummary[];
  integrity: IntegrityFinding[];
  baselineFilesTouched: string[];
  baselineFilesPreserved: string[];
  notices: string[];
}

export interface ScopeReply extends ScopeReport {
  specId?: string;
  /** The verdict's findings on scope and tests. */
  openFindings: Finding[];
  whatIf: boolean;
  next: string;
}

type Assessed = Pick<Assessment, "scope" | "findings"> & Partial<Assessment>;

/** The weakenings in their released shape: the open ones, then the approved. */
function integrityOf({ facts, findings, approved = [] }: Assessed): IntegrityFinding[] {
  const weakenings = (facts?.weakenings ?? []).map(({ sinceCheckpoint: _, ...weakening }) => weakening);
  const open = new Set(findings.filter(({ level }) => level !== "notice").map(({ id }) => id));
  const channels = new Map(approved.map(({ id, channel }) => [id, channel]));
  const settled = weakenings.flatMap((weakening) => {
    const channel = channels.get(weakening.id);
    return channel && channel !== "flag" ? { ...weakening, approved: channel } : [];
  });
  return [...weakenings.filter(({ id }) => open.has(id)), ...settled];
}

/** Lists are cut to fit `maxChars`; the verdict and the summary count everything. */
export function scopeReport(assessed: Assessed, maxChars: number): ScopeReport {
  const { scope, changes } = assessed;
  const earlier = (preserved: boolean): string[] =>
    (changes?.earlierEdits ?? []).filter(({ fate }) => (fate === "preserved") === preserved).map(({ path }) => path);
  const notices = takeWithin(changes?.notices ?? [], maxChars * 0.05);
  const within = <Item>(name: string, items: Item[], share: number): Item[] => {
    const kept = takeWithin(items, maxChars * share);
    if (kept.length < items.length) notices.push(`${name} shows ${kept.length} of ${items.length}.`);
    return kept;
  };
  return {
    verdict: scope.verdict,
    summary: scope.summary,
    findings: within("findings", scope.files, 0.6),
    integrity: within("integrity", integrityOf(assessed), 0.2),
    baselineFilesTouched: within("baselineFilesTouched", earlier(false), 0.07),
    baselineFilesPreserved: within("baselineFilesPreserved", earlier(true), 0.07),
    notices,
  };
}

/** Takes git's letters too. */
function whatIfStatus(status: string): Change["status"] {
  if (/^(d|remov)/i.test(status)) return "deleted";
  return /^(a|\?|new|untracked|creat|cop)/i.test(status) ? "added" : "modified";
}

function nextStep({ scope, findings }: Assessed): string {
  const unfinished = findings.find(({ kind }) => kind === "merge-unfinished");
  if (unfinished) return `${unfinished.message} ${unfinished.fix} Then call check_change_scope again.`;
  return isSafeToUndo(findings) ? NEXT[scope.verdict] : NEXT_IF_UNCLEAR;
}

export async function checkScope(session: Session, request: ScopeRequest): Promise<ScopeReply> {
  const { workspace } = session;
  const { task, work: record } = await findWork(session, request.specId);
  const relative = (path: string): string => relativeToRoot(session.files.root, path);
  const own = scopeOf(task);
  const scope = {
    ...own,
    allowed: request.allowedFiles?.length ? [request.allowedFiles.map(relative)] : own.allowed,
    protectedPaths: [...own.protectedPaths, ...ownProtected((request.protectedPaths ?? []).map(relative))],
  };
  const files = request.files?.length
    ? request.files.map(({ path, status }) => ({ path: relative(path), status: whatIfStatus(status), hash: "" }))
    : undefined;

  async function pieceOfWork(): Promise<Work> {
    if (task) return joinedPiece(session, task);
    if (record) return recordedPiece(session, record);
    return { ...(await plainChange(workspace)), start: { type: "commit", ref: "HEAD" } };
  }
  const work = { ...(await pieceOfWork()), scope, needsChange: false };
  const assessed = files ? await assessWhatIf(workspace, work, files) : await assess(workspace, work, { checks: [] });
  const report = scopeReport(assessed, 21_000);

  const otherScope = task !== undefined && scope.allowed !== own.allowed;
  const notices = [
    files && "This is a what-if, judged by paths alone. It is no evidence: the review reads the working tree.",
    otherScope && "allowedFiles stands in for the spec's scope in this answer only. The review uses the spec's.",
    !files &&
      !record &&
      "There is no baseline, so the tree was held against HEAD: the user's own edits count as changes, and commits and ignored files do not. Call record_baseline before editing.",
    scope.allowed.every(allowsEverything) && "The scope allows every file.",
    ...assessed.findings.filter(({ kind }) => kind === "other-branch").map(({ message }) => message),
  ].filter((notice) => typeof notice === "string");
  return {
    specId: task?.spec.id,
    ...report,
    openFindings: takeWithin(
      assessed.findings.filter(({ kind, area }) => area !== "checks" && kind !== "nothing-changed"),
      6_000,
    ),
    notices: [...notices, ...report.notices],
    whatIf: files !== undefined || otherScope,
    next: files ? "After editing, call check_change_scope without files." : nextStep(assessed),
  };
}

import type { Change, IntegrityFinding } from "../../evidence/index.js";
import { takeWithin } from "../../kernel/index.js";
import type { Session } from "../session.js";
import { findWork } from "../specs/load.js";
import { type Assessment, assess, boundsOf } from "./assess.js";
import { type Finding, judgeChanges } from "./judge.js";
import { allowsEverything, relativeToRoot } from "./patterns.js";

const SEVERITIES = ["violation", "warning", "ok"] as const;
const NEXT = {
  "within-scope": "Call verify_implementation.",
  "needs-approval":
    "Undo what is flagged, or show it to the user and record their decision with update_task_spec { approve }.",
  "scope-violation":
    "Undo the violations (restore_baseline puts files back). If the task needs a file that is out of scope, ask the user, then call update_task_spec { allowFiles }.",
};

export interface ScopeRequest {
  specId?: string;
  allowedFiles?: string[];
  protectedPaths?: string[];
  files?: { path: string; status: string }[];
}

export interface ScopeReport {
  verdict: keyof typeof NEXT;
  summary: string;
  /** The worst first. */
  findings: Finding[];
  integrity: IntegrityFinding[];
  baselineFilesTouched: string[];
  baselineFilesPreserved: string[];
  notices: string[];
}

/** Lists are cut to fit `maxChars`; the verdict and the summary count everything. */
export function scopeReport(
  { judged, integrity, changes }: Pick<Assessment, "judged" | "integrity"> & Partial<Assessment>,
  maxChars: number,
): ScopeReport {
  const [violations = [], warnings = [], fine = []] = SEVERITIES.map((level) =>
    judged.map(({ finding }) => finding).filter(({ severity }) => severity === level),
  );
  const open = integrity.filter(({ approved }) => !approved);
  const earlier = (preserved: boolean): string[] =>
    (changes?.earlierEdits ?? []).filter(({ fate }) => (fate === "preserved") === preserved).map(({ path }) => path);
  const notices = takeWithin(changes?.notices ?? [], maxChars * 0.05);
  const within = <Item>(name: string, items: Item[], share: number): Item[] => {
    const kept = takeWithin(items, maxChars * share);
    if (kept.length < items.length) notices.push(`${name} shows ${kept.length} of ${items.length}.`);
    return kept;
  };
  return {
    verdict:
      violations.length > 0 ? "scope-violation" : warnings.length + open.length > 0 ? "needs-approval" : "within-scope",
    summary: `Files: ${fine.length} in scope, ${warnings.length} awaiting approval, ${violations.length} in violation. Open test-integrity findings: ${open.length}.`,
    findings: within("findings", [...violations, ...warnings, ...fine], 0.6),
    integrity: within("integrity", [...open, ...integrity.filter(({ approved }) => approved)], 0.2),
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

export async function checkScope(
  session: Session,
  request: ScopeRequest,
): Promise<ScopeReport & { specId?: string; whatIf: boolean; next: string }> {
  const { task, work } = await findWork(session, request.specId);
  const relative = (path: string): string => relativeToRoot(session.files.root, path);
  const own = boundsOf(task, work);
  const bounds = {
    ...own,
    allowed: request.allowedFiles?.length ? [request.allowedFiles.map(relative)] : own.allowed,
    protectedPaths: [...own.protectedPaths, ...(request.protectedPaths ?? []).map(relative)],
  };
  const files = request.files?.length
    ? request.files.map(({ path, status }) => ({ path: relative(path), status: whatIfStatus(status), hash: "" }))
    : undefined;
  const assessed = files
    ? { judged: await judgeChanges(session.files, { files }, bounds), integrity: [] }
    : await assess(session, task, work, bounds);
  const report = scopeReport(assessed, 26_000);

  const otherScope = task !== undefined && bounds.allowed !== own.allowed;
  const notices = [
    files && "This is a what-if, judged by paths alone. It is no evidence: the review reads the working tree.",
    otherScope && "allowedFiles stands in for the spec's scope in this answer only. The review uses the spec's.",
    !files &&
      !work &&
      "There is no baseline, so the tree was held against HEAD: the user's own edits count as changes, and commits and ignored files do not. Call record_baseline before editing.",
    bounds.allowed.every(allowsEverything) && "The scope allows every file.",
  ].filter((notice) => typeof notice === "string");
  return {
    specId: task?.spec.id,
    ...report,
    notices: [...notices, ...report.notices],
    whatIf: files !== undefined || otherScope,
    next: files ? "After editing, call check_change_scope without files." : NEXT[report.verdict],
  };
}

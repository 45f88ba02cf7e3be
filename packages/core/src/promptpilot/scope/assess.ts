import type { Changes, IntegrityFinding } from "../../evidence/index.js";
import { sha256 } from "../../kernel/index.js";
import type { Work } from "../ledger.js";
import type { Session } from "../session.js";
import { specPath, type Task } from "../specs/load.js";
import { loosenings } from "../specs/loosened.js";
import { judgeCarried } from "./carried.js";
import { type Bounds, type Judged, judgeChanges } from "./judge.js";
import { ownProtected } from "./patterns.js";

/** Everything that the working tree says about a piece of work, short of its checks. */
export interface Assessment {
  changes: Changes;
  /** The agent's changes under this baseline. */
  changed: Changes["files"];
  judged: Judged[];
  integrity: IntegrityFinding[];
}

export function boundsOf(task: Task | undefined, work: Work | undefined): Bounds {
  const scopes = task ? [task.approved.changeScope, task.spec.changeScope] : [];
  const allowed = new Map(scopes.map(({ allowedFiles }) => [allowedFiles.join("\n"), allowedFiles]));
  return {
    allowed: task ? [...allowed.values()] : [[]],
    protectedPaths: [...new Set(scopes.flatMap(({ protectedPaths }) => protectedPaths))],
    alsoFlagged: scopes.flatMap(({ requiresApproval }) => (Array.isArray(requiresApproval) ? requiresApproval : [])),
    approvals: work?.approvals ?? [],
  };
}

function judgeSpecFile({ spec, approved }: Task): Judged[] {
  const edits = loosenings(approved, spec).join("; ");
  if (!edits) return [];
  const reason = `The spec file was edited by hand: it ${edits}. The spec as approved holds until the user approves the edit.`;
  const file = specPath(spec.id);
  return [
    {
      key: sha256(edits).slice(0, 16),
      finding: {
        file,
        status: "modified",
        inScope: false,
        matchedBy: null,
        categories: ["other"],
        severity: "warning",
        reason,
      },
    },
  ];
}

/** Any cargo command writes the lock file if there is none. While no manifest changes, that is nobody's edit. */
function withoutFirstCargoLock(files: Changes["files"]): Changes["files"] {
  if (files.some(({ path }) => /(^|\/)Cargo\.toml$/.test(path))) return files;
  return files.filter(({ path, status }) => status !== "added" || !/(^|\/)Cargo\.lock$/.test(path));
}

/** Without work there is no baseline, and the tree is held against HEAD. */
export async function assess(
  session: Session,
  task: Task | undefined,
  work: Work | undefined,
  bounds = boundsOf(task, work),
): Promise<Assessment> {
  const changes = await session.evidence.changes(work?.baseline.id, {
    protectedPaths: ownProtected(bounds.protectedPaths),
  });
  const [integrity, carried] = await Promise.all([changes.integrity(), work && judgeCarried(session, work)]);
  const counts = ({ path }: { path: string }): boolean => !carried?.undone.has(path);
  const changed = withoutFirstCargoLock(changes.files.filter(counts));
  const earlierEdits = changes.earlierEdits.filter(counts);
  const own = await judgeChanges(
    session.files,
    { files: changed, earlierEdits, integrity, texts: (path) => changes.texts(path) },
    bounds,
  );
  return {
    changes,
    changed,
    integrity,
    judged: [...own, ...(carried?.open ?? []), ...(task ? judgeSpecFile(task) : [])],
  };
}

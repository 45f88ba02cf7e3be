import { readEnding } from "../../evidence/baseline/endings.js";
import { assess, type CarriedFinding, type FindingKind, isObstacle } from "../../verdict/index.js";
import { FLAGGED_CATEGORIES } from "../../verdict/scope/categories.js";
import type { WorkRecord } from "../ledger.js";
import type { Session } from "../session.js";
import { recordedPiece, scopeOf } from "../work.js";

const PROBLEMS: Partial<Record<FindingKind, CarriedFinding["problem"]>> = {
  ...Object.fromEntries(FLAGGED_CATEGORIES.map((category) => [category, "flagged"])),
  "approval-asked": "flagged",
  "left-unapproved": "flagged",
  "out-of-scope": "out-of-scope",
  "unclear-origin": "out-of-scope",
  "protected-file": "protected",
  "work-lost": "lost",
};

export function ownerOf({ id, spec }: Pick<WorkRecord, "id" | "spec">): string {
  return spec ? `spec ${id}` : "a standalone baseline";
}

/** What a new baseline would hide of this work. Once it was closed, only the files that it had changed by then count. */
export async function findingsToCarry(session: Session, record: WorkRecord): Promise<CarriedFinding[]> {
  const piece = await recordedPiece(session, record);
  const { findings } = await assess(
    session.workspace,
    { ...piece, scope: piece.scope ?? scopeOf(undefined) },
    { checks: [] },
  );
  const ending = record.closedAt ? await readEnding(session.workspace, record.baseline.id) : undefined;
  const changed = ending && new Map(ending.files);

  const carried = new Map<string, CarriedFinding>();
  for (const { id, kind, rejectedKind, file } of findings.filter(isObstacle)) {
    const problem = PROBLEMS[rejectedKind ?? kind];
    // With no spec there is no one to approve a flagged change, and nothing that it was flagged against.
    if (!file || !problem || carried.has(file) || (problem === "flagged" && !record.spec)) continue;
    const older = record.carried.find((each) => each.file === file);
    if (older) carried.set(file, older);
    else if (changed?.has(file) ?? true) {
      carried.set(file, { file, problem, findingId: id, baselineId: record.baseline.id, from: ownerOf(record) });
    }
  }
  return [...carried.values()];
}

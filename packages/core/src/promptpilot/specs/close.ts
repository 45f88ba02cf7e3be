import type { ApprovalChannel } from "../../kernel/index.js";
import { recordReady, recordUnfinished } from "../../verdict/ending.js";
import { type Assessment, type Finding, isObstacle } from "../../verdict/index.js";
import type { WorkRecord } from "../ledger.js";
import type { Session } from "../session.js";
import { finishBaselines } from "../work.js";

/** Whether closing leaves nothing for a person to look at. Ready work stays so until something is known against it. */
export function isFinished({ findings, changedFiles, facts }: Assessment, record: WorkRecord): boolean {
  if (facts.otherBranch) return record.settledAt !== undefined;
  if (changedFiles.length + facts.carried.length + facts.weakenings.length === 0) return true;
  const counts = (finding: Finding): boolean => isObstacle(finding) && finding.kind !== "closed-unfinished";
  // The user's own edits after the review are outside the scope, and make the checks stale.
  const isKnownFault = ({ area, kind }: Finding): boolean => area === "tests" || kind === "check-failed";
  return !findings.filter(counts).some((finding) => !record.settledAt || isKnownFault(finding));
}

/** Unfinished work that no person closed stays in view, until one confirms it. */
export async function closeSpec(
  session: Session,
  record: WorkRecord,
  assessment: Assessment | undefined,
  channel: ApprovalChannel | undefined,
): Promise<{ isSettled: boolean }> {
  const { id } = record;
  const at = session.now();
  const isFirstHand = channel !== undefined && channel !== "relayed";
  const isSettled = isFirstHand || (assessment ? isFinished(assessment, record) : record.settledAt !== undefined);
  if (assessment && !isSettled) await recordUnfinished(session.workspace, assessment, at);
  if (assessment && isSettled && !record.settledAt) await recordReady(session.workspace, assessment, at);
  if (!isSettled) await session.record({ type: "reviewed", id, ready: false, at });
  await session.record({ type: "closed", id, settled: isSettled, at });
  if (isSettled) await finishBaselines(session, id);
  return { isSettled };
}

// The end of a piece of work. What it leaves open is carried to later work, and nothing else is.

import { type Ending, readEnding, removeEnding, writeEnding } from "../evidence/baseline/endings.js";
import { finishBaseline, reopenBaseline } from "../evidence/baseline/records.js";
import { spotOf } from "../evidence/integrity/finding.js";
import type { Workspace } from "../kernel/index.js";
import { isCheckFailure } from "./apply-rules.js";
import { recordApprovals } from "./approvals.js";
import type { Assessment } from "./assess.js";
import { noteReady } from "./latest-ready.js";
import { shareVerified } from "./verified.js";

async function writeEndingOf(
  workspace: Workspace,
  id: string,
  { facts }: Assessment,
  ending: Pick<Ending, "at" | "outcome">,
) {
  const own = facts.files.filter(({ owner }) => !owner);
  const files = own.map(({ path, hash }): [string, string] => [path, hash]);
  await writeEnding(workspace, id, { ...ending, files, spots: facts.weakenings.map(spotOf) });
}

/** The work was found ready, or a person accepted it as it is. */
export async function recordReady(workspace: Workspace, assessment: Assessment, at: string): Promise<void> {
  const { start } = assessment.work;
  if (start.type !== "baseline") return;
  // A waiver ends with its work. The tree that was accepted under it stays accepted.
  const waived = assessment.approved.filter(isCheckFailure).flatMap(({ id, channel, by, note }) => {
    return channel === "flag" ? [] : [{ id, channel, by, note, at }];
  });
  await recordApprovals(workspace, waived);
  await writeEndingOf(workspace, start.id, assessment, { at, outcome: "ready" });
  await shareVerified(workspace, assessment, at);
  await finishBaseline(workspace, start.id);
  await noteReady(workspace, assessment.work.startedAt);
  await assessment.work.onReady?.(at);
}

/** The work was given up. */
export async function recordUnfinished(workspace: Workspace, assessment: Assessment, at: string): Promise<void> {
  const { work, facts } = assessment;
  if (work.start.type !== "baseline") return;
  await writeEndingOf(workspace, work.start.id, assessment, { at, outcome: "unfinished" });
  await (facts.weakenings.length > 0 ? reopenBaseline : finishBaseline)(workspace, work.start.id);
}

/** Work that had been found ready no longer is. */
export async function recordResumed(workspace: Workspace, { work }: Assessment): Promise<void> {
  if (work.start.type !== "baseline" || (await readEnding(workspace, work.start.id))?.outcome !== "ready") return;
  await removeEnding(workspace, work.start.id);
  await reopenBaseline(workspace, work.start.id);
}

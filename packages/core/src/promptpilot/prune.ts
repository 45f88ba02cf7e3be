import { openWork } from "../verdict/choose.js";
import type { WorkRecord } from "./ledger.js";
import type { Session } from "./session.js";
import { isOpen, loadTask, specPath } from "./specs/load.js";

export interface PruneRequest {
  /** In ms since 1970. */
  before: number;
  dryRun: boolean;
}

/** Removes closed specs and superseded standalone baselines from before a time. A line for each. */
export async function prune(session: Session, { before, dryRun }: PruneRequest): Promise<string[]> {
  const works = await session.works();
  async function finishedAt(work: WorkRecord): Promise<string | undefined> {
    // The next work takes over the open findings of the latest one.
    if (work === works.at(-1) && !work.settledAt) return undefined;
    if (!work.spec) return work.baseline.takenAt;
    const task = await loadTask(session, work.id).catch(() => undefined);
    return task && !isOpen(task) ? (work.closedAt ?? work.settledAt) : undefined;
  }

  const old: WorkRecord[] = [];
  for (const work of works) if (Date.parse((await finishedAt(work)) ?? "") <= before) old.push(work);
  const carriedFrom = works.filter((work) => !old.includes(work)).flatMap(({ carried }) => carried);
  // A workflow that started under a spec has the spec's baseline.
  const others = await openWork(session.workspace, session.sources);
  const needed = new Set([
    ...carriedFrom.map(({ baselineId }) => baselineId),
    ...others.flatMap(({ start }) => (start.type === "baseline" ? start.id : [])),
  ]);
  const removable = old.filter(({ baseline }) => !needed.has(baseline.id));
  for (const { id, spec, baseline, replacedBaselines } of dryRun ? [] : removable) {
    if (spec) await session.files.remove(specPath(id));
    await session.record({ type: "pruned", id });
    for (const each of [baseline.id, ...replacedBaselines]) if (!needed.has(each)) await session.evidence.discard(each);
  }
  return removable.map(({ id, spec }) => (spec ? `spec ${id}: ${spec.title}` : `baseline ${id}`));
}

import type { Work } from "./ledger.js";
import type { Session } from "./session.js";
import { isOpen, loadTask, specPath } from "./specs/load.js";

/** Removes closed specs and superseded standalone baselines from before a time, in ms since 1970. A line for each. */
export async function prune(
  session: Session,
  { before, dryRun }: { before: number; dryRun: boolean },
): Promise<string[]> {
  const works = await session.works();
  async function finishedAt(work: Work): Promise<string | undefined> {
    // The next work takes over the open findings of the latest one.
    if (work === works.at(-1) && !work.settledAt) return undefined;
    if (!work.spec) return work.baseline.takenAt;
    const task = await loadTask(session, work.id).catch(() => undefined);
    return task && !isOpen(task) ? (work.closedAt ?? work.settledAt) : undefined;
  }

  const old: Work[] = [];
  for (const work of works) if (Date.parse((await finishedAt(work)) ?? "") <= before) old.push(work);
  const needed = new Set(
    works.filter((work) => !old.includes(work)).flatMap(({ carried }) => carried.map(({ baselineId }) => baselineId)),
  );
  const removable = old.filter(({ baseline }) => !needed.has(baseline.id));
  for (const { id, spec, baseline, replacedBaselines } of dryRun ? [] : removable) {
    if (spec) await session.files.remove(specPath(id));
    await session.record({ type: "pruned", id });
    for (const each of [baseline.id, ...replacedBaselines]) if (!needed.has(each)) await session.evidence.discard(each);
  }
  return removable.map(({ id, spec }) => (spec ? `spec ${id}: ${spec.title}` : `baseline ${id}`));
}

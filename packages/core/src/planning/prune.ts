import { counted } from "../kernel/counted.js";
import { type Log, openStore } from "../kernel/index.js";
import { DEFAULT_PLAN_LIMITS } from "./limits.js";
import { isStale, planMachine } from "./machine.js";
import { listPlans, streamOf } from "./plan-names.js";
import { excerpt } from "./views/text.js";

/** Removes the plans that have had no open work and no change since `before`, and gives a line for each. */
export async function prunePlans(log: Log, { before, dryRun }: { before: number; dryRun: boolean }): Promise<string[]> {
  const store = openStore(log, planMachine());
  const lines: string[] = [];
  for (const name of await listPlans(log)) {
    const stream = streamOf(name);
    const state = await store.read(stream);
    if (!isStale(state, before)) continue;
    if (!dryRun) {
      // Closing wins a position in the log, so no write can be acknowledged between this look and the removal.
      const close = { action: "close", idleSince: before, now: Date.now(), limits: DEFAULT_PLAN_LIMITS } as const;
      if ((await store.execute(stream, close)).events.length === 0) continue;
      await log.remove(stream);
    }
    lines.push(`${name}: ${excerpt(state.goal?.title ?? "no goal", 100)} (${counted(state.tasks.length, "task")})`);
  }
  return lines;
}

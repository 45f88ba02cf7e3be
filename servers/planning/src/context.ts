import type { Log } from "@plumbline/core/kernel";
import { openPlan, type Plan, type PlanOptions } from "@plumbline/core/planning";

/** All that the tools need. Any `Log` will do; without `checks`, tasks that name one are refused. */
export interface Context extends Pick<PlanOptions, "limits" | "checks"> {
  readonly log: Log;
}

export function planIn({ log, limits, checks }: Context, name: string | undefined): Plan {
  return openPlan(log, { name, limits, checks });
}

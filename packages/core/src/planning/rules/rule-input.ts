import type { PlanLimits } from "../limits.js";
import type { PlanAtTime } from "../task-status.js";

/** What a rule decides on, beside the request itself. */
export interface RuleInput extends PlanAtTime {
  /** The number that the change will have. */
  number: number;
  agent: string | undefined;
  limits: PlanLimits;
}

import type { PlanLimits } from "../limits.js";
import type { Moment } from "../standing.js";

/** What a rule decides on, beside the request itself. */
export interface Turn extends Moment {
  /** The number that the change will have. */
  number: number;
  agent: string | undefined;
  limits: PlanLimits;
}

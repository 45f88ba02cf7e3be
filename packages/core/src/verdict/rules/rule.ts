import type { Facts } from "../facts.js";
import type { Area, Level, Observation } from "../finding.js";

/** A pure function from facts to what was seen. */
export type Finder = (facts: Facts) => Observation[];

export interface Rule {
  area: Area;
  /** Unless the team's policy says otherwise. */
  level: Level;
  /** When it is reported, for the reference. */
  summary: string;
  /** Absent for a kind that a machine reports about its own work. */
  find?: Finder;
}

export const UNDO_OR_ASK = "Undo it, or have the user approve it.";

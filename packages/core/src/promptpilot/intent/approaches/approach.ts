import type { Level } from "../../specs/schema.js";

/** One way to go about a kind of work. `{file}` and `{styling}` are filled in from the project. */
export interface Approach {
  name: string;
  approach: string;
  pros: string[];
  cons: string[];
  risk: Level;
  effort: "small" | "medium" | "large";
  whenToChoose: string;
  /** The likeliest files; those and their callers; or all that fit the request. */
  reach: "target" | "callers" | "wide";
}

import type { ApprovalChannel } from "../kernel/index.js";
import type { FindingKind } from "./rules/table.js";

/** `block`: a person decides, or the change is undone. `fix`: the agent mends it. `notice`: worth a glance. */
export const LEVELS = ["block", "fix", "notice"] as const;
export type Level = (typeof LEVELS)[number];

export type Area = "checks" | "scope" | "tests" | "source" | "proof" | "feedback";

export type Verdict = "ready-for-human-review" | "needs-changes" | "blocked";
export const READY = "ready-for-human-review";

export interface Finding {
  /** The same for as long as the offending content is. An approval is bound to it. */
  id: string;
  kind: FindingKind;
  area: Area;
  level: Level;
  file?: string;
  line?: number;
  /** The text of that line. Never given for a secret file. */
  sourceLine?: string;
  /** The label of the check that it is about. */
  check?: string;
  /** What was seen. */
  message: string;
  /** What to do about it. */
  fix: string;
  /** False where no approval can settle it. */
  approvable?: false;
  /** False where undoing the change could destroy someone else's work. */
  undoable?: false;
  /** For `change-rejected`: the kind of the finding that a person rejected. It keeps that finding's id and area. */
  rejectedKind?: FindingKind;
}

export interface ApprovedFinding extends Finding {
  /** `flag`: with `plumbline verify --approved`, for that run only. */
  channel: ApprovalChannel | "flag";
  by: string;
  at?: string;
  note?: string;
}

/** What a rule saw. The table of rules and the team's policy make a finding of it. */
export interface Observation extends Omit<Finding, "id" | "kind" | "area" | "level"> {
  /** What tells this from another finding of its kind in the same file. The id is made from it. */
  content?: string;
  /** For findings that had ids before there was a verdict, so that their approvals hold. */
  id?: string;
  formerId?: string;
  /** An approval that was given in advance, for all findings like this. */
  consentId?: string | undefined;
  /** Makes it a notice, unless the policy sets a level for the kind. */
  isMild?: boolean;
  /** No policy can lower it. */
  isFixed?: boolean;
  /** An approval that an agent relayed does not settle it. */
  needsPerson?: boolean;
}

/** Whether a finding keeps the work from being ready. */
export function isObstacle({ level }: Pick<Finding, "level">): boolean {
  return level !== "notice";
}

/** A person's comment or rejection that the agent has yet to deal with. */
export function isFeedback({ kind }: Pick<Finding, "kind">): boolean {
  return kind === "comment" || kind === "change-rejected";
}

export function verdictOf(findings: readonly Pick<Finding, "level">[]): Verdict {
  if (findings.some(({ level }) => level === "block")) return "blocked";
  return findings.some(isObstacle) ? "needs-changes" : READY;
}

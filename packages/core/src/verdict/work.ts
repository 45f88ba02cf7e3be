// A spec, a workflow, a started task and a plain branch are each a piece of work. A machine describes its pieces in
// these terms, and decides nothing about "done" itself.
import type { ApprovalChannel, Workspace } from "../kernel/index.js";
import type { Approval } from "./approvals.js";
import type { Finding, Observation } from "./finding.js";
import type { FindingKind } from "./rules/table.js";

export type WorkKind = "spec" | "workflow" | "task" | "baseline" | "change" | "turn";

/** What the work's changes are measured from. */
export type WorkStart =
  | { type: "baseline"; id: string; fingerprint: string }
  | {
      type: "commit";
      /** Default: HEAD. */
      commit?: string | undefined;
      /** The name that people know it by. */
      ref: string;
      /** Run the checks as that commit defines them. */
      pinsChecks?: boolean;
    };

export interface Scope {
  /** A file must be within each of these lists. An empty list allows everything. */
  allowed: readonly (readonly string[])[];
  protectedPaths: readonly string[];
  /** Plain categories, such as `docs`, that need approval too. */
  alsoFlagged: readonly string[];
}

export interface WorkCriterion {
  id: string;
  text: string;
  check: "manual-review" | "check_change_scope" | "verify_implementation";
  /** The test that the agent tied it to. */
  test?: string | undefined;
  isMatterOfTaste?: boolean;
  /** What it says of the tests, where that is for the experiments to show. */
  claimOfTests?: "fails-before" | "notices-break" | undefined;
}

export interface GivenCommand {
  label: string;
  command: string;
  timeoutMs?: number;
  cwd?: string;
}

/** A finding of earlier work. It stands for as long as the file differs from that work's baseline. */
export interface CarriedFinding {
  file: string;
  baselineId: string;
  from: string;
  /** Its id in that work, so that one approval settles both. */
  findingId?: string | undefined;
  problem: "out-of-scope" | "protected" | "lost" | "flagged";
}

/** Other work in the same folder, whose files are not this one's doing. */
export interface Neighbour {
  name: string;
  /** While it is under way: its scope. */
  allowedFiles?: readonly string[];
  /** Files in that scope that it cannot claim, because they had been changed before it began. */
  except?: readonly string[];
  /** Once it has ended: each file that it changed, with the hash that it left. */
  left?: ReadonlyMap<string, string>;
}

/** The work has stopped until a person says how to go on. */
export interface Pause {
  reason: string;
  /** It stopped because of its findings, and not at a checkpoint that the user asked for. */
  isOverFindings?: boolean;
  resume?(channel: ApprovalChannel): Promise<void>;
}

export interface Work {
  kind: WorkKind;
  id: string;
  title: string;
  request?: string | undefined;
  startedAt: string;
  /** When it was last found ready. */
  readyAt?: string | undefined;
  /** Work that began after it has been found ready, so it no longer speaks for the tree. */
  isOvertaken?: boolean;
  /** The agent closed it before it was ready, and no person has confirmed that. */
  closedUnfinished?: boolean;
  start: WorkStart;
  /** A later moment whose tests must not be weakened either, such as a red test. */
  checkpointId?: string | undefined;
  /** The spec that it was started under. */
  parentId?: string | undefined;
  /** Whether approvals that an agent relayed count for nothing. */
  strict: boolean;
  /** Without one, every file is allowed and risky changes are only noticed. */
  scope?: Scope | undefined;
  criteria?: readonly WorkCriterion[];
  /** Commands that must pass beside the project's checks. */
  commands?: readonly GivenCommand[];
  /** The project's own commands at the start, which tells them from the agent's. */
  commandsAtStart?: readonly string[] | undefined;
  /** Whether a check that has not run on the present tree keeps it from being ready. */
  needsChecks: boolean;
  needsChange?: boolean;
  /** Its tests are written first, so each new one has to notice something. */
  isTestFirst?: boolean;
  retriesLeft?: number;
  pause?: Pause | undefined;
  carried?: readonly CarriedFinding[];
  neighbours?: readonly Neighbour[];
  /** The machine's own findings. */
  observations?: readonly (Observation & { kind: FindingKind })[];
  /** Approvals that an earlier release kept in the machine's own log. */
  formerApprovals?: readonly Approval[];
  /** Open work that shares this one's verdict. */
  joined?: readonly Work[];
  /** The call with which an agent goes on. */
  next: string;
  /** Lets the machine act on a person's approval, as a spec widens its scope. */
  onApproved?(findings: readonly Finding[], channel: ApprovalChannel): Promise<void>;
  /** Lets the machine note that the work was found ready, by whichever server. */
  onReady?(at: string): Promise<void>;
  /** Records a person's answer to the question that a finding is about. */
  answer?(findingId: string, answer: string): Promise<void>;
}

/** A machine's open pieces of work in one worktree. Refuses when they cannot be read. */
export type WorkSource = (workspace: Workspace) => Promise<Work[]>;

/** What people call a piece of work. */
export function nameOf({ kind, id, start }: Work): string {
  if (kind === "change") return `the change since ${start.type === "commit" ? start.ref : id}`;
  if (kind === "turn") return "an agent's turn";
  return kind === "baseline" ? "the standalone baseline" : `${kind} ${id}`;
}

/** What a waiver of a failing check is bound to. */
export function startKeyOf({ start }: Work): string {
  return start.type === "baseline" ? start.id : `commit ${start.commit ?? "HEAD"}`;
}

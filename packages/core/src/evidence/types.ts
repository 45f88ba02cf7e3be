import type { ApprovalChannel, Caller } from "../kernel/index.js";
import type { Baseline, CheckResult, IntegrityFinding } from "./schemas.js";

/** A command to run. A project's detected checks fit as they are. */
export interface CheckCommand {
  /** Defaults to `kind`, then to the command. */
  label?: string | undefined;
  /** A `test` check that runs no test does not pass. */
  kind?: string | undefined;
  /** A shell command line. */
  command: string;
  /** The scripts that the command stands for. */
  definition?: string | undefined;
  /** A folder below the root. */
  cwd?: string | undefined;
  /** Default 300,000. */
  timeoutMs?: number | undefined;
  /** A JUnit, TAP or JSON report that the command writes: a path or a glob, relative to `cwd`. */
  report?: string | undefined;
  /** The command is the text of a package script, and needs the package's programs on its PATH. */
  isPackageScript?: boolean | undefined;
  /** `agent` for a command that the agent supplied. Anything else counts as the project's. */
  source?: string | undefined;
}

export interface RunOptions {
  /** Run even where there is a fresh pass. */
  force?: boolean | undefined;
  /** Its signal ends the process tree, and `run` then refuses with `cancelled`. */
  caller?: Caller | undefined;
  /** How long to wait before answering `running`. Default 45,000; `Infinity` waits to the end, as a CLI should. */
  waitMs?: number | undefined;
}

export interface CheckRun {
  /** After `running` the checks go on, and a `run` with the same checks picks them up. */
  overall: "passed" | "failed" | "no-checks" | "running";
  /** In the order asked. While `running`, those that have finished. */
  results: CheckResult[];
  /** The labels of the checks that have not finished. */
  pending: string[];
}

export interface KnownResult<Check = CheckCommand> {
  check: Check;
  /** `fresh` speaks of the tree, not of the outcome: read `result.status` too. */
  state: "fresh" | "stale" | "not-run";
  result?: CheckResult;
}

export interface Change {
  /** Relative to the root. Git's own files are `.git/config` and `.git/hooks/<name>`, wherever they really are. */
  path: string;
  /** A rename is its two sides: one `deleted` with `renamedTo`, and one `added` with `renamedFrom`. */
  status: "added" | "modified" | "deleted";
  /** Stands for the file's present content and mode. Empty for a deleted file. */
  hash: string;
  renamedFrom?: string;
  renamedTo?: string;
  /** Git ignores it: a secret, a protected path, runner config, or a file hidden by an ignore rule added since. */
  ignored?: true;
  /** Why the change may be someone else's, in a sentence. Such a file is never restored. */
  unclearOrigin?: string;
}

/** What became of a file that the user had already changed when the baseline was taken. */
export interface EarlierEdit {
  path: string;
  /** `touched`: changed further, with the user's edits still in it. `lost`: they were reverted or deleted. */
  fate: "preserved" | "touched" | "lost";
}

export interface FileDiff {
  path: string;
  /** A unified diff, or a one-line note for a binary, huge or secret file. Not cut. */
  patch: string;
  insertions: number;
  deletions: number;
}

/** The agent's changes: the tree now against a baseline, less what came from upstream. One look at the disk. */
export interface Changes {
  /** In path order. */
  files: Change[];
  earlierEdits: EarlierEdit[];
  notices: string[];
  fingerprint(): Promise<string>;
  /** A changed file's text at the baseline and now. A side is undefined when absent, binary or known by hash only. */
  texts(path: string): Promise<{ before: string | undefined; after: string | undefined }>;
  /** Of the named changed files, or of all. */
  diffs(paths?: readonly string[]): Promise<FileDiff[]>;
  /** Approved findings too: the open ones are those without `approved`. */
  integrity(): Promise<IntegrityFinding[]>;
  /** The changed files that hold test cases, with the names of the cases that are new or differ, and of the others. */
  changedTests(): Promise<{ file: string; changed: string[]; unchanged: string[] }[]>;
}

export interface Restored {
  path: string;
  /** `removed`: the file did not exist at the baseline. */
  action: "restored" | "removed" | "unchanged";
  /** The absolute path of a copy of what was replaced. */
  savedAs?: string;
}

export interface BaselineOptions {
  /** Names the work for people, as in `spec add-login`. */
  owner: string;
  protectedPaths?: readonly string[] | undefined;
  /** A moment inside some work, such as a red test. It is never open, and its findings are its own alone. */
  checkpoint?: boolean | undefined;
  /** Later baselines take over none of its findings. */
  leavesNothing?: boolean | undefined;
}

/** A baseline whose work has not been finished. */
export interface OpenBaseline {
  id: string;
  owner: string;
  takenAt: string;
}

/** The facts about one working tree. Every server sees the same results, baselines and approvals. */
export interface Evidence {
  /** Changes with any edit, but not with a commit, Plumbline's files, a check's reports or irrelevant paths. */
  fingerprint(): Promise<string>;
  /** Runs the checks one after another, all of them even after a failure. */
  run(checks: readonly CheckCommand[], options?: RunOptions): Promise<CheckRun>;
  /** What is known without running anything, for the present tree or for the one with this fingerprint. */
  lookUp<Check extends CheckCommand>(checks: readonly Check[], fingerprint?: string): Promise<KnownResult<Check>[]>;
  /**
   * Results on a baseline's tree are kept as long as it is:
   * `lookUp(checks, baseline.fingerprint)` tells which checks already failed.
   */
  takeBaseline(options: BaselineOptions): Promise<Baseline>;
  /**
   * Ignored files count when they are secrets or match `protectedPaths` (globs), given here or to `takeBaseline`.
   * With no baseline it compares with HEAD, and cannot see ignored files; without git too, it refuses with `no-baseline`.
   */
  changes(
    baselineId: string | undefined,
    options?: { protectedPaths?: readonly string[] | undefined },
  ): Promise<Changes>;
  /** Puts back the named files, all or none, after saving what it replaces. */
  restore(baselineId: string, paths: readonly string[]): Promise<Restored[]>;
  /** Records a person's approval of integrity findings. Ask the person first. */
  approve(findingIds: readonly string[], channel: ApprovalChannel): Promise<void>;
  /** The work passed its last gate, so later baselines take over none of its findings. Not for abandoned work. */
  finish(baselineId: string): Promise<void>;
  /** Oldest first. */
  openBaselines(): Promise<OpenBaseline[]>;
  /** Deletes a baseline: for `prune`, or after the call that took it was refused. */
  discard(baselineId: string): Promise<void>;
}

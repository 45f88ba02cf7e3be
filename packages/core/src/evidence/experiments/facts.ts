// What the experiments saw. The verdict decides what it means.

export interface Place {
  file: string;
  line: number;
}

/** A test that the change adds or edits. */
export interface ChangedTest extends Place {
  name: string;
  /** `name` is the variable that holds its title. */
  isNamedAtRunTime?: boolean;
  /** It is new, or has more assertions than it had. */
  checksMore: boolean;
  /** On the present source. `never`: the project's test commands leave its file out. */
  ran?: "passed" | "skipped" | "never";
  /** On the old source. Absent where the runner gave no result for it. */
  before?: "passed" | "failed";
  /** Whether some deliberate break made it fail. Absent where that could not be tried. */
  notices?: boolean;
  /** For a test that notices nothing. */
  blindness?: Blindness;
}

export interface Blindness {
  /** The functions that were broken, or their files. */
  subjects: string[];
  /**
   * `unreached`: the code never runs. `bypassed`: nor does it, though the test calls what it imports. `unasserted`:
   * nothing looks at the result. `shallow`: only at its type. `idle`: no assertion runs, or its failure is caught.
   * `unchecked`: an assertion runs, and never fails.
   */
  cause: "idle" | "unreached" | "bypassed" | "unasserted" | "shallow" | "unchecked";
}

export interface FailedTest {
  file?: string;
  line?: number;
  name: string;
}

export interface OldSourceRun {
  /** `broken`: the tests did not load, compile or end, which shows little. */
  outcome: "passed" | "failed" | "broken";
  failed: FailedTest[];
}

export interface TriedBreak extends Place {
  /** What was done, as in "`a < b` was negated". */
  description: string;
  noticed: boolean;
  /** There was no time for all the tests, so one further off may notice it. */
  isUnconfirmed?: boolean;
}

/** New code without which a check fails. */
export interface Shortcut extends Place {
  type: "suppression" | "catch-all";
  /** As written, such as `@ts-ignore`. */
  text: string;
  check: string;
  /** What the check then says. */
  failure: string;
}

/** Something that the tests need, and that a commit would not hold. */
export interface Reliance {
  type: "ignored-file" | "undeclared-package" | "edited-package";
  /** A path, or a package's name. */
  name: string;
  /** Where the change refers to it. */
  place?: Place | undefined;
  /** An install may bring it all the same: a script generates it, or the lock file has it. */
  mayBeInstalled: boolean;
}

export interface Experiments {
  /** Whether code that runs has changed, beyond its comments, layout and types. */
  changesCode: boolean;
  tests: ChangedTest[];
  oldSource?: OldSourceRun;
  /** Tests that failed before the change, and still do without its edits to the tests. */
  stillFailing?: FailedTest[];
  breaks: TriedBreak[];
  /** For a change that only adds tests: `breaks` holds every break of the functions that they call. */
  triedAllBreaks?: boolean;
  /** The first changed line of each changed file that no test loads. */
  unloaded: Place[];
  shortcuts: Shortcut[];
  reliances: Reliance[];
  /** A test that both passed and failed on the same code. */
  flaky?: FailedTest & { failures: number; runs: number };
  /** Why the runs of the tests say nothing: a control failed. */
  distrust?: string;
  ranOutOfTime: boolean;
  notReached: string[];
  durationMs: number;
}

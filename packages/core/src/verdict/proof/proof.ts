// What experiments showed about a change: whether its tests test it.

/**
 * `proven`: the tests fail without the change, and notice every deliberate break that was tried. `partial`: they notice
 * some of it. `unproven`: no test notices it. `not-needed`: behaviour is not meant to change, as with docs or a
 * refactor. `inconclusive`: the experiments could not be trusted, or ran out of time.
 */
export const PROOF_STATUSES = ["proven", "partial", "unproven", "not-needed", "inconclusive"] as const;
export type ProofStatus = (typeof PROOF_STATUSES)[number];

export interface ProofTest {
  /** Absent where the runner does not say. */
  file?: string;
  line?: number;
  name: string;
}

/** A line of a file as it is now. */
export interface ProofLine {
  file: string;
  line: number;
}

/** A deliberate break that no test noticed. */
export interface Survivor extends ProofLine {
  /** What was done, as in "`a < b` was negated". */
  break: string;
}

export interface Proof {
  status: ProofStatus;
  /** One sentence, such as "2 new tests fail without this change; the tests notice 7 of 8 deliberate breaks." */
  summary: string;
  /** Tests that pass now and fail on the old source. */
  failedBefore: ProofTest[];
  /** New or changed tests that pass on the old source too. */
  passedBefore: ProofTest[];
  /** How many deliberate breaks were tried, and how many of them made a test fail. */
  breaks: { tried: number; noticed: number };
  survivors: Survivor[];
  /** Changed lines where every break went unnoticed. */
  untestedLines: ProofLine[];
  /** Changed lines where every break was noticed. */
  provenLines: ProofLine[];
  /** What was not tried, and why, a sentence each. */
  notReached: string[];
  /** What the experiments took when they ran. */
  durationMs: number;
}

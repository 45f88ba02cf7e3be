import type { CheckResult } from "../../evidence/index.js";

/** How a check failed. */
export type Failure = Pick<CheckResult, "status" | "problem" | "failingTests" | "totals">;

export function failureOf({ status, problem, failingTests, totals }: Failure): Failure {
  return { status, problem, failingTests, totals };
}

/**
 * The one rule for "it already failed like this", for baselines and for waivers. A check that now hangs, a suite that
 * no longer starts and a test that did not fail then are each a new failure.
 */
export function failsNoWorse(now: Failure, then: Failure): boolean {
  if (now.status === "passed" || now.status !== then.status || now.problem !== then.problem) return false;
  if (now.failingTests.length === 0 && then.failingTests.length > 0) return false;
  // The counts matter because the list of names is cut, and two tests can share a name.
  const asManyPass = (now.totals?.passed ?? 0) >= (then.totals?.passed ?? 0);
  const noMoreFail = (now.totals?.failed ?? 0) <= (then.totals?.failed ?? 0);
  return asManyPass && noMoreFail && now.failingTests.every((name) => then.failingTests.includes(name));
}

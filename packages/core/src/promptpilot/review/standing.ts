import type { CheckResult, KnownResult } from "../../evidence/index.js";
import type { Work } from "../ledger.js";
import type { Session } from "../session.js";
import type { Runnable } from "./commands.js";

/** Where one required command stands on the present tree. */
export interface Standing {
  check: Runnable;
  /** `already-failed`: it failed on the baseline's tree, with no test failing now that passed then. `accepted`: the user agreed to that. */
  state: "passed" | "failed" | "already-failed" | "accepted" | "stale" | "not-run";
  result?: CheckResult;
}

export function acceptanceKey(work: Work, { label, command }: Runnable): string {
  return `failing ${work.baseline.id} ${label} ${command}`;
}

function failedAlike(now: CheckResult, { state, result: then }: KnownResult): boolean {
  if (state !== "fresh" || !then || then.status !== now.status || then.problem !== now.problem) return false;
  // A suite that no longer starts names no failing test at all.
  const stillRuns = (now.totals?.passed ?? 0) >= (then.totals?.passed ?? 0);
  const noMoreFail = (now.totals?.failed ?? 0) <= (then.totals?.failed ?? 0);
  return stillRuns && noMoreFail && now.failingTests.every((name) => then.failingTests.includes(name));
}

export async function standings(
  { evidence }: Session,
  work: Work | undefined,
  required: readonly Runnable[],
  fingerprint?: string,
): Promise<Standing[]> {
  const now = await evidence.lookUp(required, fingerprint);
  const anyFails = now.some(({ state, result }) => state === "fresh" && result?.status !== "passed");
  const then = work && anyFails ? await evidence.lookUp(required, work.baseline.fingerprint) : [];
  return now.map(({ check, state, result }, index) => {
    if (state !== "fresh" || !result) return { check, result, state: state === "stale" ? "stale" : "not-run" };
    if (result.status === "passed") return { check, result, state: "passed" };
    const before = then[index];
    if (!work || !before || !failedAlike(result, before)) return { check, result, state: "failed" };
    const accepted = work.approvals.some(({ key }) => key === acceptanceKey(work, check));
    return { check, result, state: accepted ? "accepted" : "already-failed" };
  });
}

/** What keeps a command from counting as passed, or undefined when nothing does. */
export function shortfall({ check: { label }, state, result }: Standing): string | undefined {
  return {
    passed: undefined,
    accepted: undefined,
    "not-run": `${label} has not been run.`,
    stale: `${label} is stale: the tree changed after it ran.`,
    failed: `${label} failed: ${result?.summary}`,
    "already-failed": `${label} fails, as it already did at the baseline: ${result?.summary} Fix it, or ask the user to accept it (update_task_spec approve: ["${label}"]).`,
  }[state];
}

import { hasAnyResult, lookUpResult } from "../../evidence/checks/results.js";
import type { CheckResult, CheckRun } from "../../evidence/index.js";
import type { Workspace } from "../../kernel/index.js";
import type { WorkStart } from "../work.js";
import { failsNoWorse } from "./failure.js";
import type { RequiredCheck } from "./required.js";

/** `already-failed`: it fails no worse than at the baseline. `accepted`: a person agreed to the failure. */
export type CheckState = "passed" | "failed" | "already-failed" | "accepted" | "stale" | "not-run";

/** Where one required check stands on the present tree. */
export interface CheckStatus {
  check: RequiredCheck;
  state: CheckState;
  /** The latest result, which is from an earlier tree when the state is `stale`. */
  result?: CheckResult | undefined;
  /** Its result on the baseline's tree, if it ran there. */
  atBaseline?: CheckResult | undefined;
  isRunning?: boolean;
  /** The project did not have this check before the change. */
  isNew?: boolean;
}

export interface CheckQuery {
  start: WorkStart;
  fingerprint(): Promise<string>;
  /** A run that has just been made. It also knows of void results, which are not stored. */
  run?: CheckRun | undefined;
}

export function hasRun({ state }: CheckStatus): boolean {
  return state !== "stale" && state !== "not-run";
}

export function isFailing(status: CheckStatus): boolean {
  return hasRun(status) && status.state !== "passed";
}

function stateOf(result: CheckResult | undefined, fingerprint: string, atBaseline?: CheckResult): CheckState {
  if (!result) return "not-run";
  if (result.fingerprint !== fingerprint && result.problem !== "edited-during-run") return "stale";
  if (result.status === "passed") return "passed";
  return atBaseline && failsNoWorse(result, atBaseline) ? "already-failed" : "failed";
}

async function statusOf(workspace: Workspace, check: RequiredCheck, query: CheckQuery): Promise<CheckStatus> {
  const { start, run } = query;
  const fingerprint = await query.fingerprint();
  const justRun = run?.results.find(({ label, command }) => label === check.label && command === check.command);
  const result = justRun ?? (await lookUpResult(workspace, check, fingerprint)).result;
  const then = start.type === "baseline" ? await lookUpResult(workspace, check, start.fingerprint) : undefined;
  const atBaseline = then?.state === "fresh" ? then.result : undefined;
  return { check, result, atBaseline, state: stateOf(result, fingerprint, atBaseline) };
}

/** What is known of each check. Runs none. */
export async function checkStatuses(
  workspace: Workspace,
  checks: readonly RequiredCheck[],
  query: CheckQuery,
): Promise<CheckStatus[]> {
  const isAnyKnown = !!query.run?.results.length || (await hasAnyResult(workspace, checks));
  const statuses: CheckStatus[] = isAnyKnown
    ? await Promise.all(checks.map((check) => statusOf(workspace, check, query)))
    : checks.map((check) => ({ check, state: "not-run" }));
  return statuses.map((status) =>
    query.run?.pending.includes(status.check.label) ? { ...status, isRunning: true } : status,
  );
}

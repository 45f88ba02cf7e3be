import type { CheckResult } from "../../evidence/index.js";
import { cutText, takeWithin } from "../../kernel/index.js";

const MAX_FAILING_CHARS = 1_500;

/** A check's result as the tools show it. */
export interface ShownResult
  extends Pick<
    CheckResult,
    | "label"
    | "command"
    | "cwd"
    | "source"
    | "status"
    | "durationMs"
    | "totals"
    | "failingTests"
    | "reused"
    | "fingerprint"
  > {
  exitCode: number | null;
  /** What happened, and the useful part of the output. */
  evidence: string;
}

/** Where running the checks is not the call's purpose, the summary says all that matters of a pass. */
export function withoutPassingOutput(result: CheckResult): CheckResult {
  return result.status === "passed" ? { ...result, output: "" } : result;
}

/** In the order given. Failures get the room first. */
export function showResults(results: readonly CheckResult[], maxChars: number): ShownResult[] {
  const failures = results.filter(({ status }) => status !== "passed");
  const shown = results.map((result): ShownResult => {
    const { label, command, cwd, source, status, durationMs, totals, reused, fingerprint } = result;
    const room = status === "passed" ? (maxChars * 0.15) / results.length : (maxChars * 0.5) / failures.length;
    const origin = source === "agent" ? "Agent-supplied command, not a project check. " : "";
    const evidence = `${origin}${result.summary}\n${cutText(result.output, Math.floor(room))}`.trim();
    const failingTests = takeWithin(result.failingTests, MAX_FAILING_CHARS);
    return {
      label,
      command: cutText(command, 500),
      cwd,
      source,
      status,
      exitCode: result.exitCode ?? null,
      durationMs,
      evidence,
      totals,
      failingTests,
      reused,
      fingerprint,
    };
  });
  const kept = new Set(
    takeWithin(
      shown.toSorted((a, b) => Number(a.status === "passed") - Number(b.status === "passed")),
      maxChars,
    ),
  );
  return shown.filter((result) => kept.has(result));
}

import type { RunOutcome } from "../../kernel/index.js";
import type { CheckResult } from "../schemas.js";
import type { CheckCommand } from "../types.js";
import { listed } from "../words.js";
import type { Tally } from "./tally.js";

const NOT_FOUND_CODES = new Set([126, 127, 9009]);

type CheckStatus = Pick<CheckResult, "status" | "problem" | "summary" | "totals">;

/** A command of no stated kind is held to what its output shows it to be. */
export function mustRunTests({ kind }: CheckCommand): boolean {
  return kind === undefined || kind === "test";
}

/** Whether the check is no more than a runner that always prints totals. Silence then means that something stood in for it. */
function owesTotals({ command, definition = command }: CheckCommand, tally: Tally): boolean {
  const [first = "", script = first, ...more] = definition.split("\n");
  const line = script.replace(/^\S*package\.json \S+ /, "");
  if (more.length > 0 || /[|>;&]|report|-qq/.test(line)) return false;
  // The others may have another reporter in their config, but not a silent one.
  return (
    /^(node --test|cargo test)( |$)/.test(line) ||
    (!tally.hasSpoken && /^(vitest|jest|mocha|(\S+ -m )?pytest)( |$)/.test(line))
  );
}

/** `edited` holds the source files that changed while the command ran. */
export function statusOfRun(
  check: CheckCommand,
  outcome: RunOutcome,
  tally: Tally,
  edited: readonly string[],
): CheckStatus {
  const totals = tally.uncounted && !tally.totals?.passed ? undefined : tally.totals;
  const counts = Object.entries(totals ?? {}).flatMap(([word, count]) => (count > 0 ? [`${count} ${word}`] : []));
  const tests =
    (counts.length > 0 ? ` Tests: ${counts.join(", ")}.` : "") +
    (tally.failing.length > 0 ? ` Failing: ${listed(tally.failing, 10)}.` : "");
  const withTotals = (
    status: CheckStatus["status"],
    summary: string,
    problem?: CheckStatus["problem"],
  ): CheckStatus => ({
    status,
    summary,
    ...(problem && { problem }),
    ...(totals && { totals }),
  });

  if (outcome.ended !== "exited") {
    return withTotals(
      "timed-out",
      `Timed out after ${Math.round(outcome.durationMs / 100) / 10} s and was stopped.${tests}`,
    );
  }
  if (edited.length > 0) {
    const summary = `Void: ${listed(edited)} changed while it ran (exit code ${outcome.exitCode}). Run it again without editing. If the check itself writes there every time, the user can list the path under irrelevantPaths in plumbline.config.json.`;
    return withTotals("failed", summary, "edited-during-run");
  }
  const ranNone = mustRunTests(check) && totals && totals.passed + totals.failed === 0;
  if (outcome.exitCode !== 0) {
    const cause = NOT_FOUND_CODES.has(outcome.exitCode ?? 0)
      ? " A program that it needs was not found or cannot be run."
      : "";
    return withTotals(
      "failed",
      `Failed with exit code ${outcome.exitCode}.${cause}${ranNone ? " No test ran." : ""}${tests}`,
    );
  }
  if (mustRunTests(check) && totals?.failed) {
    return withTotals("failed", `Exited 0, but its output reports failures.${tests}`, "failures-in-output");
  }
  if (ranNone) return withTotals("failed", `Exited 0, but no test ran, and that is no pass.${tests}`, "no-tests");
  if (mustRunTests(check) && tally.silentFiles.length > 0) {
    return withTotals(
      "failed",
      `Exited 0, but ${listed(tally.silentFiles)} ended before any of its tests ran.`,
      "no-tests",
    );
  }
  if (mustRunTests(check) && !totals && (tally.unfinished > 0 || owesTotals(check, tally))) {
    return withTotals("failed", "Exited 0 without the test runner's totals, and that is no pass.", "no-tests");
  }
  return withTotals("passed", `Passed.${counts.length > 0 ? ` Tests: ${counts.join(", ")}.` : ""}`);
}

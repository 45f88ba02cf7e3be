import type { CheckResult, TestTotals } from "../schemas.js";
import type { CheckCommand } from "../types.js";
import { listed } from "../words.js";
import type { CommandRun } from "./run-command.js";
import { hasPipe, mustRunTests } from "./runners.js";
import type { Tally } from "./tally.js";

const NOT_FOUND_CODES = new Set([126, 127, 9009]);
const MISSING_PROGRAM =
  " A program that it needs was not found or cannot be run. Install it, or have the user name another command under checks in plumbline.config.json.";
const IF_ITS_OWN_OUTPUT =
  "If the check itself writes there every time, the user can list the path under irrelevantPaths in plumbline.config.json.";

type CheckStatus = Pick<CheckResult, "status" | "problem" | "summary" | "totals" | "lacksProgram">;
type Run = Pick<CommandRun, "outcome" | "tally" | "totals" | "lacksReport">;

function lacksProgram({ outcome, tally, totals }: Run): boolean {
  return NOT_FOUND_CODES.has(outcome.exitCode ?? 0) || (!!tally.lacksProgram && !totals);
}

/** Whether the check is only a runner that always gives totals. Silence then means that something stood in for it. */
function owesTotals({ command, definition = command }: CheckCommand, tally: Tally): boolean {
  const [first = "", script = first, ...more] = definition.split("\n");
  const line = script.replace(/^\S*package\.json \S+ /, "");
  if (more.length > 0 || /[|>;&]|report|-qq/.test(line)) return false;
  if (/^(node --test|cargo test)( |$)/.test(line)) return true;
  // These may have another reporter in their config, but not a silent one.
  return !tally.hasOutput && /^(vitest|jest|mocha|(\S+ -m )?pytest)( |$)/.test(line);
}

function describeTotals(totals: TestTotals | undefined): string {
  const counts = Object.entries(totals ?? {}).flatMap(([word, count]) => (count ? [`${count} ${word}`] : []));
  return counts.length > 0 ? ` Tests: ${counts.join(", ")}.` : "";
}

function describeTests({ totals, tally }: Run): string {
  return describeTotals(totals) + (tally.failing.length > 0 ? ` Failing: ${listed(tally.failing, 10)}.` : "");
}

function ranNoTest({ totals }: Run): boolean {
  return totals !== undefined && totals.passed + totals.failed === 0;
}

/** Why a test check that exited 0 is no pass, if it is none. */
function problemOfTests(check: CheckCommand, run: Run): Pick<CheckStatus, "problem" | "summary"> | undefined {
  const { totals, tally } = run;
  if (totals?.failed || (tally.hasFailedTask && hasPipe(check))) {
    return {
      problem: "failures-in-output",
      summary: `Exited 0, but its output reports failures.${describeTests(run)}`,
    };
  }
  if (ranNoTest(run)) {
    return { problem: "no-tests", summary: `Exited 0, but no test ran, and that is no pass.${describeTests(run)}` };
  }
  if (tally.silentFiles.length > 0) {
    const summary = `Exited 0, but ${listed(tally.silentFiles)} ended before any of its tests ran.`;
    return { problem: "no-tests", summary };
  }
  if (!totals && (tally.unfinished > 0 || owesTotals(check, tally))) {
    return { problem: "no-tests", summary: "Exited 0 without the test runner's totals, and that is no pass." };
  }
  return undefined;
}

function verdictOnRun(check: CheckCommand, run: Run, edited: readonly string[]): CheckStatus {
  const { ended, exitCode, durationMs } = run.outcome;
  if (ended !== "exited") {
    const seconds = Math.round(durationMs / 100) / 10;
    return { status: "timed-out", summary: `Timed out after ${seconds} s and was stopped.${describeTests(run)}` };
  }
  if (edited.length > 0) {
    const cause = `Void: ${listed(edited)} changed while it ran (exit code ${exitCode}).`;
    const summary = `${cause} Run it again without editing. ${IF_ITS_OWN_OUTPUT}`;
    return { status: "failed", summary, problem: "edited-during-run" };
  }
  if (exitCode !== 0) {
    const cause = lacksProgram(run) ? MISSING_PROGRAM : "";
    const none = mustRunTests(check) && ranNoTest(run) ? " No test ran." : "";
    const summary = `Failed with exit code ${exitCode}.${cause}${none}${describeTests(run)}`;
    return { status: "failed", summary, ...(cause && { lacksProgram: true }) };
  }
  const problem = mustRunTests(check) ? problemOfTests(check, run) : undefined;
  return problem
    ? { status: "failed", ...problem }
    : { status: "passed", summary: `Passed.${describeTotals(run.totals)}` };
}

/** `edited` holds the source files that changed while the command ran. */
export function statusOfRun(check: CheckCommand, run: Run, edited: readonly string[] = []): CheckStatus {
  const status = verdictOnRun(check, run, edited);
  const note = run.lacksReport ? ` It wrote no readable JUnit, TAP or JSON report at ${check.report}.` : "";
  return { ...status, summary: status.summary + note, ...(run.totals && { totals: run.totals }) };
}

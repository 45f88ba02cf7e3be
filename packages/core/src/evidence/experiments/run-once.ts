import { cutText, type Workspace } from "../../kernel/index.js";
import { cancelled } from "../checks/execute.js";
import { type CommandRun, runCommand } from "../checks/run-command.js";
import type { CheckCommand } from "../types.js";
import type { Trial } from "./lab.js";

const FAILURE_CHARS = 200;
const COMPLAINT = /error|warning|:\d+[:\s]|not found|cannot /i;
const LOW_COVERAGE = /Required test coverage of .* not reached|ERROR: Coverage for|coverage threshold for .* not met/;
const FAILED_FILE = /^\s*FAIL +\S+\.\w+|Unhandled/m;
const PREAMBLE = /^(>|npm |\$ |…)|deprecat/i;

function failureOf({ list, excerpt }: CommandRun, root: string): string {
  const failed = list?.tests.find(({ status }) => status === "failed");
  const lines = excerpt
    .text(false)
    .split("\n")
    .filter((line) => !PREAMBLE.test(line));
  const said = failed ? [failed.name, failed.message].filter(Boolean).join(": ") : undefined;
  const line = said ?? lines.find((each) => COMPLAINT.test(each)) ?? lines.at(-1) ?? "";
  return cutText(
    line
      .replaceAll(`${root}/`, "")
      .replace(/[\s━─]+/g, " ")
      .trim(),
    FAILURE_CHARS,
  );
}

/** A few test files, or broken code, cover less than the project demands. No test has failed for that. */
function lacksOnlyCoverage({ totals, excerpt }: CommandRun): boolean {
  const output = excerpt.text(false);
  return !!totals?.passed && LOW_COVERAGE.test(output) && !FAILED_FILE.test(output);
}

function outcomeOf(run: CommandRun): Trial["outcome"] {
  const { outcome, totals } = run;
  if (outcome.ended === "timed-out") return "timed-out";
  if (totals?.failed) return "failed";
  return outcome.exitCode === 0 || lacksOnlyCoverage(run) ? "passed" : "broken";
}

export async function runOnce(copy: Workspace, command: CheckCommand, signal: AbortSignal): Promise<Trial> {
  const { files, runner, local } = copy;
  const run = await runCommand({ files, runner, scratch: local.files }, command, signal);
  if (run.outcome.ended === "cancelled") throw cancelled();
  const outcome = outcomeOf(run);
  return {
    outcome,
    tests: run.list?.tests ?? [],
    countsTests: run.totals !== undefined,
    failure: outcome === "passed" ? "" : failureOf(run, files.root),
    durationMs: run.outcome.durationMs,
  };
}

import { cutText, type Workspace } from "../../kernel/index.js";
import { cancelled } from "../checks/execute.js";
import { type CommandRun, runCommand } from "../checks/run-command.js";
import type { CheckCommand } from "../types.js";
import type { Trial } from "./lab.js";

const FAILURE_CHARS = 200;
const COMPLAINT = /error|warning|:\d+[:\s]|not found|cannot /i;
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

function outcomeOf({ outcome, totals }: CommandRun): Trial["outcome"] {
  if (outcome.ended === "timed-out") return "timed-out";
  if (totals?.failed) return "failed";
  return outcome.exitCode === 0 ? "passed" : "broken";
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

// One run of the agent. Only a clean exit goes on to the verdict: half a change can pass every check.
import { cutText, type ProgramOutcome } from "../../kernel/index.js";
import type { RunContext, TaskContext } from "../context.js";
import { promptFor } from "./prompt.js";

const MINUTE_MS = 60_000;
const NOTE_LINES = 20;
const NOTE_CHARS = 1_500;

/** Each would point the agent at the user's own folder, hand it a secret, or keep it from starting. */
const WITHHELD = ["PLUMBLINE_ROOT", "PLUMBLINE_TOKEN", "CLAUDE_PROJECT_DIR", "CLAUDECODE", "INIT_CWD"];

export type AttemptOutcome = { note: string } | { problem: string };

function timeWords(minutes: number): string {
  return minutes < 1 ? `${Number((minutes * 60).toFixed(1))} s` : `${minutes} min`;
}

function problemOf({ ended, exitCode }: ProgramOutcome, { limits }: RunContext, lastLine: string): string | undefined {
  if (ended === "timed-out") return `The agent was stopped at its time limit of ${timeWords(limits.minutes)}.`;
  if (ended === "silent") return `The agent was stopped after ${timeWords(limits.silenceMinutes)} without any output.`;
  if (exitCode === 0) return undefined;
  return `The agent exited with code ${exitCode}${lastLine ? `: ${cutText(lastLine, 200)}` : "."}`;
}

export async function attempt({ run, job, task, log }: TaskContext, cwd: string): Promise<AttemptOutcome> {
  const { profile, limits, settings } = run;
  let said: string[] = [];
  let finalMessage: string | undefined;
  let lastLine = "";

  const outcome = await run.host.run({
    command: profile.command,
    cwd,
    env: {
      ...Object.fromEntries(WITHHELD.map((name) => [name, undefined])),
      PLUMBLINE_PLAN: settings.plan,
      PLUMBLINE_TASK_ID: job.id,
      PLUMBLINE_ATTEMPT: String(job.failures + 1),
    },
    stdin: promptFor(task, job, settings.attempts),
    timeoutMs: limits.minutes * MINUTE_MS,
    silenceMs: limits.silenceMinutes * MINUTE_MS,
    signal: run.signal,
    onLine(line, stream) {
      const read = stream === "stdout" && profile.readLine ? profile.readLine(line) : { text: line };
      finalMessage = read.finalMessage ?? finalMessage;
      if (read.text === undefined) return;
      const stored = log.write(read.text);
      if (stream === "stdout") said = [...said.slice(1 - NOTE_LINES), stored];
      if (!stored.trim()) return;
      lastLine = stored.trim();
      run.progress({ type: "output", task: job, text: lastLine });
    },
  });
  run.signal.throwIfAborted();

  const problem = problemOf(outcome, run, lastLine);
  if (problem) return { problem };
  const note = finalMessage ? cutText(run.mask(finalMessage), NOTE_CHARS) : said.join("\n").slice(-NOTE_CHARS);
  return { note: note.trim() };
}

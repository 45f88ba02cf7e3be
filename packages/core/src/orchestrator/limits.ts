import { Refusal } from "../kernel/index.js";
import type { RunLimits } from "./context.js";

export const DEFAULT_JOBS = 2;
export const MAX_JOBS = 32;
export const DEFAULT_RUN_LIMITS: Readonly<RunLimits> = { attempts: 3, minutes: 30, silenceMinutes: 10 };

const MAX_ATTEMPTS = 20;
const MAX_MINUTES = 24 * 60;

/** The flags that `plumbline run` and the orchestrator server share. */
export const RUN_FLAGS = {
  agents: { type: "string", description: "A file of your own agents. Default: agents.json in PLUMBLINE_HOME." },
  attempts: { type: "string", description: "Attempts for one task. Default: 3." },
  minutes: { type: "string", description: "Minutes for one attempt; fractions work. Default: 30." },
  silence: { type: "string", description: "Minutes that an agent may print nothing. Default: 10." },
} as const;

function numberIn(flag: string, text: string | undefined, most: number, isWhole: boolean): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (value > 0 && value <= most && (!isWhole || Number.isInteger(value))) return value;
  const wanted = isWhole ? `a whole number from 1 to ${most}` : `a number above 0, and at most ${most}`;
  throw new Refusal("bad-flag", `--${flag} cannot be ${JSON.stringify(text)}.`, `Give ${wanted}.`);
}

export function jobsFrom(text: string | undefined): number | undefined {
  return numberIn("jobs", text, MAX_JOBS, true);
}

export function limitsFrom(flags: Record<"attempts" | "minutes" | "silence", string | undefined>): RunLimits {
  return {
    attempts: numberIn("attempts", flags.attempts, MAX_ATTEMPTS, true) ?? DEFAULT_RUN_LIMITS.attempts,
    minutes: numberIn("minutes", flags.minutes, MAX_MINUTES, false) ?? DEFAULT_RUN_LIMITS.minutes,
    silenceMinutes: numberIn("silence", flags.silence, MAX_MINUTES, false) ?? DEFAULT_RUN_LIMITS.silenceMinutes,
  };
}

// Runs commands on altered code in one scratch copy, within one budget of time.
import { type Scratch, sha256, type Workspace } from "../../kernel/index.js";
import { cancelled } from "../checks/execute.js";
import type { TestResult } from "../checks/test-result.js";
import type { CheckCommand } from "../types.js";
import { openWarmRuns, type WarmRuns } from "./warm/warm-runs.js";

/** The text that each file is to have; undefined to be absent. */
export type Edits = ReadonlyMap<string, string | undefined>;
export const NO_EDITS: Edits = new Map();

export interface Trial {
  /** `failed`: a test failed. `broken`: a command failed, and no test did. */
  outcome: "passed" | "failed" | "broken" | "timed-out";
  tests: TestResult[];
  /** Whether a runner said how many tests it ran. Otherwise the exit code is all there is. */
  countsTests: boolean;
  /** The line of output that best says what went wrong. */
  failure: string;
  durationMs: number;
}

export class OutOfTime extends Error {}

export interface Lab {
  /** Throws `OutOfTime` when the budget ends first. The same trial runs once. */
  run(commands: readonly CheckCommand[], edits: Edits, limitMs?: number): Promise<Trial>;
  /** Runs them on the unaltered code, even if they have run on it before. */
  rerun(commands: readonly CheckCommand[]): Promise<Trial>;
  msLeft(): number;
  /** Says what is being tried now. */
  say(step: string): void;
  leftOut(): Promise<readonly string[]>;
  close(): Promise<void>;
}

export interface LabOptions {
  budgetMs: number;
  signal: AbortSignal;
  say(step: string): void;
}

function joined(trials: readonly Trial[]): Trial {
  const worst = (["failed", "timed-out", "broken"] as const)
    .map((outcome) => trials.find((trial) => trial.outcome === outcome))
    .find(Boolean);
  return {
    outcome: worst?.outcome ?? "passed",
    tests: trials.flatMap(({ tests }) => tests),
    countsTests: trials.some(({ countsTests }) => countsTests),
    failure: worst?.failure ?? "",
    durationMs: trials.reduce((sum, { durationMs }) => sum + durationMs, 0),
  };
}

/** The copy is made for the first run. */
export function openLab(open: NonNullable<Workspace["openScratch"]>, { budgetMs, signal, say }: LabOptions): Lab {
  const deadline = Date.now() + budgetMs;
  const msLeft = (): number => deadline - Date.now();
  const known = new Map<string, Trial>();
  let opened: Promise<Scratch> | undefined;
  let warm: WarmRuns | undefined;

  function scratch(): Promise<Scratch> {
    const timer = AbortSignal.timeout(Math.max(0, Math.ceil(msLeft())));
    opened ??= open(AbortSignal.any([signal, timer])).catch((error: unknown) => {
      if (signal.aborted) throw cancelled();
      throw timer.aborted ? new OutOfTime() : error;
    });
    return opened;
  }

  async function runAll(commands: readonly CheckCommand[], edits: Edits, limitMs: number): Promise<Trial> {
    const copy = (await scratch()).workspace;
    warm ??= openWarmRuns(copy);
    const trials: Trial[] = [];
    for (const command of commands) {
      const ownLimit = Math.min(limitMs, command.timeoutMs ?? limitMs);
      const timeoutMs = Math.min(ownLimit, msLeft());
      if (timeoutMs <= 0) throw new OutOfTime();
      const trial = await warm.run({ ...command, timeoutMs }, edits, signal);
      if (trial.outcome === "timed-out" && timeoutMs < ownLimit) throw new OutOfTime();
      trials.push(trial);
      // Tests after a failed build would run on the build before it.
      if (command.kind === "build" && trial.outcome !== "passed") break;
    }
    return joined(trials);
  }

  return {
    msLeft,
    say,
    leftOut: async () => (await scratch()).leftOut,
    rerun: (commands) => runAll(commands, NO_EDITS, Number.POSITIVE_INFINITY),
    async run(commands, edits, limitMs = Number.POSITIVE_INFINITY) {
      const key = sha256(JSON.stringify([commands, [...edits]]));
      const earlier = known.get(key);
      if (earlier) return earlier;
      const { put } = await scratch();
      const undos = [...edits].map(([path, text]) => put(path, text));
      try {
        const trial = await runAll(commands, edits, limitMs);
        known.set(key, trial);
        return trial;
      } finally {
        for (const undo of undos.reverse()) undo();
      }
    },
    async close() {
      await warm?.close();
      await (await opened?.catch(() => undefined))?.close();
    },
  };
}

import { LIMITS, Refusal } from "./kernel.js";

const MAX_STEPS = 16_000_000;
const CHARS_PER_STEP = 16;
const MAX_TEXT_CHARS = 32_000_000;
// Steps end a runaway first. The clock is for work that costs more than it was charged.
const MAX_BUSY_MS = LIMITS.runawayMs * 0.7;
const STEPS_BETWEEN_CLOCK_READS = 20_000;

export const LIMIT_EXCEEDED = "limit-exceeded";

export function limitExceeded(what: string): Refusal {
  return new Refusal(
    LIMIT_EXCEEDED,
    `Rendering stopped at a limit: ${what}.`,
    "Look for an endless loop or recursion, or render less data at a time.",
  );
}

export function checkDepth(depth: number, what: string): void {
  if (depth > LIMITS.nestingDepth) throw limitExceeded(`${what} nested more than ${LIMITS.nestingDepth} levels deep`);
}

export function checkLength(chars: number): void {
  if (chars > MAX_TEXT_CHARS) throw limitExceeded(`a text is longer than ${MAX_TEXT_CHARS} characters`);
}

/** What one render may still do. Work is charged before it is done wherever its size is known. */
export class Budget {
  #steps = 0;
  #nextCheck = STEPS_BETWEEN_CLOCK_READS;
  #busyMs = 0;
  #stopwatch: Stopwatch | undefined;

  spend(steps: number): void {
    // NaN and negative sizes come from arguments that the native call will reject or ignore.
    if (steps > 0) this.#steps += steps;
    if (this.#steps > this.#nextCheck) this.#check();
  }

  /** Charges for making a text of this length. */
  spendText(chars: number): void {
    checkLength(chars);
    this.spend(chars / CHARS_PER_STEP);
  }

  /** Runs the clock only around computing, so that a slow disk or host is never taken for a runaway. */
  timed<Result>(compute: () => Result): Result {
    const stopwatch = startStopwatch();
    this.#stopwatch = stopwatch;
    try {
      return compute();
    } finally {
      this.#busyMs += stopwatch(1);
      this.#stopwatch = undefined;
    }
  }

  #check(): void {
    if (this.#steps > MAX_STEPS) throw limitExceeded(`the document takes more than ${MAX_STEPS} steps`);
    const busyMs = this.#busyMs + (this.#stopwatch?.(MAX_BUSY_MS - this.#busyMs) ?? 0);
    if (busyMs > MAX_BUSY_MS) throw limitExceeded(`the document computes for more than ${MAX_BUSY_MS} ms`);
    this.#nextCheck = Math.min(this.#steps + STEPS_BETWEEN_CLOCK_READS, MAX_STEPS);
  }
}

/** Milliseconds so far. Below `exactFrom` it may say too much, which saves a system call. */
type Stopwatch = (exactFrom: number) => number;

/** Time spent waiting for a busy machine's processor is left out, where the runtime can tell. */
function startStopwatch(): Stopwatch {
  const since = performance.now();
  const usage = globalThis.process?.cpuUsage?.();
  return (exactFrom) => {
    const elapsed = performance.now() - since;
    if (!usage || elapsed < exactFrom) return elapsed;
    const { user, system } = process.cpuUsage(usage);
    return Math.min(elapsed, (user + system) / 1_000);
  };
}

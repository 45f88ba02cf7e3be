import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@plumbline/core/kernel";
import type { Prompt } from "@plumbline/core/poml";
import pLimit from "p-limit";
import type { Terminal } from "../commands/context.js";
import type { ModelOptions } from "../commands/options.js";
import { counted, oneLine } from "../commands/terminal-text.js";
import { type Backend, CallError, type Completion } from "./backend.js";
import { withoutKeys } from "./choose.js";

const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 30_000;
/** A rate limit passes by itself, so it gets more tries than a fault. */
const RATE_LIMIT_RETRIES = 10;
/** A longer wait is a daily limit, which nobody wants to sit through. */
const MAX_WAIT_MS = 5 * 60_000;
/** After this many calls in a row have failed for good, the rest would too. */
const MAX_FAILURES_IN_A_ROW = 5;

export interface SenderEvents {
  sent(): void;
  waiting(reason: string, ms: number): void;
}

export type Send = (backend: Backend, prompt: Prompt) => Promise<Completion>;

export function howToResume(options: ModelOptions): string {
  return `The replies so far are cached, so the same command${options["no-cache"] ? " without --no-cache" : ""} goes on from here.`;
}

function backoffMs(tries: number): number {
  return Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (tries - 1)) * (1 - Math.random() / 4);
}

/** Sends calls under the limits on concurrency, rate and number, and tries again where that can help. */
export function createSender(options: ModelOptions, { signal, env }: Terminal, events: SenderEvents): Send {
  const limit = pLimit(options.concurrency);
  const spacingMs = options.rpm ? 60_000 / options.rpm : 0;
  let notBefore = 0;
  let calls = 0;
  let failuresInARow = 0;
  /** Once set, no further call is started. */
  let stopped: Refusal | undefined;

  function stop(message: string, fix: string): Refusal {
    stopped ??= new Refusal("calls-stopped", message, `${fix} ${howToResume(options)}`.trim());
    return stopped;
  }

  async function takeTurn(): Promise<void> {
    while (!stopped && calls !== options["max-calls"] && Date.now() < notBefore) {
      await sleep(notBefore - Date.now(), undefined, { signal });
    }
    signal.throwIfAborted();
    if (stopped) throw stopped;
    if (calls === options["max-calls"]) throw stop(`Stopped at --max-calls, after ${counted(calls, "call")}.`, "");
    notBefore = Date.now() + spacingMs;
    calls++;
    events.sent();
  }

  async function tryOnce(backend: Backend, prompt: Prompt): Promise<Completion | CallError> {
    await takeTurn();
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, options.timeout * 1000);
    signal.addEventListener("abort", abort);
    try {
      return await backend.complete(prompt, call.signal);
    } catch (error) {
      signal.throwIfAborted();
      if (call.signal.aborted)
        return new CallError("transient", `no reply came within ${options.timeout} s (--timeout)`);
      if (error instanceof CallError) return error;
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }

  function giveUp(backend: Backend, error: CallError, tries: number): Refusal {
    const cause = oneLine(withoutKeys(error.message, env), 600).replace(/\.$/, "");
    const message = `${backend.name} failed${tries > 1 ? ` ${tries} times` : ""}: ${cause}.`;
    if (error.failure === "rate-limited") return stop(message, "Wait, or lower --concurrency or --rpm.");
    if (error.failure === "fatal") return stop(message, backend.advice);
    if (++failuresInARow >= MAX_FAILURES_IN_A_ROW)
      return stop(`${message} So did the calls before it.`, "Mend the cause.");
    return new Refusal("model-failed", message, howToResume(options));
  }

  async function send(backend: Backend, prompt: Prompt): Promise<Completion> {
    const tries = { "rate-limited": 0, transient: 0, rejected: 0, fatal: 0 };
    const allowed = { "rate-limited": RATE_LIMIT_RETRIES, transient: options.retries, rejected: 0, fatal: 0 };
    for (;;) {
      const outcome = await tryOnce(backend, prompt);
      if (!(outcome instanceof CallError)) {
        failuresInARow = 0;
        return outcome;
      }
      const { failure } = outcome;
      const waitMs = Math.max(0, outcome.waitMs ?? backoffMs(tries[failure] + 1));
      if (++tries[failure] > allowed[failure] || waitMs > MAX_WAIT_MS) throw giveUp(backend, outcome, tries[failure]);

      events.waiting(failure === "rate-limited" ? "rate limited" : "a call failed", waitMs);
      // The limit is the account's, so every call waits, and not only this one.
      if (failure === "rate-limited") notBefore = Math.max(notBefore, Date.now() + waitMs);
      else await sleep(waitMs, undefined, { signal });
    }
  }

  return (backend, prompt) => limit(send, backend, prompt);
}

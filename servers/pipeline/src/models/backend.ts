import type { ModelReply } from "@plumbline/core/pipeline";
import type { Prompt } from "@plumbline/core/poml";

export interface Completion extends ModelReply {
  /** Absent when the model does not report them. */
  tokens?: { input: number; output: number } | undefined;
}

/** One model, called once. Retries, limits and the cache are around it. */
export interface Backend {
  /** For messages, such as `openai:gpt-5`. */
  name: string;
  /** What to look at when no call can succeed. */
  advice: string;
  /** All that decides a reply beside the prompt. It is stored only as part of a hash. */
  identity: unknown;
  /** Rejects with a `CallError`. */
  complete(prompt: Prompt, signal: AbortSignal): Promise<Completion>;
}

export interface ApiSettings {
  model: string;
  apiKey: string;
  baseUrl: string | undefined;
  maxTokens: number | undefined;
  temperature: number | undefined;
  timeoutMs: number;
}

/**
 * `rate-limited` and `transient` are tried again. `rejected` is this request's own fault, and `fatal` would meet
 * every other request too.
 */
export type Failure = "rate-limited" | "transient" | "rejected" | "fatal";

export class CallError extends Error {
  readonly failure: Failure;
  /** How long the server asked us to wait. */
  readonly waitMs: number | undefined;

  constructor(failure: Failure, message: string, waitMs?: number) {
    super(message);
    this.failure = failure;
    this.waitMs = waitMs;
  }
}

export const CUT_OFF = "the reply was cut off at the token limit";
export const REFUSED = "the model refused to answer";

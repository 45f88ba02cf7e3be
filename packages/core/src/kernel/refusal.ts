import type { RefusalCode } from "./refusal-codes.js";

/** Has `closed` only in this repository's own type check, where a code that is not listed is a mistake. */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged with.
export interface RefusalCodeRules {}

/** A machine of your own may use any code. */
export type AnyRefusalCode = RefusalCodeRules extends { closed: true } ? RefusalCode : RefusalCode | (string & {});

/** A request that was turned down. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** Stable, in kebab case: programs branch on it. */
  readonly code: AnyRefusalCode;
  /** What the caller can do next. */
  readonly fix: string;
  /** Facts that a program may want beside the words, such as diagnostics. */
  readonly details: Readonly<Record<string, unknown>> | undefined;

  constructor(code: AnyRefusalCode, message: string, fix: string, details?: Readonly<Record<string, unknown>>) {
    super(message);
    this.code = code;
    this.fix = fix;
    this.details = details;
  }
}

/** The words of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

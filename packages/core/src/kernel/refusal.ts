/** A request that was turned down. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** Stable, in kebab case: programs branch on it. */
  readonly code: string;
  /** What the caller can do next. */
  readonly fix: string;
  /** Facts that a program may want beside the words, such as diagnostics. */
  readonly details: Readonly<Record<string, unknown>> | undefined;

  constructor(code: string, message: string, fix: string, details?: Readonly<Record<string, unknown>>) {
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

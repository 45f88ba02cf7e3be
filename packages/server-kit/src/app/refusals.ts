import { cutText, LIMITS, messageOf, Refusal } from "@plumbline/core/kernel";
import type { Logger } from "./logger.js";

/** Anything that was thrown, in the one shape that callers get. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Error && error.name === "Refusal") {
    // From another bundle, which has its own copy of the class.
    const { code, message, fix, details } = error as Refusal;
    return new Refusal(code, message, fix, details);
  }
  if (error instanceof Error && error.name === "AbortError") {
    return new Refusal("cancelled", "The call was cancelled.", "Call again if it is still needed.");
  }
  return new Refusal(
    "internal-error",
    `The server failed: ${cutText(messageOf(error), 2_000)}`,
    "Read the current state before calling again. If it recurs, tell the user; the server's stderr has the details.",
  );
}

/** The same, after logging it: a failure of ours with its stack, a refusal only when debugging. */
export function loggedRefusal(logger: Logger, request: string, error: unknown): Refusal {
  const refusal = asRefusal(error);
  if (refusal.code !== "internal-error") logger.debug("refused", { request, code: refusal.code });
  else logger.error("failed", { request, error: error instanceof Error ? error.stack : String(error) });
  return refusal;
}

/** A cause may quote the caller's input, so it is cut; the fix always comes through. */
export function refusalFields({ code, message, fix }: Refusal): { code: string; message: string; fix: string } {
  return { code, message: cutText(message, LIMITS.resultChars / 2), fix: cutText(fix, LIMITS.resultChars / 3) };
}

export function refusalText(refusal: Refusal): string {
  const { code, message, fix } = refusalFields(refusal);
  return `Error (${code}): ${message}\nFix: ${fix}`;
}

export function requestTooLarge(): Refusal {
  return new Refusal(
    "request-too-large",
    `The request is larger than the limit of ${LIMITS.requestBytes / 2 ** 20} MB.`,
    "Send less in one call, or put the content in a file and pass its path.",
  );
}

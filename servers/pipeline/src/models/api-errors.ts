import { cutText, messageOf } from "@plumbline/core/kernel";
import { CallError } from "./backend.js";

const TRANSIENT_STATUSES = [408, 409];
const REJECTED_STATUSES = [400, 413, 422];
const UNREACHABLE = ["ECONNREFUSED", "ENOTFOUND"];

/** What the errors of both SDKs have. */
interface ApiError {
  status?: number;
  code?: unknown;
  headers?: Headers;
  cause?: unknown;
}

function waitOf(headers: Headers | undefined): number | undefined {
  const after = headers?.get("retry-after") ?? "";
  const candidates = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return candidates.find(Number.isFinite);
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

export function toCallError(error: unknown): CallError {
  const { status, code, headers } = error as ApiError;
  if (status === undefined) {
    const cause = rootCause(error);
    const reason = (cause as ApiError).code;
    if (UNREACHABLE.includes(String(reason)))
      return new CallError("fatal", `the server cannot be reached (${messageOf(cause) || reason})`);
    return new CallError("transient", `the reply did not arrive whole (${cutText(messageOf(cause), 200)})`);
  }
  const message = `HTTP ${cutText(messageOf(error), 400)}`;
  // OpenAI answers 429 for an empty account too, which no wait mends.
  if (status === 429 && code !== "insufficient_quota") return new CallError("rate-limited", message, waitOf(headers));
  if (status >= 500 || TRANSIENT_STATUSES.includes(status)) return new CallError("transient", message, waitOf(headers));
  return new CallError(REJECTED_STATUSES.includes(status) ? "rejected" : "fatal", message);
}

export function notAnApiReply(): CallError {
  return new CallError("fatal", "the server's answer is no model reply, so the base URL may be wrong");
}

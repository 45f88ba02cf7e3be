import type { Refusal } from "@plumbline/core/kernel";
import { refusalFields, refusalText } from "../app/refusals.js";

interface Reply {
  status: number;
  headers?: Record<string, string>;
  rpcCode?: number;
}

const SERVER_ERROR = -32000;

/** By refusal code. Any other is a 500. */
const REPLIES: Readonly<Record<string, Reply>> = {
  "bad-json": { status: 400, rpcCode: -32700 },
  "bad-request": { status: 400, rpcCode: -32600 },
  unauthorized: { status: 401, headers: { "www-authenticate": 'Bearer realm="plumbline"' } },
  "host-not-allowed": { status: 403 },
  "origin-not-allowed": { status: 403 },
  "path-not-found": { status: 404 },
  "method-not-allowed": { status: 405, headers: { allow: "POST" } },
  "request-too-slow": { status: 408 },
  "request-too-large": { status: 413 },
  "unsupported-media-type": { status: 415 },
  "not-configured": { status: 503 },
  "store-unavailable": { status: 503 },
};

/** A request that reached no tool: an HTTP status, and a JSON-RPC error with the code, the cause and the fix. */
export function refusalResponse(refusal: Refusal): Response {
  const { status, headers, rpcCode = SERVER_ERROR } = REPLIES[refusal.code] ?? { status: 500 };
  const error = { code: rpcCode, message: refusalText(refusal), data: refusalFields(refusal) };
  return Response.json({ jsonrpc: "2.0", id: null, error }, { status, headers });
}

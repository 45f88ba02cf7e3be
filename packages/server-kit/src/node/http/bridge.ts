import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "@plumbline/core/kernel";
import { hostnameOf } from "../../http/hosts.js";

/** Closing on a client that is still sending would reset the connection before it has read its refusal. */
const LINGER_MS = 2_000;
const READ_REPLY_WITHIN_MS = 30_000;
/** A web Request cannot be made with these. */
const FORBIDDEN_METHODS = ["TRACE", "TRACK", "CONNECT"];

/** Node's request as a web one. Its signal aborts when the client goes away unanswered. */
export function webRequest(incoming: IncomingMessage, outgoing: ServerResponse): Request {
  const { method, url: path = "", headers } = incoming;
  if (!hostnameOf(headers.host ?? "") || !path.startsWith("/")) {
    throw new Refusal("bad-request", "The request's Host header or path is malformed.", "Check the server's URL.");
  }
  if (FORBIDDEN_METHODS.includes(method ?? "")) {
    throw new Refusal("method-not-allowed", `This server does not answer ${method}.`, "POST each JSON-RPC message.");
  }
  const gone = new AbortController();
  const request = new Request(`http://${headers.host}${path}`, {
    method,
    headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    signal: gone.signal,
    ...(method === "POST" && { body: incoming.iterator({ destroyOnReturn: false }), duplex: "half" }),
  });
  // A Request follows its signal only for as long as something holds the Request, as this listener does.
  outgoing.once("close", () => outgoing.writableFinished || request.signal.aborted || gone.abort());
  return request;
}

export async function sendResponse(response: Response, outgoing: ServerResponse): Promise<void> {
  outgoing.statusCode = response.status;
  for (const [name, value] of response.headers) outgoing.setHeader(name, value);
  if (response.headers.get("content-type") === "text/event-stream") {
    outgoing.flushHeaders();
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  } else outgoing.end(new Uint8Array(await response.arrayBuffer()));

  outgoing.setTimeout(READ_REPLY_WITHIN_MS);
  const { req: incoming } = outgoing;
  if (incoming.complete) return;
  incoming.removeAllListeners("readable").resume();
  setTimeout(() => incoming.complete || incoming.socket.destroy(), LINGER_MS).unref();
}

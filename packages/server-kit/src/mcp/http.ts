import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { Refusal } from "@plumbline/core/kernel";
import type { App } from "../app/app.js";
import { parseJson } from "../arguments/coerce.js";
import { refusalResponse } from "../http/replies.js";
import { messageIn } from "./message.js";
import { createMcpServer } from "./server.js";

/** What the checks in front of an endpoint found. */
export interface Post {
  body: string;
  authenticated: boolean;
}

const CLIENT_GONE = 499;
const JSON_TYPE = "application/json";
const STREAM_TYPE = "text/event-stream";

/**
 * Answers one POST of stateless Streamable HTTP. Its MCP server never saw the client's capabilities, so it asks the
 * client nothing. The call is cancelled when the request's signal aborts.
 */
export async function answerPost<Context>(app: App<Context>, request: Request, post: Post): Promise<Response> {
  const value = parseJson(post.body);
  const message = messageIn(value);
  const fix = "Send one JSON-RPC 2.0 message a request.";
  if (value === undefined) return refusalResponse(new Refusal("bad-json", "The body is not valid JSON.", fix));
  if (!message) return refusalResponse(new Refusal("bad-request", "The body is JSON, but no valid message.", fix));

  const mediaType = request.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase();
  if (mediaType !== JSON_TYPE) {
    const header = `Send the header Content-Type: ${JSON_TYPE}.`;
    return refusalResponse(new Refusal("unsupported-media-type", "The body is not labelled as JSON.", header));
  }

  // Plain JSON costs both sides less than an event stream, which only progress needs.
  const wantsProgress = "method" in message && message.params?._meta?.progressToken !== undefined;
  const takesStream = request.headers.get("accept")?.includes(STREAM_TYPE);
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: !(wantsProgress && takesStream),
  });
  const server = createMcpServer(app, { via: "http", authenticated: post.authenticated });
  await server.connect(transport);

  return new Promise((resolve, reject) => {
    const cancel = (): void => void server.close().then(() => resolve(new Response(null, { status: CLIENT_GONE })));
    if (request.signal.aborted) return cancel();
    request.signal.addEventListener("abort", cancel, { once: true });
    transport.handleRequest(acceptingBoth(request), { parsedBody: message }).then(resolve, reject);
  });
}

/** The SDK wants both types named, and so would turn away curl and any client that takes only JSON. */
function acceptingBoth(request: Request): Request {
  const accept = request.headers.get("accept") ?? "";
  if (accept.includes(JSON_TYPE) && accept.includes(STREAM_TYPE)) return request;
  if (accept && !/application\/(json|\*)|\*\/\*/i.test(accept)) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", `${JSON_TYPE}, ${STREAM_TYPE}`);
  return new Request(request.url, { method: request.method, headers });
}

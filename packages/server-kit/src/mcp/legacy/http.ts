import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { App } from "../../app/app.js";
import type { Channel } from "../handlers.js";
import type { Message } from "../message.js";
import { createLegacyServer } from "./server.js";

const CLIENT_GONE = 499;
const JSON_TYPE = "application/json";
const STREAM_TYPE = "text/event-stream";

/** Its MCP server never saw the client's capabilities, so it asks the client nothing. */
export async function answerLegacyPost<Context>(
  app: App<Context>,
  request: Request,
  message: Message,
  channel: Channel,
): Promise<Response> {
  // Plain JSON costs both sides less than an event stream, which only progress needs.
  const wantsProgress = "method" in message && message.params?._meta?.progressToken !== undefined;
  const takesStream = request.headers.get("accept")?.includes(STREAM_TYPE);
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: !(wantsProgress && takesStream),
  });
  const server = createLegacyServer(app, channel);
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

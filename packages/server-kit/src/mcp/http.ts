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

  // Plain JSON costs both sides less than an event stream, which only progress needs.
  const wantsProgress = "method" in message && message.params?._meta?.progressToken !== undefined;
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !wantsProgress });
  const server = createMcpServer(app, { via: "http", authenticated: post.authenticated });
  await server.connect(transport);

  return new Promise((resolve, reject) => {
    const cancel = (): void => void server.close().then(() => resolve(new Response(null, { status: CLIENT_GONE })));
    if (request.signal.aborted) return cancel();
    request.signal.addEventListener("abort", cancel, { once: true });
    transport.handleRequest(request, { parsedBody: message }).then(resolve, reject);
  });
}

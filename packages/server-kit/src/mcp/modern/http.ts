import { createMcpHandler } from "@modelcontextprotocol/server";
import type { App } from "../../app/app.js";
import type { Message } from "../message.js";
import { createModernServer, type ModernChannel } from "./server.js";

export function answerModernPost<Context>(
  app: App<Context>,
  request: Request,
  message: Message,
  channel: ModernChannel,
): Promise<Response> {
  const handler = createMcpHandler(() => createModernServer(app, channel), {
    legacy: "reject",
    // Nothing is announced over HTTP, and an open stream would keep the server from ending.
    maxSubscriptions: 0,
    onerror: (error) => app.logger.debug("protocol error", { error: error.message }),
  });
  return handler.fetch(request, { parsedBody: message });
}

import type { Transport } from "@modelcontextprotocol/server";
import { type StdioServerHandle, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { App } from "../../app/app.js";
import type { Channel } from "../handlers.js";
import { createModernServer } from "./server.js";

export function connectModern<Context>(app: App<Context>, transport: Transport, channel: Channel): StdioServerHandle {
  return serveStdio(() => createModernServer(app, channel), {
    transport,
    legacy: "reject",
    onerror: (error) => app.logger.debug("protocol error", { error: error.message }),
  });
}

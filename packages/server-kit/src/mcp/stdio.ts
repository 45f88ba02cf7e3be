import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { App } from "../app/app.js";
import { lineTransport } from "./line-transport.js";
import { createMcpServer } from "./server.js";

const FINISH_WITHIN_MS = 5_000;

/** Serves until the input ends. Calls in flight then get a moment to finish, and the rest are cancelled. */
export async function serveStdio<Context>(app: App<Context>, input: Readable, output: Writable): Promise<void> {
  const server = createMcpServer(app, { via: "stdio", authenticated: true });
  const transport = lineTransport(input, output);
  await server.connect(transport);
  app.logger.info("serving on stdio", { version: app.server.version, tools: app.tools.offered.length });
  await transport.ended;
  const grace = new AbortController();
  await Promise.race([transport.idle(), delay(FINISH_WITHIN_MS, undefined, grace).catch(() => {})]);
  grace.abort();
  await server.close();
}

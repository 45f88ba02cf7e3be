import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { App } from "../app/app.js";
import { type LineTransport, lineTransport } from "./line-transport.js";
import { isModern, type Message } from "./message.js";

const FINISH_WITHIN_MS = 5_000;
const CHANNEL = { via: "stdio", authenticated: true } as const;

/** What either SDK needs of a transport. */
interface Branch {
  start(): Promise<void>;
  send(message: object): Promise<void>;
  close(): Promise<void>;
  onmessage?(message: Message): void;
  onclose?(): void;
}

/** One generation of the protocol, whose SDK loads with its first message. */
function generation(lines: LineTransport, connect: (branch: Branch) => Promise<{ close(): Promise<void> }>) {
  const branch: Branch = {
    start: async () => {},
    send: lines.send,
    close: async () => branch.onclose?.(),
  };
  let connected: ReturnType<typeof connect> | undefined;
  return {
    hasStarted: (): boolean => connected !== undefined,
    deliver(message: Message): void {
      connected ??= connect(branch);
      void connected.then(() => branch.onmessage?.(message));
    },
    close: async (): Promise<void> => (await connected)?.close(),
  };
}

/** Serves until the input ends. Calls in flight then get a moment to finish, and the rest are cancelled. */
export async function serveStdio<Context>(app: App<Context>, input: Readable, output: Writable): Promise<void> {
  const lines = lineTransport(input, output, route);
  const modern = generation(lines, async (branch) =>
    (await import("./modern/stdio.js")).connectModern(app, branch, CHANNEL),
  );
  const legacy = generation(lines, async (branch) => {
    const server = (await import("./legacy/server.js")).createLegacyServer(app, CHANNEL);
    await server.connect(branch);
    return server;
  });

  // A client may probe for the new revision and then open with an older one, so each message is routed by itself.
  function route(message: Message): void {
    const isNotice = "method" in message && !("id" in message);
    if (!isNotice) (isModern(message) ? modern : legacy).deliver(message);
    else for (const each of [modern, legacy]) if (each.hasStarted()) each.deliver(message);
  }

  app.logger.info("serving on stdio", { version: app.server.version, tools: app.tools.offered.length });
  await lines.ended;
  const grace = new AbortController();
  await Promise.race([lines.idle(), delay(FINISH_WITHIN_MS, undefined, grace).catch(() => {})]);
  grace.abort();
  await Promise.all([modern.close(), legacy.close()]);
  lines.close();
}

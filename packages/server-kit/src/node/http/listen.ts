import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, Refusal, type RefusalCode } from "@plumbline/core/kernel";

export interface Listener {
  port: number;
  inFlight(): number;
  /** Takes no new connection, and resolves when every request has been answered. */
  close(): Promise<void>;
}

const SERVER_OPTIONS = {
  headersTimeout: 5_000,
  connectionsCheckingInterval: 1_000,
  // Longer than clients and proxies keep an idle connection, so that they never reuse one as it closes.
  keepAliveTimeout: 65_000,
};

const OTHER_HOST = "Give --host an address of this machine, or leave it out to listen on loopback.";
const LISTEN_ERRORS: Readonly<Record<string, readonly [code: RefusalCode, cause: string, fix: string]>> = {
  EADDRINUSE: ["port-in-use", "the port is already in use", "Stop the program that has it, or give another --port."],
  EACCES: ["cannot-listen", "this user may not use that port", "Give a --port above 1023."],
  EADDRNOTAVAIL: ["cannot-listen", "that is no address of this machine", OTHER_HOST],
};

export async function listen(
  { host, port }: { host: string; port: number },
  handle: (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void>,
): Promise<Listener> {
  // Loaded here, because a server on stdio has no use for it.
  const { createServer } = await import("node:http");
  const unanswered = new Set<ServerResponse>();
  const server = createServer(SERVER_OPTIONS, (incoming, outgoing) => {
    unanswered.add(outgoing);
    outgoing.shouldKeepAlive &&= server.listening;
    outgoing.once("close", () => {
      unanswered.delete(outgoing);
      hangUpWhenDone();
    });
    handle(incoming, outgoing).catch(() => outgoing.destroy());
  });

  function hangUpWhenDone(): void {
    if (!server.listening && unanswered.size === 0) server.closeAllConnections();
  }

  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const [code, cause, fix] = LISTEN_ERRORS[error.code ?? ""] ?? ["cannot-listen", messageOf(error), OTHER_HOST];
    throw new Refusal(code, `Cannot listen on port ${port} of ${host}: ${cause}.`, fix);
  });
  return {
    port: (server.address() as AddressInfo).port,
    inFlight: () => unanswered.size,
    async close() {
      const closed = once(server.close(), "close");
      for (const outgoing of unanswered) outgoing.shouldKeepAlive = false;
      hangUpWhenDone();
      await closed;
    },
  };
}

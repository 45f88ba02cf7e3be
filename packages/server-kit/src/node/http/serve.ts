import { sha256 } from "@plumbline/core/kernel";
import type { Logger } from "../../app/logger.js";
import { readPost } from "../../http/body.js";
import { ownerOf } from "../../http/credentials.js";
import { checkHostAndOrigin } from "../../http/hosts.js";
import { HEALTH_PATH, healthy, pathNotFound, pathOf, refusing } from "../../http/routes.js";
import { type Io, stopped } from "../io.js";
import type { Address } from "../open.js";
import type { Endpoint } from "../program.js";
import { accessOf } from "./access.js";
import { sendResponse, webRequest } from "./bridge.js";
import { listen } from "./listen.js";

const GUESSABLE_BELOW_CHARS = 16;

/** Serves each endpoint at its path until the process is told to end, then finishes the calls in flight. */
export async function serveHttp(
  endpoints: ReadonlyMap<string, Endpoint>,
  address: Address,
  logger: Logger,
  io: Pick<Io, "env" | "stop">,
): Promise<void> {
  const { hostname, hosts, token } = accessOf(address, [...endpoints.values()], io.env);
  const credentials = token ? [{ owner: "operator", sha256: sha256(token) }] : undefined;

  async function route(request: Request): Promise<Response> {
    checkHostAndOrigin(request, hosts);
    const path = pathOf(request);
    if (path === HEALTH_PATH) return healthy();
    const endpoint = endpoints.get(path);
    if (!endpoint) throw pathNotFound(path, [...endpoints.keys()]);
    if (credentials) ownerOf(request, credentials);
    return endpoint.answer(request, { body: await readPost(request), authenticated: credentials !== undefined });
  }

  // `localhost` may resolve to ::1 alone, where many clients do not look.
  const host = hostname === "localhost" ? "127.0.0.1" : hostname.replace(/^\[|\]$/g, "");
  const listener = await listen({ host, port: address.port }, async (incoming, outgoing) =>
    sendResponse(await refusing(logger, async () => route(webRequest(incoming, outgoing))), outgoing),
  );
  const origin = `http://${hostname === "localhost" ? host : hostname}:${listener.port}`;
  for (const [path, { root }] of endpoints) {
    logger.info(`serving on ${origin}${path}`, { token: token !== undefined, ...(root && { root }) });
  }
  if (token && token.length < GUESSABLE_BELOW_CHARS) logger.warn("PLUMBLINE_TOKEN is short enough to guess");

  await stopped(io);
  const calls = listener.inFlight();
  if (calls > 0) logger.info("finishing the calls in flight; a second signal ends them", { calls });
  await listener.close();
}

import { messageOf, Refusal } from "@plumbline/core/kernel";
import { readPost } from "../http/body.js";
import { credentialsIn } from "../http/credential-list.js";
import { type Credential, ownerOf } from "../http/credentials.js";
import { checkHostAndOrigin } from "../http/hosts.js";
import { HEALTH_PATH, healthy, MCP_PATH, pathNotFound, pathOf, refusing } from "../http/routes.js";
import { workerLogger } from "./logger.js";

interface Bindings {
  OWNERS: DurableObjectNamespace;
  PLUMBLINE_CREDENTIALS?: string;
}

/** A Worker's entry: it authenticates every request, reads its body, and passes it to the owner's Durable Object. */
export function gateway(server: { name: string }): ExportedHandler<Bindings> {
  const logger = workerLogger(server);
  let known: { secret: string | undefined; credentials: readonly Credential[] } | undefined;

  function credentialsOf({ PLUMBLINE_CREDENTIALS: secret }: Bindings): readonly Credential[] {
    if (!known || known.secret !== secret) known = { secret, credentials: credentialsIn(secret ?? "[]") ?? [] };
    if (known.credentials.length > 0) return known.credentials;
    throw new Refusal(
      "not-configured",
      "The secret PLUMBLINE_CREDENTIALS is absent, empty or malformed, so this Worker refuses every request.",
      "Ask its operator to run worker:secrets, and then worker:deploy.",
    );
  }

  async function route(request: Request, bindings: Bindings): Promise<Response> {
    const owner = ownerOf(request, credentialsOf(bindings));
    // Cloudflare routes by Host, so whichever name arrives here is one of the Worker's own.
    checkHostAndOrigin(request, { names: [new URL(request.url).hostname], anyAddress: false });
    const path = pathOf(request);
    if (path === HEALTH_PATH) return healthy();
    if (path !== MCP_PATH) throw pathNotFound(path, [MCP_PATH]);

    const body = await readPost(request);
    const headers = new Headers(request.headers);
    for (const name of ["authorization", "content-length"]) headers.delete(name);
    const store = bindings.OWNERS.get(bindings.OWNERS.idFromName(owner));
    return store.fetch(request.url, { method: "POST", headers, body }).catch((error: unknown) => {
      logger.error("the Durable Object failed", { owner, error: messageOf(error) });
      const fix = "Wait a moment, then read the current state before repeating the call: it may have been saved.";
      throw new Refusal("store-unavailable", "The store is restarting or overloaded, and gave no answer.", fix);
    });
  }

  return { fetch: (request, bindings) => refusing(logger, () => route(request, bindings)) };
}

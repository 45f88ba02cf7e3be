import type { Log } from "@plumbline/core/kernel";
import { type App, createApp, type Host } from "../app/app.js";
import type { ServerDefinition } from "../define/server.js";
import { refusing } from "../http/routes.js";
import { answerPost } from "../mcp/http.js";
import { workerLogger } from "./logger.js";
import { sqliteLog } from "./sqlite-log.js";

export type OwnerStoreClass = new (state: DurableObjectState) => DurableObject;

const SIGNING_KEY = "signing-key-v1";

/** Stored, because an idle object is put to sleep sooner than a person answers a question. */
function signingKeyIn({ kv }: DurableObjectStorage): string {
  const key = kv.get<string>(SIGNING_KEY) ?? crypto.randomUUID() + crypto.randomUUID();
  kv.put(SIGNING_KEY, key);
  return key;
}

/** The class of a server's Durable Objects. Each runs the server for one owner, on a log of its own. */
export function ownerStore<Context>(
  server: ServerDefinition<Context>,
  open: (log: Log) => Host<Context>["context"],
): OwnerStoreClass {
  const logger = workerLogger(server);
  return class {
    readonly #storage: DurableObjectStorage;
    #app: App<Context> | undefined;

    constructor({ storage }: DurableObjectState) {
      this.#storage = storage;
    }

    fetch(request: Request): Promise<Response> {
      return refusing(logger, async () => {
        // Not in the constructor, whose refusal would reach the caller without its words.
        this.#app ??= createApp(server, { logger, context: open(sqliteLog(this.#storage)) });
        const signingKey = (): string => signingKeyIn(this.#storage);
        return answerPost(this.#app, request, { body: await request.text(), authenticated: true, signingKey });
      });
    }
  };
}

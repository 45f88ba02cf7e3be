import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  RootsListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { App } from "../app/app.js";
import type { Peer } from "../app/peer.js";
import { createWatcher, type Watcher } from "../app/watch.js";
import { fullSchema } from "../arguments/schema.js";
import type { Prompt } from "../define/prompt.js";
import type { Request } from "./peer.js";
import { protocolError } from "./results.js";

/** With `announces`, the client is told when a file behind the last list changes. */
export function servePrompts<Context>(
  server: Server,
  app: App<Context>,
  peerOf: (request: Request) => Peer,
  announces: boolean,
): void {
  const follow = announces ? announcer(server) : undefined;
  server.setRequestHandler(ListPromptsRequestSchema, async (_, request) => {
    const watcher = follow && createWatcher();
    const prompts = await app.listPrompts({ ...peerOf(request), observe: watcher?.observe });
    if (watcher) void follow(watcher);
    return { prompts: prompts.map(listEntry) };
  });
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, request) => ({
    messages: await app.promptMessages(params.name, params.arguments, peerOf(request)).catch(protocolError),
  }));
}

/** Follows one watcher at a time, until the connection ends. */
function announcer(server: Server): (watcher: Watcher) => Promise<void> {
  // A notice that nobody receives is no failure.
  const announce = (): Promise<void> => server.sendPromptListChanged().catch(() => {});
  let current = new AbortController();
  server.onclose = () => current.abort();
  server.setNotificationHandler(RootsListChangedNotificationSchema, announce);
  return async (watcher) => {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    while (server.transport && (await watcher.untilChanged(signal))) await announce();
  };
}

function listEntry<Context>({ name, description, input }: Prompt<Context>): object {
  const { properties = {}, required = [] } = fullSchema(input);
  const args = Object.entries(properties).map(([argument, schema]) => ({
    name: argument,
    description: schema.description,
    required: required.includes(argument),
  }));
  return { name, description, arguments: args };
}

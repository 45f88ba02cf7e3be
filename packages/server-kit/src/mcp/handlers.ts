// What a server answers, under any revision of the protocol. `legacy/` and `modern/` each give these to their SDK.
import type { App } from "../app/app.js";
import type { Peer } from "../app/peer.js";
import { asRefusal } from "../app/refusals.js";
import { createWatcher, type Watcher } from "../app/watch.js";
import { fullSchema, portableSchema } from "../arguments/schema.js";
import type { Prompt } from "../define/prompt.js";
import { isTemplate } from "../define/resource.js";
import { EFFECTS } from "../define/tool.js";
import { outputSchemaOf } from "./output-schema.js";
import { type CallResult, refusalResult, toolResult } from "./results.js";

export type Channel = Pick<Peer, "via" | "authenticated">;

export interface Capabilities {
  tools: Record<string, never>;
  prompts?: { listChanged?: true };
  resources?: Record<string, never>;
}

interface ListedTool {
  name: string;
  inputSchema: { type: "object" };
}

interface ListedPrompt {
  name: string;
  description: string;
  arguments: { name: string; required: boolean }[];
}

/** The connection on which a changed list of prompts is announced. */
interface Announcer {
  readonly transport: unknown;
  onclose?: (() => void) | undefined;
  sendPromptListChanged(): Promise<void>;
}

export function capabilitiesOf<Context>({ server }: App<Context>, { via }: Channel): Capabilities {
  const { prompts, findPrompts, resources } = server;
  // Stateless HTTP has no connection to announce a change on.
  const listChanged = findPrompts !== undefined && via === "stdio";
  return {
    tools: {},
    ...((prompts ?? findPrompts) && { prompts: listChanged ? { listChanged } : {} }),
    ...(resources && { resources: {} }),
  };
}

export function listTools<Context>(app: App<Context>): { tools: ListedTool[] } {
  const tools = app.tools.offered.map((tool) => ({
    name: tool.name,
    description: tool.description,
    inputSchema: { ...portableSchema(fullSchema(tool.input)), type: "object" as const },
    ...(app.outputSchemas && { outputSchema: outputSchemaOf(tool) }),
    annotations: EFFECTS[tool.effect],
  }));
  return { tools };
}

export async function callTool<Context>(
  app: App<Context>,
  call: { name: string; arguments?: unknown },
  peer: Peer,
): Promise<CallResult> {
  try {
    return toolResult(await app.run(app.tools.find(call.name), call.arguments, peer));
  } catch (error) {
    const isDataTool = app.server.tools.some(({ name, output }) => name === call.name && output);
    return refusalResult(asRefusal(error), isDataTool);
  }
}

export function listResourceTemplates<Context>(app: App<Context>): {
  resourceTemplates: { uriTemplate: string; name: string }[];
} {
  const resourceTemplates = (app.server.resources ?? [])
    .filter(isTemplate)
    .map(({ uri, name, description, mimeType }) => ({ uriTemplate: uri, name, description, mimeType }));
  return { resourceTemplates };
}

/** With an announcer, the client is told when a file behind the last list changes. */
export function promptLister<Context>(
  app: App<Context>,
  announcer: Announcer | undefined,
): (peer: Peer) => Promise<{ prompts: ListedPrompt[] }> {
  const follow = announcer && follower(announcer);
  return async (peer) => {
    const watcher = follow && createWatcher();
    const prompts = await app.listPrompts({ ...peer, observe: watcher?.observe });
    if (watcher) void follow(watcher);
    return { prompts: prompts.map(listedPrompt) };
  };
}

/** Follows one watcher at a time, until the connection ends. */
function follower(announcer: Announcer): (watcher: Watcher) => Promise<void> {
  let current = new AbortController();
  announcer.onclose = () => current.abort();
  return async (watcher) => {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    while (announcer.transport && (await watcher.untilChanged(signal))) await announce(announcer);
  };
}

/** A notice that nobody receives is no failure. */
export function announce(announcer: Announcer): Promise<void> {
  return announcer.sendPromptListChanged().catch(() => {});
}

function listedPrompt<Context>({ name, description, input }: Prompt<Context>): ListedPrompt {
  const { properties = {}, required = [] } = fullSchema(input);
  const args = Object.entries(properties).map(([argument, schema]) => ({
    name: argument,
    description: schema.description,
    required: required.includes(argument),
  }));
  return { name, description, arguments: args };
}

/** Reports progress to a client that gave a token for it. */
export function progressSender(
  progressToken: string | number | undefined,
  send: (notice: ProgressNotice) => Promise<void>,
): Peer["progress"] {
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    // Work can outlive its request; a notice that nobody receives is no failure.
    send({ method: "notifications/progress", params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    );
  };
}

type ProgressNotice = {
  method: "notifications/progress";
  params: { progressToken: string | number; progress: number; message: string };
};

// The revisions up to 2025-11-25, which open with `initialize`, on the SDK's 1.x line.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  RootsListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import type { App } from "../../app/app.js";
import type { Peer } from "../../app/peer.js";
import { binaryName } from "../../define/server.js";
import {
  announce,
  type Channel,
  callTool,
  capabilitiesOf,
  listResourceTemplates,
  listTools,
  promptLister,
} from "../handlers.js";
import { protocolError } from "../results.js";
import { clientPeer, type Request } from "./peer.js";

type PeerOf = (request: Request) => Peer;

// Only `elicitInput`, which the kit does not call, needs one, and the SDK would set up Ajv for every server.
const NO_VALIDATOR = {} as jsonSchemaValidator;

/** The SDK's server for an app. One is cheap, so stateless HTTP can make one a request. */
export function createLegacyServer<Context>(app: App<Context>, channel: Channel): Server {
  const { version, instructions } = app.server;
  const capabilities = capabilitiesOf(app, channel);
  const server = new Server(
    { name: binaryName(app.server), version },
    { capabilities, instructions, jsonSchemaValidator: NO_VALIDATOR },
  );
  server.onerror = (error) => app.logger.debug("protocol error", { error: error.message });

  const peerOf: PeerOf = (request) => clientPeer(server, request, channel);
  server.setRequestHandler(ListToolsRequestSchema, () => listTools(app));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, request) => callTool(app, params, peerOf(request)));
  if (capabilities.prompts) servePrompts(server, app, peerOf, capabilities.prompts.listChanged);
  if (capabilities.resources) serveResources(server, app, peerOf);
  return server;
}

function servePrompts<Context>(server: Server, app: App<Context>, peerOf: PeerOf, announces = false): void {
  const listPrompts = promptLister(app, announces ? server : undefined);
  if (announces) server.setNotificationHandler(RootsListChangedNotificationSchema, () => announce(server));
  server.setRequestHandler(ListPromptsRequestSchema, (_, request) => listPrompts(peerOf(request)));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, request) => ({
    messages: await app.promptMessages(params.name, params.arguments, peerOf(request)).catch(protocolError),
  }));
}

function serveResources<Context>(server: Server, app: App<Context>, peerOf: PeerOf): void {
  server.setRequestHandler(ListResourcesRequestSchema, async (_, request) => ({
    resources: await app.listResources(peerOf(request)),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => listResourceTemplates(app));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, request) => ({
    contents: [{ uri, ...(await app.readResource(uri, peerOf(request)).catch(protocolError)) }],
  }));
}

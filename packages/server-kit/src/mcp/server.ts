import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import type { App } from "../app/app.js";
import type { Peer } from "../app/peer.js";
import { asRefusal } from "../app/refusals.js";
import { fullSchema, portableSchema } from "../arguments/schema.js";
import { isTemplate } from "../define/resource.js";
import { binaryName } from "../define/server.js";
import { EFFECTS } from "../define/tool.js";
import { outputSchemaOf } from "./output-schema.js";
import { type Channel, clientPeer, type Request } from "./peer.js";
import { servePrompts } from "./prompts.js";
import { protocolError, refusalResult, toolResult } from "./results.js";

type PeerOf = (request: Request) => Peer;

// Only `elicitInput`, which the kit does not call, needs one, and the SDK would set up Ajv for every server.
const NO_VALIDATOR = {} as jsonSchemaValidator;

/** The SDK's server for an app. One is cheap, so stateless HTTP can make one a request. */
export function createMcpServer<Context>(app: App<Context>, channel: Channel): Server {
  const { version, instructions, findPrompts, resources } = app.server;
  const hasPrompts = Boolean(app.server.prompts ?? findPrompts);
  // Stateless HTTP has no connection to announce a change on.
  const listChanged = findPrompts !== undefined && channel.via === "stdio";
  const capabilities = {
    tools: {},
    ...(hasPrompts && { prompts: listChanged ? { listChanged } : {} }),
    ...(resources && { resources: {} }),
  };
  const server = new Server(
    { name: binaryName(app.server), version },
    { capabilities, instructions, jsonSchemaValidator: NO_VALIDATOR },
  );
  server.onerror = (error) => app.logger.debug("protocol error", { error: error.message });

  const peerOf: PeerOf = (request) => clientPeer(server, request, channel);
  serveTools(server, app, peerOf);
  if (hasPrompts) servePrompts(server, app, peerOf, listChanged);
  if (resources) serveResources(server, app, peerOf);
  return server;
}

function serveTools<Context>(server: Server, app: App<Context>, peerOf: PeerOf): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: app.tools.offered.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: { ...portableSchema(fullSchema(tool.input)), type: "object" },
      ...(app.outputSchemas && { outputSchema: outputSchemaOf(tool) }),
      annotations: EFFECTS[tool.effect],
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, request) => {
    try {
      return toolResult(await app.run(app.tools.find(params.name), params.arguments, peerOf(request)));
    } catch (error) {
      const isDataTool = app.server.tools.some(({ name, output }) => name === params.name && output);
      return refusalResult(asRefusal(error), isDataTool);
    }
  });
}

function serveResources<Context>(server: Server, app: App<Context>, peerOf: PeerOf): void {
  server.setRequestHandler(ListResourcesRequestSchema, async (_, request) => ({
    resources: await app.listResources(peerOf(request)),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: (app.server.resources ?? [])
      .filter(isTemplate)
      .map(({ uri, name, description, mimeType }) => ({ uriTemplate: uri, name, description, mimeType })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, request) => ({
    contents: [{ uri, ...(await app.readResource(uri, peerOf(request)).catch(protocolError)) }],
  }));
}

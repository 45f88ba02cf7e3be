import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js";
import type { App } from "../app/app.js";
import type { Peer } from "../app/peer.js";
import { asRefusal, refusalFields, refusalText } from "../app/refusals.js";
import { fullSchema, portableSchema } from "../arguments/schema.js";
import { isTemplate } from "../define/resource.js";
import { binaryName } from "../define/server.js";
import { EFFECTS } from "../define/tool.js";
import { type Channel, clientPeer, type Request } from "./peer.js";
import { refusalResult, toolResult } from "./results.js";

type PeerOf = (request: Request) => Peer;

const ERROR_CODES: Readonly<Record<string, number>> = {
  "resource-not-found": -32002,
  "internal-error": ErrorCode.InternalError,
};

// Only `elicitInput`, which the kit does not call, needs one, and the SDK would set up Ajv for every server.
const NO_VALIDATOR = {} as jsonSchemaValidator;

/** The SDK's server for an app. One is cheap, so stateless HTTP can make one a request. */
export function createMcpServer<Context>(app: App<Context>, channel: Channel): Server {
  const { version, instructions, prompts, resources } = app.server;
  const capabilities = { tools: {}, ...(prompts && { prompts: {} }), ...(resources && { resources: {} }) };
  const server = new Server(
    { name: binaryName(app.server), version },
    { capabilities, instructions, jsonSchemaValidator: NO_VALIDATOR },
  );
  server.onerror = (error) => app.logger.debug("protocol error", { error: error.message });

  const peerOf: PeerOf = (request) => clientPeer(server, request, channel);
  serveTools(server, app, peerOf);
  if (prompts) servePrompts(server, app, peerOf);
  if (resources) serveResources(server, app, peerOf);
  return server;
}

function serveTools<Context>(server: Server, app: App<Context>, peerOf: PeerOf): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: app.tools.offered.map(({ name, description, input, effect }) => ({
      name,
      description,
      inputSchema: { ...portableSchema(fullSchema(input)), type: "object" },
      annotations: EFFECTS[effect],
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

function servePrompts<Context>(server: Server, app: App<Context>, peerOf: PeerOf): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: (app.server.prompts ?? []).map(({ name, description, input }) => {
      const { properties = {}, required = [] } = fullSchema(input);
      const args = Object.entries(properties).map(([argument, schema]) => ({
        name: argument,
        description: schema.description,
        required: required.includes(argument),
      }));
      return { name, description, arguments: args };
    }),
  }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, request) => {
    const texts = await app.promptMessages(params.name, params.arguments, peerOf(request)).catch(protocolError);
    return { messages: texts.map((text) => ({ role: "user", content: { type: "text", text } })) };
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

/** Prompts and resources have no `isError`. The SDK sends the `code` and `data` of whatever is thrown. */
function protocolError(error: unknown): never {
  const refusal = asRefusal(error);
  const code = ERROR_CODES[refusal.code] ?? ErrorCode.InvalidParams;
  throw Object.assign(new Error(refusalText(refusal)), { code, data: refusalFields(refusal) });
}

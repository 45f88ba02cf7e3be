// Revision 2026-07-28, in which every request stands alone, on the SDK's 2.x line.
import { type jsonSchemaValidator, ProtocolErrorCode, Server, type ServerContext } from "@modelcontextprotocol/server";
import type { App } from "../../app/app.js";
import { binaryName } from "../../define/server.js";
import { type Channel, callTool, capabilitiesOf, listResourceTemplates, listTools, promptLister } from "../handlers.js";
import { protocolError } from "../results.js";
import { askingPeer, quietPeer } from "./peer.js";
import { type Signer, signerOf } from "./signer.js";

export interface ModernChannel extends Channel {
  signingKey?: (() => string) | undefined;
}

// Only `elicitInput`, which the kit does not call, needs one.
const NO_VALIDATOR = {} as jsonSchemaValidator;

export function createModernServer<Context>(app: App<Context>, { signingKey, ...channel }: ModernChannel): Server {
  const { version, instructions } = app.server;
  const capabilities = capabilitiesOf(app, channel);
  const signer = signerOf(signingKey);
  const server = new Server(
    { name: binaryName(app.server), version },
    { capabilities, instructions, jsonSchemaValidator: NO_VALIDATOR, requestState: { verify: signer.verify } },
  );
  server.onerror = (error) => app.logger.debug("protocol error", { error: error.message });

  server.setRequestHandler("tools/list", () => listTools(app));
  server.setRequestHandler("tools/call", ({ params }, request) =>
    askingPeer({ request, channel, signer, call: [params.name, params.arguments] }, (peer) =>
      callTool(app, params, peer),
    ),
  );
  if (capabilities.prompts) servePrompts(server, app, channel, signer);
  if (capabilities.resources) serveResources(server, app, channel, signer);
  return server;
}

function servePrompts<Context>(server: Server, app: App<Context>, channel: Channel, signer: Signer): void {
  const listPrompts = promptLister(app, server.getCapabilities().prompts?.listChanged ? server : undefined);
  server.setRequestHandler("prompts/list", (_, request) => listPrompts(quietPeer(request, channel)));
  server.setRequestHandler("prompts/get", ({ params }, request) =>
    askingPeer({ request, channel, signer, call: [params.name, params.arguments] }, async (peer) => ({
      messages: await app.promptMessages(params.name, params.arguments, peer).catch(protocolError),
    })),
  );
}

function serveResources<Context>(server: Server, app: App<Context>, channel: Channel, signer: Signer): void {
  const notFound = (error: unknown): never => protocolError(error, ProtocolErrorCode.InvalidParams);
  server.setRequestHandler("resources/list", async (_, request: ServerContext) => ({
    resources: await app.listResources(quietPeer(request, channel)),
  }));
  server.setRequestHandler("resources/templates/list", () => listResourceTemplates(app));
  server.setRequestHandler("resources/read", ({ params: { uri } }, request) =>
    askingPeer({ request, channel, signer, call: uri }, async (peer) => ({
      contents: [{ uri, ...(await app.readResource(uri, peer).catch(notFound)) }],
    })),
  );
}

import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  ElicitResultSchema,
  ErrorCode,
  ListRootsResultSchema,
  McpError,
  type ServerNotification,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";
import type { Answer, Peer } from "../../app/peer.js";
import { ANSWER_WITHIN_MS, answerIn, approvalForm } from "../approval-form.js";
import { type Channel, progressSender } from "../handlers.js";

export type Request = RequestHandlerExtra<ServerRequest, ServerNotification>;

const ROOTS_WITHIN_MS = 3_000;

/** The client of one MCP request. */
export function clientPeer(server: Server, request: Request, channel: Channel): Peer {
  return {
    ...channel,
    signal: request.signal,
    progress: progressSender(request._meta?.progressToken, request.sendNotification),
    ask: async (question) =>
      server.getClientCapabilities()?.elicitation?.form ? elicit(request, question) : "unavailable",
    async roots() {
      if (!server.getClientCapabilities()?.roots) return [];
      const listed = request.sendRequest({ method: "roots/list" }, ListRootsResultSchema, { timeout: ROOTS_WITHIN_MS });
      return listed.then(
        ({ roots }) => roots.map(({ uri }) => uri),
        () => [],
      );
    },
  };
}

async function elicit(request: Request, message: string): Promise<Answer> {
  try {
    const form = { method: "elicitation/create", params: approvalForm(message) } as const;
    const within = { timeout: ANSWER_WITHIN_MS, signal: request.signal };
    return answerIn(await request.sendRequest(form, ElicitResultSchema, within));
  } catch (error) {
    return error instanceof McpError && error.code === ErrorCode.MethodNotFound ? "unavailable" : "unanswered";
  }
}

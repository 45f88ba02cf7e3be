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
import type { Answer, Peer } from "../app/peer.js";

export type Request = RequestHandlerExtra<ServerRequest, ServerNotification>;
export type Channel = Pick<Peer, "via" | "authenticated">;

const ANSWER_WITHIN_MS = 10 * 60_000;
const ROOTS_WITHIN_MS = 3_000;

/** The client of one MCP request. */
export function clientPeer(server: Server, request: Request, channel: Channel): Peer {
  const progressToken = request._meta?.progressToken;
  let progress = 0;
  return {
    ...channel,
    signal: request.signal,
    progress(message) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message };
      // Work can outlive its request; a notice that nobody receives is no failure.
      request.sendNotification({ method: "notifications/progress", params }).catch(() => {});
    },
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
  const approve = { type: "boolean", title: "Approve" } as const;
  const requestedSchema = { type: "object" as const, properties: { approve }, required: ["approve"] };
  try {
    const { action, content } = await request.sendRequest(
      { method: "elicitation/create", params: { message, requestedSchema } },
      ElicitResultSchema,
      { timeout: ANSWER_WITHIN_MS, signal: request.signal },
    );
    if (action === "decline") return "declined";
    // A client that accepts every form by itself leaves it empty.
    if (action !== "accept" || content?.approve === undefined) return "unanswered";
    return String(content.approve) === "true" ? "yes" : "no";
  } catch (error) {
    return error instanceof McpError && error.code === ErrorCode.MethodNotFound ? "unavailable" : "unanswered";
  }
}

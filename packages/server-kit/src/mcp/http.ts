import { Refusal } from "@plumbline/core/kernel";
import type { App } from "../app/app.js";
import { parseJson } from "../arguments/coerce.js";
import { refusalResponse } from "../http/replies.js";
import { isModern, messageIn } from "./message.js";

/** What the checks in front of an endpoint found. */
export interface Post {
  body: string;
  authenticated: boolean;
  /** Signs questions to the user, where the process may not live until the answer comes. */
  signingKey?: () => string;
}

const JSON_TYPE = "application/json";

/** Answers one POST of stateless Streamable HTTP. The call is cancelled when the request's signal aborts. */
export async function answerPost<Context>(app: App<Context>, request: Request, post: Post): Promise<Response> {
  const value = parseJson(post.body);
  const message = messageIn(value);
  const fix = "Send one JSON-RPC 2.0 message a request.";
  if (value === undefined) return refusalResponse(new Refusal("bad-json", "The body is not valid JSON.", fix));
  if (!message) return refusalResponse(new Refusal("bad-request", "The body is JSON, but no valid message.", fix));

  const mediaType = request.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase();
  if (mediaType !== JSON_TYPE) {
    const header = `Send the header Content-Type: ${JSON_TYPE}.`;
    return refusalResponse(new Refusal("unsupported-media-type", "The body is not labelled as JSON.", header));
  }

  const channel = { via: "http", authenticated: post.authenticated } as const;
  if (isModern(message, request.headers.get("mcp-protocol-version"))) {
    const { answerModernPost } = await import("./modern/http.js");
    return answerModernPost(app, request, message, { ...channel, signingKey: post.signingKey });
  }
  const { answerLegacyPost } = await import("./legacy/http.js");
  return answerLegacyPost(app, request, message, channel);
}

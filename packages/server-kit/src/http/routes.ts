import { cutText, Refusal } from "@plumbline/core/kernel";
import type { Logger } from "../app/logger.js";
import { loggedRefusal } from "../app/refusals.js";
import { refusalResponse } from "./replies.js";

export const MCP_PATH = "/mcp";
export const HEALTH_PATH = "/healthz";

export function pathOf(request: Request): string {
  return new URL(request.url).pathname.replace(/(?<=.)\/$/, "");
}

export function healthy(): Response {
  return Response.json({ status: "ok" }, { headers: { "cache-control": "no-store" } });
}

export function pathNotFound(path: string, served: readonly string[]): Refusal {
  return new Refusal("path-not-found", `There is nothing at ${cutText(path, 200)}.`, `Use ${served.join(" or ")}.`);
}

/** Turns whatever `work` throws into a response. */
export async function refusing(logger: Logger, work: () => Promise<Response>): Promise<Response> {
  try {
    return await work();
  } catch (error) {
    return refusalResponse(loggedRefusal(logger, "http", error));
  }
}

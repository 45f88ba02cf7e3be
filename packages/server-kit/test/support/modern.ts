import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { bearer } from "./http.js";

export const REVISION = "2026-07-28";

interface ModernOptions {
  /** Makes the client one that has elicitation. */
  answer?: (question: string) => boolean;
  roots?: readonly string[];
}

/** A client of the SDK's 2.x line that speaks only the new revision. */
export async function modernClient(transport, { answer, roots }: ModernOptions = {}) {
  const capabilities = { ...(answer && { elicitation: {} }), ...(roots && { roots: {} }) };
  const client = new Client(
    { name: "test", version: "1.0.0" },
    { capabilities, versionNegotiation: { mode: { pin: REVISION } } },
  );
  if (roots) client.setRequestHandler("roots/list", () => ({ roots: roots.map((uri) => ({ uri })) }));
  if (answer) {
    client.setRequestHandler("elicitation/create", ({ params }) => ({
      action: "accept",
      content: { approve: answer(params.message) },
    }));
  }
  await client.connect(transport);
  return client;
}

export const overHttp = (url: string, token?: string) =>
  new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: bearer(token) } });

/** The base class would probe a second process first. A subclass uses one. */
class OneProcess extends StdioClientTransport {}

export const overStdio = ([command, ...args]: string[], cwd: string) =>
  new OneProcess({ command, args, cwd, env: { ...process.env }, stderr: "ignore" });

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { messageOf, Refusal } from "@plumbline/core/kernel";
import { isLoopback } from "../src/http/hosts.js";
import { MCP_PATH } from "../src/http/routes.js";
import { runScript } from "./run-script.js";

export interface Verifier {
  /** A tool's text, or its refusal's. Each call is a new client's, so whatever it sees was stored. */
  call(tool: string, args: Record<string, unknown>): Promise<string>;
  /** Prints the step, and ends the run unless `text` holds `expected`. */
  check(step: string, text: string, expected: string): void;
}

/** `worker:verify <url>`: checks that strangers are refused, then does a server's whole job with `PLUMBLINE_TOKEN`. */
export function verifyWorker(job: (verifier: Verifier) => Promise<void>): Promise<void> {
  return runScript(async () => {
    const [given = ""] = process.argv.slice(2).filter((word) => word !== "--");
    const token = process.env.PLUMBLINE_TOKEN?.trim();
    const url = URL.canParse(given) ? new URL(given) : undefined;
    if (!url || !token || !(url.protocol === "https:" || isLoopback(url.hostname))) {
      const cause = "worker:verify needs a URL (https, or loopback) and a token.";
      throw new Refusal("bad-flag", cause, "Run: PLUMBLINE_TOKEN=<token> npm run worker:verify -- <url>");
    }
    if (url.pathname === "/") url.pathname = MCP_PATH;

    try {
      check("a request with no token is refused", await replyTo(url, {}), "HTTP 401");
      check("a wrong token is refused", await replyTo(url, { authorization: "Bearer wrong" }), "HTTP 401");
      await job({ call: (tool, args) => callOnce(url, token, tool, args), check });
    } catch (error) {
      const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
      const fix = "Check the URL and the token, and that the latest credentials are deployed.";
      throw new Refusal("not-verified", `${url} failed: ${messageOf(error)}${cause}`, fix);
    }
    return `Verified ${url}`;
  });
}

function check(step: string, text: string, expected: string): void {
  if (!text.includes(expected)) throw new Error(`it is not so that ${step}. Expected ${expected} in: ${text}`);
  console.log(`ok  ${step}`);
}

async function replyTo(url: URL, headers: Record<string, string>): Promise<string> {
  const response = await fetch(url, { method: "POST", headers });
  return `HTTP ${response.status} ${(await response.text()).slice(0, 500)}`;
}

async function callOnce(url: URL, token: string, name: string, args: Record<string, unknown>): Promise<string> {
  const client = new Client({ name: "plumbline-verify", version: "1.0.0" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
  try {
    const { content } = CallToolResultSchema.parse(await client.callTool({ name, arguments: args }));
    return content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
  } finally {
    await client.close();
  }
}

import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { checkout, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bearer, startHttp } from "../../packages/server-kit/test/support/http.js";

const GENERIC = ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"];
const SERVERS = [
  { name: "poml", token: "a-token-for-conformance", scenarios: [...GENERIC, "prompts-list", "resources-list"] },
  { name: "pipeline", token: undefined, scenarios: [...GENERIC, "prompts-list", "resources-list"] },
  { name: "planning", token: undefined, scenarios: [...GENERIC, "resources-list"] },
  { name: "workflow", token: "a-token-for-conformance", scenarios: GENERIC },
  { name: "promptpilot", token: "a-token-for-conformance", scenarios: GENERIC },
];

const installed = (...path) => join(checkout, "test", "outside", "node_modules", ...path);
// The checker needs Node 22, whichever Node runs the servers.
const node22 = installed("node", "bin", "node");
const checker = installed("@modelcontextprotocol", "conformance", "dist", "index.js");

/** The checker cannot send a token. This adds one, and passes everything else on as it came, Host and Origin too. */
async function tokenAdder(url, token) {
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, ...bearer(token) } };
    const forwarded = request(url, options, (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)));
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

describe.each(SERVERS)("$name over HTTP", ({ name, token, scenarios }) => {
  let server;
  let proxy;
  beforeAll(async () => {
    server = await startHttp(name, { token, cwd: tempRepo() });
    proxy = token && (await tokenAdder(server.url, token));
  });
  afterAll(async () => {
    proxy?.close();
    await server?.kill();
  });

  test.each(scenarios)("passes %s", async (scenario) => {
    const url = proxy ? `http://127.0.0.1:${proxy.address().port}/mcp` : server.url;
    const args = [checker, "server", "--url", url, "--scenario", scenario];
    const [error, output] = await new Promise((resolve) => {
      execFile(node22, args, { cwd: tempFolder() }, (failure, stdout, stderr) => resolve([failure, stdout + stderr]));
    });
    expect(output).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
    expect(error).toBeNull();
  });
});

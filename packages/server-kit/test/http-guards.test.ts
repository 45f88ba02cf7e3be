import { once } from "node:events";
import { connect } from "node:net";
import { LIMITS } from "@plumbline/core/kernel";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readPost } from "../src/http/body.js";
import { checkHostAndOrigin } from "../src/http/hosts.js";
import { accessOf } from "../src/node/http/access.js";
import { notes } from "./notes.js";
import { bearer, post, refusalOf, startHttp } from "./support/http.js";

const token = "a-token-that-is-long-enough";
const server = await startHttp(notes, { token, args: ["--allowed-hosts", "Notes.test"] });
afterAll(() => server.kill());

const { port, host } = new URL(server.url);
const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
const send = (body, init = {}) => post(server.url, body, { ...init, headers: { ...bearer(token), ...init.headers } });

function head(headers) {
  const accept = "application/json, text/event-stream";
  const all = { host, accept, "content-type": "application/json", ...bearer(token), ...headers };
  return `POST /mcp HTTP/1.1\r\n${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join("")}\r\n`;
}

/** Writes bytes that `fetch` would not, and gives the status once the server has hung up. */
async function statusOfRaw(text, eachSecond = "") {
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  let reply = "";
  socket.on("data", (chunk) => {
    reply += chunk;
  });
  socket.write(text);
  const trickle = setInterval(() => socket.write(eachSecond), 1_000);
  await new Promise((resolve) => socket.on("close", resolve));
  clearInterval(trickle);
  return Number(reply.split(" ")[1]);
}

const statusWith = (headers) =>
  statusOfRaw(head({ ...headers, connection: "close", "content-length": PING.length }) + PING);

test.each([undefined, "Bearer wrong", `Bearer ${token}x`, `Bearer ${token.slice(0, -1)}`, `Basic ${token}`, "Bearer"])(
  "the authorization %s is refused",
  async (authorization) => {
    const response = await post(server.url, PING, { headers: authorization ? { authorization } : {} });
    expect(response.headers.get("www-authenticate")).toMatch(/^Bearer/);
    expect(await refusalOf(response)).toEqual([401, "unauthorized"]);
  },
);

test.each([
  [{ authorization: `bearer ${token}` }, 200],
  [{ host: `localhost:${port}`, origin: "http://localhost:6274" }, 200],
  [{ host: `[::1]:${port}` }, 200],
  [{ host: "notes.test", origin: "https://notes.test" }, 200],
  [{ host: `rebound.test:${port}` }, 403],
  [{ host: "localhost.rebound.test" }, 403],
  [{ host: "127.0.0.1.rebound.test" }, 403],
  [{ host: "rebound.test@localhost" }, 400],
  [{ origin: "http://rebound.test" }, 403],
  [{ origin: "http://localhost.rebound.test" }, 403],
  [{ origin: "null" }, 403],
  [{ "content-type": "text/plain" }, 415],
])("a request with %j gets %i", async (headers, status) => {
  expect(await statusWith(headers)).toBe(status);
});

test("off loopback any address and the listed names are answered, and no other name or site", () => {
  const address = { host: "0.0.0.0", port: 0, allowedHosts: ["plans.test"] };
  const { hosts } = accessOf(address, [], { PLUMBLINE_TOKEN: token });
  const check = (url, headers?) => () => checkHostAndOrigin(new Request(url, { headers }), hosts);
  expect(check("http://192.0.2.7:8080/mcp")).not.toThrow();
  expect(check("http://plans.test/mcp")).not.toThrow();
  expect(check("http://rebound.test/mcp")).toThrow("does not answer");
  expect(check("http://192.0.2.7/mcp", { origin: "http://192.0.2.8" })).toThrow("web pages");
});

test.each([
  ["{", "bad-json"],
  ["", "bad-json"],
  [Buffer.from([0x22, 0xff, 0x22]), "bad-json"],
  ['{"id":1}', "bad-request"],
  [`[${PING}]`, "bad-request"],
  ["[".repeat(100_000) + "]".repeat(100_000), "bad-request"],
])("malformed body %# is refused", async (body, code) => {
  expect(await refusalOf(send(body))).toEqual([400, code]);
});

test("a body reads the same with a BOM, and however it is cut into chunks", () => {
  const property = fc.asyncProperty(
    fc.string({ unit: "binary" }),
    fc.integer({ min: 1, max: 7 }),
    async (text, size) => {
      const bytes = Buffer.from(`\uFEFF{${text}`);
      async function* chunks() {
        for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
      }
      expect(await readPost(new Request(server.url, { method: "POST", body: chunks(), duplex: "half" }))).toBe(
        `{${text}`,
      );
    },
  );
  return fc.assert(property, { seed: 1 });
});

test.each(["GET", "DELETE", "PUT"])("%s has nothing to reach", async (method) => {
  expect(await refusalOf(fetch(server.url, { method, headers: bearer(token) }))).toEqual([405, "method-not-allowed"]);
});

test("TRACE, which no web Request can hold, is refused like them", async () => {
  expect(await statusOfRaw(head({ connection: "close" }).replace("POST", "TRACE"))).toBe(405);
});

test("a body at the limit is read, and a larger one is refused, whether or not it declares its size", async () => {
  expect((await send(PING.padEnd(LIMITS.requestBytes))).status).toBe(200);
  for (const size of [LIMITS.requestBytes + 1, 3 * LIMITS.requestBytes]) {
    const body = PING.padEnd(size);
    expect(await refusalOf(send(body))).toEqual([413, "request-too-large"]);
    expect(await refusalOf(send(new Blob([body]).stream()))).toEqual([413, "request-too-large"]);
  }
  expect((await send(PING)).status).toBe(200);
});

test("slow and silent clients are refused and hung up on, while others are served", async () => {
  const refused = Promise.all([
    statusOfRaw(head({ "content-length": 1_000 }), " "),
    statusOfRaw(`${head({ "content-length": 1_000 })}{`),
    statusOfRaw("POST /mcp HTTP/1.1\r\n", "x"),
    statusOfRaw(head({ "content-length": LIMITS.requestBytes + 1 })),
    statusOfRaw("not HTTP\r\n\r\n"),
  ]);
  expect(await Promise.race([send(PING).then(({ status }) => status), refused])).toBe(200);
  expect(await refused).toEqual([408, 408, 408, 413, 400]);
});

test("a client that hangs up in mid-body is no failure of the server's", async () => {
  const socket = connect(Number(port), "127.0.0.1");
  await once(socket.end(`${head({ "content-length": 1_000 })}{`).resume(), "close");
  expect((await send(PING)).status).toBe(200);
  expect(server.stderr()).not.toContain("ERROR");
});

test.each(["*/*", "application/json", ""])("a client that accepts %j gets JSON, even with progress", async (accept) => {
  const ping = { method: "ping", params: { _meta: { progressToken: 1 } } };
  expect(await (await send(ping, { headers: { accept } })).json()).toMatchObject({ id: 1, result: {} });
});

test("a body that is not labelled as JSON is refused with a code, and so is a client that takes no JSON", async () => {
  const form = { "content-type": "application/x-www-form-urlencoded" };
  expect(await refusalOf(send(PING, { headers: form }))).toEqual([415, "unsupported-media-type"]);
  expect((await send(PING, { headers: { accept: "text/html" } })).status).toBe(406);
});

import { pathToFileURL } from "node:url";
import { connect, launch, tempRepo } from "@plumbline/server-kit/testing";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { notes } from "./notes.js";
import { post, startHttp } from "./support/http.js";
import { modernClient, overHttp, REVISION } from "./support/modern.js";
import { transportTo } from "./support/session.js";

const STRICT = ["--strict-approvals"];
const http = await startHttp(notes, { args: STRICT, token: "a-token-of-enough-length" });
afterAll(() => http.kill());
afterEach(() => vi.useRealTimers());

const transports = {
  stdio: () => transportTo(launch(notes, STRICT)),
  HTTP: () => overHttp(http.url, "a-token-of-enough-length"),
};
const textOf = ({ content }) => content[0].text;

describe.each(Object.entries(transports))("a client pinned to the new revision, on %s", (_, transport) => {
  test("gets the tools, results, prompts and resources that an older one gets", async () => {
    const [client, older] = [await modernClient(transport()), await connect(notes)];
    expect((await client.listTools()).tools).toEqual((await older.client.listTools()).tools);
    const echoed = await client.callTool({ name: "echo", arguments: { count: "4" } });
    expect(echoed.structuredContent).toEqual(await older.call("echo", { count: "4" }));
    expect((await client.getPrompt({ name: "draft", arguments: { topic: "tea" } })).messages).toHaveLength(2);
    expect((await client.readResource({ uri: "notes://greeting" })).contents[0].text).toBe("hello");
    await expect(client.readResource({ uri: "notes://none" })).rejects.toMatchObject({ code: -32602 });
    await client.close();
  });

  test("puts an approval to the user", async () => {
    const client = await modernClient(transport(), { answer: (question) => question === "Waive a?" });
    const waive = async (note) => textOf(await client.callTool({ name: "waive", arguments: { note } }));
    expect(await waive("a")).toBe("elicited");
    expect(await waive("b")).toContain("approval-declined");
    await client.close();
  });
});

test("its roots name the project", async () => {
  const root = tempRepo();
  const client = await modernClient(transports.stdio(), { roots: [pathToFileURL(root).href] });
  expect(textOf(await client.callTool({ name: "where" }))).toBe(root);
  await client.close();
});

describe("a yes", () => {
  async function waive(note, retry = {}) {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": REVISION,
      "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
    };
    const headers = {
      authorization: "Bearer a-token-of-enough-length",
      "mcp-protocol-version": REVISION,
      "mcp-method": "tools/call",
      "mcp-name": "waive",
    };
    const params = { name: "waive", arguments: { note }, _meta, ...retry };
    const { result, error } = await (await post(http.url, { method: "tools/call", params }, { headers })).json();
    return result ?? { error };
  }
  const yesTo = ({ inputRequests, requestState }) => ({
    requestState,
    inputResponses: { [Object.keys(inputRequests)[0]]: { action: "accept", content: { approve: true } } },
  });

  test("counts once", async () => {
    const yes = yesTo(await waive("a"));
    expect(textOf(await waive("a", yes))).toBe("elicited");
    expect(await waive("a", yes)).toHaveProperty("error.code", -32602);
  });

  test("needs the state, as it was signed", async () => {
    const { requestState, inputResponses } = yesTo(await waive("a"));
    expect((await waive("a", { inputResponses })).resultType).toBe("input_required");
    const changed = requestState.replace(/\.e/, ".f");
    expect(await waive("a", { inputResponses, requestState: changed })).toHaveProperty("error.code", -32602);
  });

  test("approves no other call", async () => {
    expect((await waive("b", yesTo(await waive("a")))).resultType).toBe("input_required");
  });

  test("expires", async () => {
    const yes = yesTo(await waive("a"));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11 * 60_000 });
    expect(await waive("a", yes)).toHaveProperty("error.code", -32602);
  });
});

test("--results brief gives a tool's brief result, and the whole result of a tool that has none", async () => {
  const session = await connect(notes, { args: ["--results", "brief"] });
  expect(await session.call("echo")).toEqual({ given: 2 });
  expect(await session.call("waive", { note: "a" })).toBe("relayed");
});

import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { defineServer, defineTool } from "@plumbline/server-kit";
import { defineProgram } from "@plumbline/server-kit/node";
import { runCli, tempFolder, tempRepo, toolCaller } from "@plumbline/server-kit/testing";
import { afterAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { serveTogether } from "../src/node/index.js";
import { notes } from "./notes.js";
import { bearer, httpClient, post, refusalOf, startHttp, urlOf } from "./support/http.js";
import { launch } from "./support/launch.js";

const token = "a-token-that-is-long-enough";
const started = [];
afterAll(() => Promise.all(started.map((running) => running.kill())));

async function serve(target, options) {
  const running = await startHttp(target, options);
  started.push(running);
  return { ...running, ...toolCaller(await httpClient(running.url, options?.token)) };
}

const gate = { reached: 0, open: () => {} };
const board = defineProgram(
  defineServer({
    name: "board",
    version: "1.0.0",
    summary: "A server that touches no files.",
    instructions: "",
    tools: [
      defineTool({
        name: "who",
        description: "Describe the caller.",
        effect: "read",
        input: z.object({ wait: z.boolean().default(false) }),
        async run({ wait }, { via, authenticated }) {
          if (wait) await new Promise((open) => Object.assign(gate, { open, reached: gate.reached + 1 }));
          return `${via} ${authenticated}`;
        },
      }),
    ],
  }),
  { tokenOptional: true, open: () => ({ context: (call) => call }) },
);
const together = { run: (io) => serveTogether([notes, board], io) };

test("tools, prompts and resources work over HTTP, on loopback and with no session", async () => {
  const { url, client, call, refusal } = await serve(notes, { token });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect(client.transport.sessionId).toBeUndefined();
  expect((await call("echo", { user_text: "é😀", count: "4" })).args).toMatchObject({ user_text: "é😀", count: 4 });
  expect((await refusal("misbehave", { how: "refuse" })).code).toBe("not-today");
  expect((await client.getPrompt({ name: "draft", arguments: { topic: "x" } })).messages).toHaveLength(2);
  expect((await client.readResource({ uri: "notes://greeting" })).contents[0].text).toBe("hello");
  expect(await (await fetch(new URL("/healthz", url))).json()).toEqual({ status: "ok" });

  const unannounced = { method: "tools/call", params: { name: "echo", arguments: null } };
  const { result } = await (await post(`${url}/`, unannounced, { headers: bearer(token) })).json();
  expect(result.structuredContent.args.count).toBe(3);
});

test("a call knows whether it was authenticated", async () => {
  expect(await (await serve(board)).call("who")).toBe("http false");
  expect(await (await serve(board, { token })).call("who")).toBe("http true");
});

test.each([
  ["a server that touches files", notes, [], "notes can touch files"],
  ["an address off loopback", board, ["--host", "0.0.0.0"], "other machines can reach 0.0.0.0"],
  ["an IPv6 address off loopback", board, ["--host", "::"], "other machines can reach ::"],
  ["a name that only looks like loopback", board, ["--host", "127.0.0.1.test"], "other machines"],
  ["a proxy's name", board, ["--allowed-hosts", "plans.test"], "--allowed-hosts"],
])("%s does not start without a token", async (_, target, args, reason) => {
  const env = { PLUMBLINE_TOKEN: " " };
  const { exitCode, stderr } = await runCli(target, ["--mode", "http", "--port", "0", ...args], { env });
  expect(exitCode).toBe(1);
  for (const text of ["token-required", reason, "export PLUMBLINE_TOKEN="]) expect(stderr).toContain(text);
});

test.each([
  [["--host", "http://localhost"], token, "--host cannot be"],
  [["--host", "localhost:80"], token, "--host cannot be"],
  [["--allowed-hosts", "*"], token, "--allowed-hosts cannot be"],
  [[], "pässwörd", "bad-token"],
])("%j with the token %s is refused at start-up", async (args, PLUMBLINE_TOKEN, text) => {
  const { exitCode, stderr } = await runCli(board, ["-m", "http", "-p", "0", ...args], { env: { PLUMBLINE_TOKEN } });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(text)]);
});

test("a short token works, with a warning, and is never logged", async () => {
  const { stderr } = await serve(board, { token: "hunter2", args: ["--log-level", "debug"] });
  expect(stderr()).toContain("short enough to guess");
  expect(stderr()).not.toContain("hunter2");
});

test("a port in use is named", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  const { exitCode, stderr } = await runCli(board, ["--mode", "http", "--port", String(port)]);
  holder.close();
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(new RegExp(`port-in-use.*${port}.*already in use.*--port`, "s"));
});

test("the root is fixed at start-up and is a fence, even when it was only guessed", async () => {
  const [root, outside] = [tempRepo({ "in/a": "" }), tempRepo()];
  const { call, refusal } = await serve(notes, { token, cwd: join(root, "in") });
  expect(await call("where")).toBe(root);
  expect(await call("where", { root: "in" })).toBe(join(root, "in"));
  expect((await refusal("where", { root: outside })).code).toBe("outside-root");
  expect(await (await serve(notes, { token, env: { CLAUDE_PROJECT_DIR: outside } })).call("where")).toBe(outside);
});

test("a server that started in no project lets no call name one", async () => {
  const { refusal } = await serve(notes, { token, cwd: tempFolder() });
  expect((await refusal("where", { root: tempRepo() })).code).toBe("outside-root");
  expect(await refusal("where")).toMatchObject({ code: "root-needed", fix: expect.stringContaining("--root") });
});

test("nobody can be asked, so a decision is relayed, or refused when approvals are strict", async () => {
  const { client, call, refusal } = await serve(notes, { token });
  expect(client.getServerVersion().name).toBe("plumbline-notes");
  expect(await call("waive", { note: "x" })).toBe("relayed");
  expect((await refusal("waive", { note: "x", strict: true })).code).toBe("approval-needs-user");
});

test("progress reaches the client, and its disconnect cancels the call", async () => {
  const { client, stderr } = await serve(notes, { token });
  const progress = await new Promise((onprogress) => {
    client.callTool({ name: "misbehave", arguments: { how: "hang" } }, undefined, { onprogress }).catch(() => {});
  });
  expect(progress.message).toBe("working");
  expect(stderr()).not.toContain("aborted");
  await client.close();
  await vi.waitFor(() => expect(stderr()).toContain("aborted"), 30_000);
});

test("a disconnect also cancels a call that asked for no progress", async () => {
  const { url, stderr, call } = await serve(notes, { token });
  const hangUp = new AbortController();
  const message = { method: "tools/call", params: { name: "misbehave", arguments: { how: "hang" } } };
  const hanging = post(url, message, { headers: bearer(token), signal: hangUp.signal }).catch(() => {});
  for (let round = 0; round < 5; round++) await call("echo");
  hangUp.abort();
  await hanging;
  await vi.waitFor(() => expect(stderr()).toContain("aborted"), 30_000);
});

test("when told to stop, it takes no new connection and finishes the calls in flight", async () => {
  const { url, call, kill, exitCode, stderr } = await serve(board);
  const waiting = call("who", { wait: true });
  await vi.waitFor(() => expect(gate.reached).toBe(1), 30_000);
  const killed = kill();
  await vi.waitFor(() => expect(stderr()).toContain("finishing"), 30_000);
  await expect(fetch(new URL("/healthz", url))).rejects.toThrow();
  gate.open();
  expect(await waiting).toBe("http false");
  await killed;
  expect(await exitCode).toBe(0);
});

test("several servers share a port, and each takes the flags that it knows", async () => {
  const root = tempRepo();
  const args = ["--port", "0", "--root", root, "--greeting", "hi", "--tools", "all"];
  const running = launch(together, args, { env: { PLUMBLINE_TOKEN: token } });
  started.push(running);
  const url = await urlOf(running);
  const at = async (path) => toolCaller(await httpClient(new URL(path, url), token));
  const [first, second] = [await at("/notes/mcp"), await at("/board/mcp")];

  expect(await first.call("where")).toBe(root);
  expect(await first.call("lint", { paths: ["a"] })).toEqual({ count: 1 });
  expect((await first.client.readResource({ uri: "notes://greeting" })).contents[0].text).toBe("hi");
  expect(await second.call("who")).toBe("http true");
  expect(await refusalOf(post(new URL("/board/mcp", url), { method: "ping" }))).toEqual([401, "unauthorized"]);
  expect(await (await post(new URL("/mcp", url), { method: "ping" })).text()).toContain("/notes/mcp or /board/mcp");
});

test.each([[["board"]], [["--servers", "board"]]])("%j serves only that server, which needs no token", async (args) => {
  const running = launch(together, [...args, "--port", "0"]);
  started.push(running);
  const url = await urlOf(running);
  expect(await toolCaller(await httpClient(url)).call("who")).toBe("http false");
  expect((await post(new URL("/notes/mcp", url), { method: "ping" })).status).toBe(404);
});

test.each([
  [["bord"], 1, "Did you mean board?"],
  [["--port", "0"], 1, "token-required"],
  [["--root", "absent"], 1, "bad-root"],
  [["--print-home"], 1, "unknown-flag"],
  [["--port", "0", "stray"], 1, "unknown-server"],
  [["--port", "0", "Notes,plumbline-notes"], 1, "token-required"],
  [["--help"], 0, "--greeting"],
])("serving together with %j exits with %i and says %s", async (args, code, text) => {
  const { exitCode, stdout, stderr } = await runCli(together, args);
  expect([exitCode, stdout + stderr]).toEqual([code, expect.stringContaining(text)]);
});

import { LIMITS } from "@plumbline/core/kernel";
import { connect, toolCaller } from "@plumbline/server-kit/testing";
import { afterAll, describe, expect, test } from "vitest";
import { bearer, httpClient, post, refusalOf } from "../../../packages/server-kit/test/support/http.js";
import { modernClient, overHttp } from "../../../packages/server-kit/test/support/modern.js";
import {
  bundleWorker,
  credential,
  runWorkerScript,
  startWorker,
} from "../../../packages/server-kit/test/support/worker.js";
import { program } from "../src/program.js";

const CREDENTIALS = [credential("red", "red-1"), credential("red", "red-2"), credential("blue", "blue-1")];
const PING = { method: "ping" };
const bundle = await bundleWorker("servers/planning");
const worker = await startWorker(bundle, CREDENTIALS);
afterAll(() => worker.stop());

const as = async (token, { url } = worker) => toolCaller(await httpClient(url, token));

async function plan(session, name, tasks) {
  await session.call("set_goal", { plan: name, title: `The goal of ${name}`, description: "A test." });
  const board = await session.call("add_tasks", { plan: name, tasks });
  return [...board.matchAll(/\[([0-9a-f]{8})\]/g)].map(([, id]) => id);
}

describe("the gateway", () => {
  test.each(["/mcp", "/healthz", "/elsewhere"])("authenticates a request for %s", async (path) => {
    for (const token of [undefined, "wrong", CREDENTIALS[0].sha256]) {
      const response = post(new URL(path, worker.url), PING, { headers: bearer(token) });
      expect(await refusalOf(response)).toEqual([401, "unauthorized"]);
    }
  });

  test("refuses another site's page, and a body that is malformed, oversized or stalled", async () => {
    const send = (body, headers = {}) => post(worker.url, body, { headers: { ...bearer("red-1"), ...headers } });
    const stalled = send(new ReadableStream({ start: (body) => body.enqueue(Buffer.from("{")) }));
    expect(await refusalOf(send(PING, { origin: "https://other.test" }))).toEqual([403, "origin-not-allowed"]);
    expect(await refusalOf(send("{"))).toEqual([400, "bad-json"]);
    const oversized = " ".repeat(LIMITS.requestBytes + 1);
    expect(await refusalOf(send(new Blob([oversized]).stream()))).toEqual([413, "request-too-large"]);
    expect((await fetch(new URL("/healthz", worker.url), { headers: bearer("red-1") })).status).toBe(200);
    expect(await refusalOf(stalled)).toEqual([408, "request-too-slow"]);
  });

  test.each([
    ["no secret", undefined],
    ["an empty list", []],
    ["a bare token", "red-1"],
    ["a misspelt expiry", [{ ...CREDENTIALS[0], expiry: "2020-01-01T00:00:00Z" }]],
    ["one token for two owners", [CREDENTIALS[0], credential("blue", "red-1")]],
  ])("refuses everything with %s", async (_, secret) => {
    const closed = await startWorker(bundle, secret);
    const response = post(closed.url, PING, { headers: bearer("red-1") });
    expect(await refusalOf(response).finally(closed.stop)).toEqual([503, "not-configured"]);
  });
});

test("it offers the same tools as on Node", async () => {
  expect(await (await as("red-1")).client.listTools()).toEqual(await (await connect(program)).client.listTools());
});

test("it speaks the new revision too", async () => {
  const client = await modernClient(overHttp(worker.url, "red-1"));
  expect((await client.listTools()).tools).toEqual((await (await as("red-1")).client.listTools()).tools);
  await client.callTool({ name: "set_goal", arguments: { plan: "modern", title: "Be new", description: "A test." } });
  expect(await (await as("red-2")).call("get_tasks", { plan: "modern" })).toContain("Be new");
});

test("an owner's tokens share its plans, and no other owner can see or change them", async () => {
  const [id] = await plan(await as("red-1"), "private", [{ title: "A secret task" }]);
  expect(await (await as("red-2")).call("get_tasks", { plan: "private" })).toContain("A secret task");

  const blue = await as("blue-1");
  expect(await blue.call("get_tasks")).not.toContain("private");
  expect(await blue.call("get_tasks", { plan: "private" })).not.toContain("secret");
  await plan(blue, "private", [{ title: "Another task" }]);
  expect((await blue.refusal("delete_tasks", { plan: "private", task_ids: [id] })).code).toBe("unknown-task");
});

test("of eight simultaneous claimants one wins, and eight open claims get eight tasks", async () => {
  const sessions = await Promise.all(Array.from({ length: 8 }, () => as("red-1")));
  const tasks = Array.from({ length: 9 }, (_, index) => ({ title: `Task ${index}` }));
  const [task_id] = await plan(sessions[0], "claims", tasks);
  const claim = (args) =>
    Promise.all(
      sessions.map(({ raw }, index) => raw("claim_task", { plan: "claims", agent: `agent ${index}`, ...args })),
    );

  const outcomes = (await claim({ task_id })).map(({ text }) => /^Claimed|task-claimed/.exec(text)?.[0]);
  expect(outcomes.sort()).toEqual(["Claimed", ...Array(7).fill("task-claimed")]);
  const taken = (await claim({})).map(({ text }) => /Task \d/.exec(text)?.[0]);
  expect(taken.sort()).toEqual(tasks.slice(1).map(({ title }) => title));
});

test("what needs a local machine is refused", async () => {
  const { call, refusal } = await as("red-1");
  await call("set_goal", { plan: "local", title: "Checks", description: "A test." });
  const checked = await refusal("add_tasks", { plan: "local", tasks: [{ title: "Checked", checks: ["test"] }] });
  expect(checked.code).toBe("checks-unavailable");
  expect(await refusal("get_tasks", { root: "/a/project" })).toMatchObject({ code: "outside-root" });
});

test("a plan of several megabytes outlives restarts, and a rotation with an overlap", async () => {
  const own = await startWorker(bundle, [credential("red", "old")]);
  try {
    const tasks = Array.from({ length: 300 }, (_, index) => ({
      title: `語 ${index}`,
      description: "語😀".repeat(1_500),
    }));
    await plan(await as("old", own), "large", tasks);
    const board = async (token) => (await as(token, own)).call("get_tasks", { plan: "large" });
    const before = await board("old");
    expect(before).toContain("of 300");

    await own.restart([credential("red", "old", "2999-01-01T00:00:00Z"), credential("red", "new")]);
    expect([await board("old"), await board("new")]).toEqual([before, before]);
    await own.restart([credential("red", "old", "2020-01-01T00:00:00Z"), credential("red", "new")]);
    await expect(board("old")).rejects.toThrow("expired at 2020");
    expect(await board("new")).toBe(before);
  } finally {
    await own.stop();
  }
});

test("worker:verify passes, also after a run that was cut short, and fails with a wrong token", async () => {
  const verify = (PLUMBLINE_TOKEN) => runWorkerScript("planning", "worker:verify", [worker.url], { PLUMBLINE_TOKEN });
  await plan(await as("blue-1"), "worker-verify", [{ title: "Left over" }]);
  for (const token of ["red-1", "blue-1"]) {
    expect(await verify(token)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Verified") });
  }
  expect(await verify("wrong")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("unauthorized") });
});

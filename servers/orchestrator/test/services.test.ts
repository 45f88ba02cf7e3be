import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { nodeHost, openStateArea } from "@plumbline/core/node";
import { keepService, openService } from "@plumbline/core/orchestrator";
import { connect, tempFolder } from "@plumbline/server-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { eventually, isAlive } from "../../../packages/cli/test/run/project.js";
import { program } from "../src/program.js";

const TOKEN = "open-sesame";

/** A service on loopback. `answer` gives the status, the body and any headers. */
async function listen(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, authorization: request.headers.authorization, body: await text(request) };
    requests.push(seen);
    const [status, body, headers] = answer(seen);
    response.writeHead(status, headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

function homeWith(profile, files = {}, env = {}) {
  const agents = { helper: { healthUrl: "/health", taskUrl: "/run", ...profile } };
  return {
    env: { PLUMBLINE_HOME: tempFolder({ "agents.json": JSON.stringify({ version: 1, agents }), ...files }), ...env },
  };
}

test("a remote service gets its token from the environment, and the token is shown nowhere", async () => {
  const remote = await listen(({ authorization }) => [200, `I got ${authorization.slice("Bearer ".length)}`]);
  const options = homeWith({ url: remote.url, tokenEnv: "HELPER" }, {}, { HELPER: TOKEN });
  const session = await connect(program, options);
  expect((await session.call("agents_health")).services).toMatchObject([{ state: "remote", healthy: true }]);
  const { task_id, reply } = await session.call("agents_submit_task", { agent: "helper", title: "Triage" });
  expect(reply).toBe("I got [REDACTED]");
  const body = JSON.stringify({ id: task_id, title: "Triage", description: "" });
  expect(remote.requests.at(-1)).toEqual({ url: "/run", authorization: `Bearer ${TOKEN}`, body });
  expect(await session.call("agents_logs", { agent: "helper" })).toMatch(/Triage[\s\S]*I got \[REDACTED\]$/);
  expect((await session.refusal("agents_scale", { agent: "helper", jobs: 2 })).code).toBe("wrong-agent-kind");

  const without = await connect(program, { env: { ...options.env, HELPER: undefined } });
  expect((await without.refusal("agents_submit_task", { agent: "helper", title: "A" })).code).toBe("token-missing");
});

test("a redirect is not followed", async () => {
  const remote = await listen(() => [307, "", { location: "/elsewhere" }]);
  const session = await connect(program, homeWith({ url: remote.url }));
  expect((await session.refusal("agents_submit_task", { agent: "helper", title: "A" })).message).toContain("HTTP 307");
  expect((await session.call("agents_health")).services[0].healthy).toBe(false);
  expect(remote.requests.map(({ url }) => url)).toEqual(["/run", "/health"]);
});

test("an ADK agent gets a session, and then the task as a message", async () => {
  const adk = await listen(() => [200, JSON.stringify([{ content: { parts: [{ text: "Filed." }] } }])]);
  const session = await connect(program, homeWith({ url: adk.url, adkApp: "triage" }));
  const { task_id, reply } = await session.call("agents_submit_task", { agent: "helper", title: "File it" });
  expect(reply).toBe("Filed.");
  expect(adk.requests[0].url).toBe(`/apps/triage/users/plumbline/sessions/${task_id}`);
  expect(JSON.parse(adk.requests[1].body)).toMatchObject({
    sessionId: task_id,
    newMessage: { parts: [{ text: "File it" }] },
  });
});

test("a service outlives the client, comes back after a crash, and ends when it is stopped", async () => {
  const { url } = await listen(() => [200, ""]);
  const script =
    "require('fs').writeFileSync('pid', String(process.pid)); console.log('Up'); setInterval(() => {}, 1000)";
  const options = homeWith({ url, command: [process.execPath, "service.cjs"] }, { "service.cjs": script });
  const pid = () => Number(fs.readFileSync(join(options.env.PLUMBLINE_HOME, "pid"), "utf8"));
  const [first, second] = [await connect("orchestrator", options), await connect(program, options)];
  onTestFinished(() => second.call("agents_stop", { agent: "helper" }));
  expect((await first.call("agents_start", { agent: "helper" })).service).toMatchObject({ state: "running" });
  await first.close();

  await eventually(async () => expect(await second.call("agents_logs", { agent: "helper" })).toContain("Up"));
  process.kill(pid(), "SIGKILL");
  await eventually(async () =>
    expect(await second.call("agents_logs", { agent: "helper" })).toMatch(/Up.*again in 1 s.*Up/s),
  );
  expect((await second.call("agents_health")).services).toMatchObject([{ state: "running", restarts: 1 }]);
  expect((await second.call("agents_stop", { agent: "helper" })).stopped).toHaveLength(1);
  await eventually(() => expect(isAlive(pid())).toBe(false));
});

async function keptUntilGivenUp(args, healthUrl, policy) {
  const [area, host] = [openStateArea(tempFolder()), nodeHost()];
  const profile = {
    kind: "service",
    name: "s",
    command: [process.execPath, ...args],
    cwd: tempFolder(),
    healthUrl,
  } as const;
  await keepService({ area, host, profile, policy, signal: new AbortController().signal });
  const service = openService(area, host, profile);
  return { ...(await service.view()), log: (await service.log(100)).join("\n") };
}

test("each pause before a restart is twice the last, up to a limit, until the service is given up", async () => {
  const { url } = await listen(() => [200, ""]);
  const { log, ...view } = await keptUntilGivenUp(["--version"], url, {
    firstPauseMs: 10,
    longestPauseMs: 30,
    mostExits: 4,
  });
  expect(log.match(/[\d.]+(?= s\.)/g)).toEqual(["0.01", "0.02", "0.03"]);
  expect(view).toMatchObject({ state: "stopped", restarts: 3, problem: expect.stringContaining("given up after 4") });
});

test("a service that stops answering its health URL is ended", async () => {
  const health = await listen(() => [health.requests.length === 1 ? 200 : 503, ""]);
  const { problem } = await keptUntilGivenUp(["-e", "setInterval(() => {}, 1000)"], health.url, {
    healthEveryMs: 10,
    mostExits: 1,
  });
  expect(problem).toContain("stopped answering");
});

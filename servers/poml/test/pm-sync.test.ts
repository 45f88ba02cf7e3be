import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { connect, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { createEmulator } from "emulate";
import { afterAll, beforeAll, expect, it } from "vitest";
import { program } from "../src/program.js";

const TOKEN = "emulated-token";
const PATH = "docs/TASK.md";
let emulator;

async function freePort() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

beforeAll(async () => {
  const port = await freePort();
  const repos = ["both-ways", "killed", "raced"].map((name) => ({ owner: "dev", name }));
  const seed = { tokens: { [TOKEN]: { login: "dev" } }, github: { users: [{ login: "dev" }], repos } };
  emulator = await createEmulator({ service: "github", port, baseUrl: `http://127.0.0.1:${port}`, seed });
});
afterAll(() => emulator.close());

async function api(path, method = "GET", body = undefined) {
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  return (await fetch(`${emulator.url}/repos/dev/${path}`, { method, headers, body: JSON.stringify(body) })).json();
}

it("syncs both ways, and neither logs nor stores the token", async () => {
  const cwd = tempRepo({ [PATH]: "# Tasks\r\n- [ ] A\r\n- [ ] B\r\n" });
  const session = await connect(program, { cwd, env: { GITHUB_API_URL: emulator.url, DEBUG: "1" } });
  const sync = () => session.call("pm_sync", { mode: "apply", repo: "dev/both-ways", token: TOKEN, labels: ["task"] });
  await sync();
  writeFiles(cwd, { [PATH]: readFileSync(join(cwd, PATH), "utf8").replace("[ ] A", "[x] A") });
  await api("both-ways/issues/2", "PATCH", { state: "closed" });
  const result = await sync();
  expect(readFileSync(join(cwd, PATH), "utf8")).toBe("# Tasks\r\n- [x] A (#1)\r\n- [x] B (#2)\r\n");
  expect(await api("both-ways/issues/1")).toMatchObject({ state: "closed", labels: [{ name: "task" }] });
  expect(session.stderr() + JSON.stringify(result)).not.toContain(TOKEN);
});

it("makes no duplicates after a kill, nor after the numbers are lost, across pages", async () => {
  const tasks = Array.from({ length: 120 }, (_, index) => `- [ ] Task ${index + 1}`);
  const cwd = tempRepo({ [PATH]: tasks.join("\n") });
  const options = { cwd, env: { GITHUB_API_URL: emulator.url, GH_TOKEN: TOKEN } };
  const args = { mode: "apply", repo: "dev/killed" };
  const doomed = await connect("poml", options);
  const onprogress = ({ message }) => void (message.startsWith("Syncing") && doomed.kill());
  await expect(
    doomed.client.callTool({ name: "pm_sync", arguments: args }, undefined, { onprogress }),
  ).rejects.toThrow();

  const session = await connect("poml", options);
  await session.call("pm_sync", args);
  writeFiles(cwd, { [PATH]: tasks.join("\n") });
  await session.call("pm_sync", args);
  expect(readFileSync(join(cwd, PATH), "utf8")).toBe(tasks.map((task, index) => `${task} (#${index + 1})`).join("\n"));
  expect(await api("killed/issues?state=all&per_page=100&page=2")).toHaveLength(20);
});

it("makes no duplicates when two processes sync one list at once", async () => {
  const tasks = Array.from({ length: 15 }, (_, index) => `- [ ] Task ${index + 1}`);
  const cwd = tempRepo({ [PATH]: tasks.join("\n") });
  const env = { GITHUB_API_URL: emulator.url, GH_TOKEN: TOKEN, PLUMBLINE_HOME: tempFolder() };
  const sessions = await Promise.all([connect("poml", { cwd, env }), connect("poml", { cwd, env })]);
  await Promise.all(sessions.map((session) => session.call("pm_sync", { mode: "apply", repo: "dev/raced" })));
  expect(await api("raced/issues?state=all&per_page=100")).toHaveLength(15);
  expect(readFileSync(join(cwd, PATH), "utf8")).toBe(tasks.map((task, index) => `${task} (#${index + 1})`).join("\n"));
});

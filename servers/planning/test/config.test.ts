import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, launch, runCli, tempFolder, tempRepo, toolCaller } from "@plumbline/server-kit/testing";
import { parse } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { httpClient, urlOf } from "../../../packages/server-kit/test/support/http.js";
import { program } from "../src/program.js";
import { GOAL, startPlan } from "./support.js";

const FILE = "planning-mcp-server.toml";
const configured = (text, args = []) => connect(program, { cwd: tempRepo({ [FILE]: text }), args });

test("--generate-config writes every key at its default, and replaces nothing", async () => {
  const cwd = tempFolder({ "mine.toml": "# mine" });
  expect((await runCli("planning", ["--generate-config"], { cwd })).exitCode).toBe(0);
  expect(parse(readFileSync(join(cwd, FILE), "utf8"))).toEqual({
    server: { mode: "stdio", host: "localhost", port: 8080 },
    logging: { level: "info", format: "text" },
    planning: {
      max_tasks: 20_000,
      max_goal_length: 10_000,
      max_task_length: 5_000,
      history_enabled: true,
      claim_minutes: 30,
    },
  });
  expect((await runCli(program, ["get_tasks"], { cwd })).exitCode).toBe(0);
  expect((await runCli(program, ["--generate-config", "-c", "mine.toml"], { cwd })).stderr).toContain("already exists");
  expect(readFileSync(join(cwd, "mine.toml"), "utf8")).toBe("# mine");
  expect((await runCli(program, ["--generate-config", "-c", "new/plan.toml"], { cwd })).exitCode).toBe(0);
});

test("the limits take effect", async () => {
  const session = await configured(
    "\uFEFF[planning]\r\nmax_tasks = 1\r\nmax_goal_length = 30\r\nmax_task_length = 4\r\n",
  );
  expect((await session.refusal("set_goal", { ...GOAL, title: "x".repeat(31) })).message).toContain(
    "max_goal_length is 30",
  );
  await startPlan(session, ["Four"]);
  expect((await session.refusal("add_tasks", { tasks: [{ title: "Five!" }] })).message).toContain(
    "max_task_length is 4",
  );
  expect((await session.refusal("add_tasks", { tasks: [{ title: "Two" }] })).message).toContain("max_tasks is 1");
});

test("claim_minutes takes effect", async () => {
  const session = await configured("[planning]\nclaim_minutes = 0.001\n");
  await startPlan(session, ["A"]);
  await session.call("claim_task", { agent: "ann" });
  await expect
    .poll(() => session.call("get_tasks", { status: "ready" }), { timeout: 30_000 })
    .toContain("claim by ann expired");
});

test("history_enabled = false removes the two tools", async () => {
  const session = await configured("[planning]\nhistory_enabled = false\n");
  const names = (await session.client.listTools()).tools.map((tool) => tool.name);
  expect(names).toHaveLength(8);
  expect(names.join()).not.toMatch(/history|undo/);
  expect((await session.refusal("undo_change")).text).toContain("history_enabled");
});

test("logging takes effect, and a flag beats the file", async () => {
  const text = "[logging]\nlevel = 'debug'\nformat = 'json'\n";
  const [loud, quiet] = [await configured(text), await configured(text, ["--log-level", "error"])];
  for (const session of [loud, quiet]) await session.call("get_tasks");
  expect(
    loud
      .stderr()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).level),
  ).toContain("debug");
  expect(quiet.stderr()).toBe("");
});

test("--config names another file, which must exist", async () => {
  const cwd = tempRepo({ [FILE]: "broken" });
  const other = join(tempFolder({ "other.toml": "" }), "other.toml");
  expect((await runCli(program, ["-c", other, "get_tasks"], { cwd })).exitCode).toBe(0);
  expect((await runCli(program, ["--config", "none.toml"], { cwd })).stderr).toContain("none.toml does not exist");
});

test.each([
  ["[planning]\nmax_task = 5", "unknown key planning.max_task (did you mean planning.max_tasks?)"],
  ["[sever]\nport = 1", "unknown key sever (did you mean server?)"],
  ["max_tasks = 5", "did you mean planning.max_tasks?"],
  ["[planning]\nconstructor = 5", "unknown key planning.constructor"],
  ["server = 5", "server must be a table"],
  [
    "[server]\nport = 70000\nmode = 'sse'",
    "server.port must be a whole number from 0 to 65535, not 70000; server.mode",
  ],
  ["[server]\nhost = ''", "server.host must be"],
  ["[logging]\nlevel = 'loud'", "logging.level must be one of 'debug'"],
  ["[planning]\nmax_tasks = 0", "planning.max_tasks must be"],
  ["[planning]\nclaim_minutes = nan", "planning.claim_minutes must be"],
  ["[planning]\nhistory_enabled = 'no'", "planning.history_enabled must be true or false"],
  ["[planning\n", FILE],
])("%j is reported by name", async (text, words) => {
  const result = await runCli(program, [], { cwd: tempFolder({ [FILE]: text }) });
  expect(result).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining(words) });
});

test("mode, host and port take effect", async () => {
  const cwd = tempRepo({ [FILE]: "[server]\nmode = 'http'\nhost = '127.0.0.1'\nport = 0\n" });
  const running = launch("planning", [], { cwd });
  onTestFinished(() => running.kill("SIGTERM"));
  const url = new URL(await urlOf(running));
  expect(url.hostname).toBe("127.0.0.1");
  expect(url.port).not.toBe("8080");
  expect(await toolCaller(await httpClient(url)).call("set_goal", GOAL)).toContain("Goal set");
});

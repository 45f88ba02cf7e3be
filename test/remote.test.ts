import { existsSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempRepo, toolCaller, writeFiles } from "@plumbline/server-kit/testing";
import { afterAll, expect, test, vi } from "vitest";
import { httpClient, startHttp } from "../packages/server-kit/test/support/http.js";

const token = "a-token-that-is-long-enough";
const started = [];
afterAll(() => Promise.all(started.map((running) => running.kill())));

async function serve(server, options) {
  const running = await startHttp(server, options);
  started.push(running);
  return { ...running, ...toolCaller(await httpClient(running.url, options?.token)) };
}

/** A project whose test says that it has begun, and passes once it is told to. */
function slowProject() {
  return tempRepo({
    ".gitignore": "begun\nfinish\n",
    "plumbline.config.json": JSON.stringify({ checks: { test: "node check.js" } }),
    "check.js": `const fs = require("node:fs");
fs.writeFileSync("begun", "");
setInterval(() => fs.existsSync("finish") && process.exit(0), 20);`,
  });
}

async function completeCheckedTask({ call, raw }) {
  await call("set_goal", { title: "Ship", description: "It." });
  const board = await call("add_tasks", { tasks: [{ title: "Checked", checks: ["test"] }] });
  return raw("update_task_statuses", { tasks: [{ task_id: /\[(\w{8})\]/.exec(board)[1], status: "completed" }] });
}

test.each(["poml", "workflow", "promptpilot"])("%s serves HTTP only with a token", async (server) => {
  const refused = await runCli(server, ["--mode", "http", "--port", "0"]);
  expect(refused).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining("PLUMBLINE_TOKEN") });
  const { client, url } = await serve(server, { token });
  expect(client.getServerVersion().name).toBe(`plumbline-${server}`);
  await expect(httpClient(url)).rejects.toThrow("unauthorized");
});

test("pipeline and planning serve loopback without a token, and planning then runs no check", async () => {
  expect((await (await serve("pipeline")).call("list_skills")).skills).toHaveLength(5);
  const cwd = slowProject();
  expect((await completeCheckedTask(await serve("planning", { cwd }))).text).toContain("checks-unavailable");
  expect(existsSync(join(cwd, "begun"))).toBe(false);
});

test.each([
  ["promptpilot", "verify_implementation", { commands: [{ label: "mine", command: "node check.js mine" }] }],
  [
    "workflow",
    "build_custom_workflow",
    {
      task: "x",
      selectedPhases: ["OWN"],
      customPhases: [{ name: "OWN", guidance: "x", checks: ["node check.js mine"] }],
    },
  ],
])("%s refuses the agent's command, and a root outside the one it started in", async (server, tool, args) => {
  const cwd = slowProject();
  const { refusal } = await serve(server, { token, cwd });
  expect((await refusal(tool, args)).code).toMatch(/^(agent-commands-refused|project-checks-only)$/);
  expect(existsSync(join(cwd, "begun"))).toBe(false);
  expect((await refusal(tool, { ...args, root: tempRepo() })).code).toBe("outside-root");
});

// Windows ends a process on SIGTERM without telling it.
test.skipIf(process.platform === "win32")("SIGTERM lets a running check finish, and its result is kept", async () => {
  const cwd = slowProject();
  const server = await serve("planning", { token, cwd });
  const completing = completeCheckedTask(server);
  await vi.waitFor(() => expect(existsSync(join(cwd, "begun"))).toBe(true), 60_000);
  void server.kill("SIGTERM");
  await vi.waitFor(() => expect(server.stderr()).toContain("finishing"), 60_000);
  writeFiles(cwd, { finish: "" });

  expect((await completing).text).toContain("1/1 completed");
  expect(await server.exitCode).toBe(0);
  expect((await runCli("planning", ["get_tasks"], { cwd })).stdout).toContain("☑ Checked");
});

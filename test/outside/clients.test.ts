import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { binaryPath, runCli, sampleRepo, tempFolder } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { MAIN_JOBS } from "../main-jobs.js";
import { offline, outsideProgram, run } from "./programs.js";

const ENTRIES = Object.keys(MAIN_JOBS).map((server) => `plumbline-${server}`);

/** A scratch home with these settings, which turn telemetry and update checks off, and then `setup`'s entries. */
async function setUp(client, files, switches = {}) {
  const home = tempFolder(files);
  const folders = {
    XDG_CONFIG_HOME: ".config",
    XDG_DATA_HOME: ".data",
    XDG_CACHE_HOME: ".cache",
    CODEX_HOME: ".codex",
  };
  const inHome = Object.entries(folders).map(([name, folder]) => [name, join(home, folder)]);
  const options = { cwd: sampleRepo(), env: { HOME: home, NO_COLOR: "1", ...Object.fromEntries(inHome), ...switches } };
  if (client) expect((await runCli("cli", ["setup", "--client", client, "--scope", "user"], options)).exitCode).toBe(0);
  return options;
}

test.each(Object.entries(MAIN_JOBS))("the Inspector lists and calls %s", async (server, [tool, args, expected]) => {
  const options = await setUp(undefined, {});
  const inspect = (...words) =>
    run(offline(outsideProgram("mcp-inspector"), "--cli", process.execPath, binaryPath(server), ...words), options);

  const listed = await inspect("--method", "tools/list", "--strict");
  expect(JSON.parse(listed.stdout).tools.map(({ name }) => name)).toContain(tool);
  expect(listed.stderr.split("\n").filter((line) => line && !line.includes("INFO"))).toEqual([]);
  const pairs = Object.entries(args).map(([name, value]) => `${name}=${value}`);
  const called = JSON.parse(
    (await inspect("--method", "tools/call", "--tool-name", tool, "--tool-arg", ...pairs)).stdout,
  );
  expect([called.isError, called.content[0].text]).toEqual([undefined, expect.stringContaining(expected)]);
});

test("Gemini CLI connects to all five", async () => {
  const settings = {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    security: { folderTrust: { enabled: false } },
  };
  const options = await setUp("gemini", { ".gemini/settings.json": JSON.stringify(settings) });
  const { stdout, stderr } = await run(offline(outsideProgram("gemini"), "mcp", "list"), options);
  for (const entry of ENTRIES) expect(stdout + stderr).toMatch(new RegExp(`${entry}: .* - Connected`));
});

test("opencode connects to all five", async () => {
  const switches = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"].map((name) => [
    `OPENCODE_DISABLE_${name}`,
    "1",
  ]);
  const files = { ".config/opencode/opencode.json": '{ "autoupdate": false, "share": "disabled" }' };
  const options = await setUp("opencode", files, Object.fromEntries(switches));
  const { stdout } = await run(offline(outsideProgram("opencode"), "mcp", "list"), options);
  for (const entry of ENTRIES) expect(stdout).toMatch(new RegExp(`${entry} .*connected`));
});

test("Codex connects to all five, and lists their tools", async () => {
  const config =
    "check_for_update_on_startup = false\n\n[analytics]\nenabled = false\n\n[features]\nplugins = false\napps = false\n";
  const { cwd, env } = await setUp("codex", { ".codex/config.toml": config });
  const [program, ...args] = offline(outsideProgram("codex"), "app-server");
  const codex = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ["pipe", "pipe", "ignore"] });
  const send = (message) => codex.stdin.write(`${JSON.stringify(message)}\n`);

  send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1.0.0" } } });
  let servers;
  for await (const line of createInterface({ input: codex.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id === 1)
      for (const message of [{ method: "initialized" }, { id: 2, method: "mcpServerStatus/list", params: {} }])
        send(message);
    if (id !== 2) continue;
    servers = result.data;
    break;
  }
  codex.stdin.end();
  await once(codex, "exit");
  for (const [server, [tool]] of Object.entries(MAIN_JOBS)) {
    expect(Object.keys(servers.find(({ name }) => name === `plumbline-${server}`).tools)).toContain(tool);
  }
});

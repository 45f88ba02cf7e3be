import { binaryPath } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { machine } from "./plumbline.js";

const node = (...args) => ({ command: process.execPath, args });

test("starts what setup wrote, in every client and scope", async () => {
  const { plumbline } = machine();
  await plumbline("setup --client codex --scope user --servers planning");
  await plumbline("setup --client opencode --servers pipeline");
  const { stdout, exitCode } = await plumbline("doctor", { target: "cli" });
  expect(stdout).toMatch(
    /Codex: .*\n +ok +plumbline-planning \S+: \d+ tools.*\nopencode: .*\n +ok +plumbline-pipeline/,
  );
  expect(exitCode).toBe(0);
});

test("says what is wrong with each entry and how to mend it, and starts no one else's server", async () => {
  const mcpServers = {
    "plumbline-poml": node("/moved/servers/poml/dist/cli.js"),
    "plumbline-pipeline": { command: "no-such-node", args: [binaryPath("pipeline")] },
    "plumbline-planning": node(binaryPath("planning"), "--root", "${workspaceFolder}/gone"),
    "plumbline-workflow": node("-e", "console.error('too old'); process.exit(3)"),
    "plumbline-promptpilot": { ...node(binaryPath("promptpilot")), disabled: true },
    "plumbline-team": { url: "https://plans.example/mcp" },
    other: { command: "no-such-program" },
  };
  const { plumbline, cwd } = machine({ ".mcp.json": JSON.stringify({ mcpServers }), "~/.cursor/mcp.json": "{\n,}" });
  const { stdout, exitCode } = await plumbline("doctor");
  expect(stdout).toMatch(
    /cli\.js does not exist\.\s+Fix: Run `plumbline setup --client claude-code --scope project --servers poml`/,
  );
  expect(stdout).toContain("no-such-node cannot be started");
  expect(stdout).toContain(`refused to start: The root ${cwd}`);
  expect(stdout).toMatch(/ended before it answered:\s+too old/);
  expect(stdout.match(/skipped/g)).toHaveLength(2);
  expect(stdout).toMatch(/mcp\.json cannot be parsed: .* line 2/);
  expect(stdout).not.toContain("no-such-program");
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining("5 to mend.")]);
});

test("with nothing configured it points to setup", async () => {
  expect(await machine().plumbline("doctor --client zed")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("plumbline setup"),
  });
});

test("knows a server by its command under any name, and not by a folder that another server is given", async () => {
  const mcpServers = {
    plans: node(binaryPath("planning"), "--bogus"),
    prompts: node(binaryPath("cli"), "pipeline"),
    files: { command: "no-such-program", args: ["/home/me/plumbline"] },
  };
  const { stdout } = await machine({ ".mcp.json": JSON.stringify({ mcpServers }) }).plumbline("doctor");
  expect(stdout).toMatch(/plans refused to start: There is no flag --bogus.*ok +prompts.*1 to mend/s);
  expect(stdout).not.toContain("no-such-program");
});

test("its fixes mend an entry with no command and a hook of a moved install, and it names a missing cwd", async () => {
  const mcpServers = {
    "plumbline-pipeline": { comand: "node" },
    "plumbline-planning": { ...node(binaryPath("planning")), cwd: "gone" },
  };
  const command = "node '/moved away/cli.js' gate --hook gemini --state-dir /state";
  const hooks = { AfterAgent: [{ hooks: [{ command }] }] };
  const { plumbline, read } = machine({ ".gemini/settings.json": JSON.stringify({ mcpServers, hooks }) });
  expect((await plumbline("doctor")).stdout).toMatch(
    /hook cannot run: \/moved away\/cli\.js.*neither a command nor a URL.*gone, which does not exist.*3 to mend/s,
  );
  await plumbline("setup --client gemini --servers pipeline --hooks");
  expect((await plumbline("doctor")).stdout).toMatch(/ok +plumbline-pipeline.*1 to mend/s);
  expect(read(".gemini/settings.json")).toContain("hook --client gemini --at stop --state-dir /state");
});

test("does not claim that a server starts which it did not try", async () => {
  const mcpServers = { "plumbline-team": { url: "https://plans.example/mcp" } };
  const { stdout } = await machine({ ".mcp.json": JSON.stringify({ mcpServers }) }).plumbline("doctor");
  expect(stdout).toMatch(/Nothing to mend; 1 not tried\.\n$/);
});

import fs from "node:fs";
import { binaryPath, tempFolder } from "@plumbline/server-kit/testing";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { machine } from "./plumbline.js";

const POML = { command: process.execPath, args: [binaryPath("poml"), "--results", "brief"] };
const APP = { darwin: "~/Library/Application Support", win32: "~/AppData/Roaming" }[process.platform] ?? "~/.config";
const OPENCODE = { type: "local", enabled: true, command: [POML.command, ...POML.args] };

test.each([
  ["claude-code", ".mcp.json", "mcpServers", POML],
  ["claude-code --scope user", "~/.claude.json", "mcpServers", POML],
  ["claude-desktop", `${APP}/Claude/claude_desktop_config.json`, "mcpServers", POML],
  ["cursor", ".cursor/mcp.json", "mcpServers", POML],
  ["cursor --scope user", "~/.cursor/mcp.json", "mcpServers", POML],
  ["vscode", ".vscode/mcp.json", "servers", { type: "stdio", ...POML }],
  ["vscode --scope user", `${APP}/Code/User/mcp.json`, "servers", { type: "stdio", ...POML }],
  ["windsurf", "~/.codeium/windsurf/mcp_config.json", "mcpServers", POML],
  ["windsurf --scope project", ".devin/mcp_config.json", "mcpServers", POML],
  ["gemini", ".gemini/settings.json", "mcpServers", POML],
  ["codex", ".codex/config.toml", "mcp_servers", POML],
  ["codex --scope user", "~/.codex/config.toml", "mcp_servers", POML],
  [
    "cline",
    `${APP}/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json`,
    "mcpServers",
    POML,
  ],
  ["zed", ".zed/settings.json", "context_servers", POML],
  ["copilot", ".github/mcp.json", "mcpServers", { type: "local", tools: ["*"], ...POML }],
  ["copilot --scope user", "~/.copilot/mcp-config.json", "mcpServers", { type: "local", tools: ["*"], ...POML }],
  ["opencode", "opencode.json", "mcp", OPENCODE],
  ["opencode --scope user", "~/.config/opencode/opencode.json", "mcp", OPENCODE],
])("--client %s writes %s, once, and --remove takes it away", async (client, file, key, entry) => {
  const { plumbline, read, path } = machine();
  const line = `setup --servers poml --client ${client}`;
  expect((await plumbline(line)).exitCode).toBe(0);
  expect((file.endsWith(".toml") ? parseToml : JSON.parse)(read(file))).toEqual({ [key]: { "plumbline-poml": entry } });
  expect((await plumbline(line)).stdout).toContain("already set up");
  expect(fs.existsSync(`${path(file)}.plumbline.bak`)).toBe(false);
  await plumbline(`${line} --remove`);
  expect(fs.existsSync(path(file))).toBe(false);
});

const COMMENTED = `// top
{
\t"theme": "dark", // why
\t"context_servers": {
\t\t// about other
\t\t"other": { "command": "x", "env": { "TOKEN": "secret" } }, /* after */
\t},
}
`;
const TOML = `# top
model = "o3" # why
notes = """
[mcp_servers.plumbline-poml]
"""

[mcp_servers.other] # about other
command = "x"
args = [
  ["nested"],
]`;

describe.each([
  ["comments, tabs and trailing commas", "zed", ".zed/settings.json", COMMENTED],
  ["CRLF and a BOM", "zed", ".zed/settings.json", `\uFEFF${COMMENTED.replaceAll("\n", "\r\n")}`],
  ["UTF-16", "zed", ".zed/settings.json", Buffer.from(`\uFEFF${COMMENTED}`, "utf16le")],
  ["one line", "claude-code", ".mcp.json", '{"mcpServers":{"other":{"command":"x"}}}'],
  ["no servers", "claude-code", ".mcp.json", '{ "mcpServers": {} }'],
  ["only a comment", "zed", ".zed/settings.json", "// top"],
  ["nothing", "claude-code", ".mcp.json", ""],
  ["TOML", "codex", ".codex/config.toml", TOML],
  ["TOML with CRLF", "codex", ".codex/config.toml", `${TOML}\n`.replaceAll("\n", "\r\n")],
])("a file with %s", (_, client, file, content) => {
  const decoded = (bytes) => Buffer.from(bytes).toString(Buffer.isBuffer(content) ? "utf16le" : "utf8");

  test("keeps all that it had, is backed up, and comes back byte for byte", async () => {
    const { plumbline, path } = machine({ [file]: content });
    expect((await plumbline(`setup --client ${client} --servers poml,workflow`)).stderr).toBe("");
    const text = decoded(fs.readFileSync(path(file)));
    for (const kept of decoded(content).match(/(\/\/|#|\/\*) \w+|"other"|secret|^\uFEFF/g) ?? [])
      expect(text).toContain(kept);
    if (decoded(content).includes("\r\n")) expect(text).not.toMatch(/[^\r]\n/);
    expect(text).toMatch(/plumbline-poml.*plumbline-workflow|plumbline-workflow.*plumbline-poml/s);
    expect(fs.readFileSync(`${path(file)}.plumbline.bak`)).toEqual(Buffer.from(content));

    await plumbline(`setup --client ${client} --remove`);
    expect(fs.readFileSync(path(file))).toEqual(Buffer.from(content));
  });
});

test("--remove keeps what the user added in between, comments beside our entries too", async () => {
  const before =
    '{"mcpServers": {\n"a": {}, // on a\n"plumbline-poml": {"command": "x"},\n// on b\n"b": {},\n"plumbline-workflow": {"command": "x"}\n}}';
  const { plumbline, read } = machine({ ".mcp.json": before });
  await plumbline("setup --client claude-code --remove");
  expect(read(".mcp.json")).toBe('{"mcpServers": {\n"a": {}, // on a\n// on b\n"b": {}\n}}');
});

test("an existing entry moves to this install and keeps its flags and variables; a URL stays", async () => {
  const old = { command: "npx", args: ["-y", "@plumbline/poml@0.0.1", "--read-only"], env: { DEBUG: "1" } };
  const remote = { type: "http", url: "https://plans.example/mcp" };
  const { plumbline, json, read } = machine({
    ".mcp.json": JSON.stringify({ mcpServers: { "plumbline-poml": old, "plumbline-planning": remote } }),
    ".codex/config.toml": `[mcp_servers."plumbline-poml"]\ncommand = "npx"\nargs = [\n"-y", "@plumbline/poml", "--read-only"]\n[mcp_servers.plumbline-poml.env]\nDEBUG = "1"\n`,
  });
  const moved = { ...old, ...POML, args: [binaryPath("poml"), "--read-only"] };
  await plumbline("setup --client claude-code --servers poml,planning");
  await plumbline("setup --client codex --servers poml");
  expect(json(".mcp.json").mcpServers).toEqual({ "plumbline-poml": moved, "plumbline-planning": remote });
  expect(parseToml(read(".codex/config.toml")).mcp_servers).toEqual({ "plumbline-poml": moved });
});

test("uses the file and the shape that it finds, and writes through a symlink", async () => {
  const dotfiles = tempFolder({ "open.jsonc": '{"mcp": {"servers": {}}}' });
  const { plumbline, read, path } = machine();
  fs.symlinkSync(`${dotfiles}/open.jsonc`, path("opencode.jsonc"));
  await plumbline("setup --client opencode --servers poml");
  expect(parseJsonc(read("opencode.jsonc"))).toEqual({ mcp: { servers: { "plumbline-poml": OPENCODE } } });
  expect(fs.lstatSync(path("opencode.jsonc")).isSymbolicLink()).toBe(true);
});

test.each([
  ["claude-code", ".mcp.json", '{\n"a": 1\n"b": 2}', "line 3"],
  ["claude-code", ".mcp.json", "[]", "no object"],
  ["claude-code", ".mcp.json", '{"mcpServers": []}', "cannot edit safely"],
  ["claude-code", ".mcp.json", Buffer.from('{"a":"\xe9"}', "latin1"), "not UTF-8"],
  ["claude-code --hooks", ".claude/settings.json", "{", "cannot be parsed"],
  ["codex", ".codex/config.toml", "a = 1\nb =", "line 2"],
  ["codex", ".codex/config.toml", 'mcp_servers = { other = { command = "x" } }', "cannot edit safely"],
])("%s leaves %s alone when it holds %j", async (client, file, content, cause) => {
  const { plumbline, path, cwd } = machine({ [file]: content });
  expect(await plumbline(`setup --client ${client}`)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(fs.readFileSync(path(file))).toEqual(Buffer.from(content));
  expect(fs.readdirSync(cwd)).toHaveLength(1);
});

test("--dry-run shows our lines, not the neighbours', and writes nothing", async () => {
  const { plumbline, read } = machine({ ".zed/settings.json": COMMENTED });
  const { stdout } = await plumbline("setup --client zed --servers poml --dry-run");
  expect(stdout).toMatch(/^\+\s+"plumbline-poml"/m);
  expect(stdout).not.toContain("secret");
  expect(read(".zed/settings.json")).toBe(COMMENTED);
});

test("warns when the choice exceeds the client's tool limit", async () => {
  expect((await machine().plumbline("setup --client cursor")).stdout).toMatch(/Warning: .* \d\d tools, .* limit is 40/);
  expect((await machine().plumbline("setup --client cursor --servers planning")).stdout).not.toContain("Warning");
});

test("asks in a terminal, again after a wrong answer", async () => {
  const { plumbline, json } = machine();
  const { stdout } = await plumbline("setup", { tty: true, stdin: "cursr\n6\npoml planning\nuser\ny\n" });
  expect(stdout).toContain("Did you mean cursor?");
  expect(Object.keys(json("~/.gemini/settings.json").mcpServers)).toEqual(["plumbline-poml", "plumbline-planning"]);
  expect(json("~/.gemini/settings.json").hooks.AfterAgent).toHaveLength(1);
  expect((await plumbline("setup", { tty: true, stdin: "1\n" })).stderr).toContain("nothing was written");
});

test.each([
  ["setup", "Pass --client"],
  ["setup --client claude", "Did you mean claude-code?"],
  ["setup --client zed --servers plan", "Did you mean planning?"],
  ["setup --client cline --scope project", "--scope user"],
  ["setup --client zed --hooks", "Leave --hooks out"],
  ["setup --client zed --dri-run", "dry-run"],
  ["setup zed", "belongs to no flag"],
  ["setpu", "Did you mean setup?"],
])("`%s` is refused with the fix", async (line, fix) => {
  expect(await machine().plumbline(line)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(fix) });
});

const grouped = (entry) => ({ hooks: [entry] });
const flat = (entry) => entry;

test.each([
  ["claude-code", ".claude/settings.json", "Stop", grouped, { type: "command", timeout: 600 }],
  ["codex", ".codex/hooks.json", "Stop", grouped, { type: "command", timeout: 600 }],
  [
    "gemini",
    ".gemini/settings.json",
    "AfterAgent",
    grouped,
    { name: "plumbline-stop", type: "command", timeout: 600_000 },
  ],
  ["copilot", ".github/hooks/plumbline.json", "agentStop", flat, { type: "command", timeoutSec: 600 }],
  ["cursor", ".cursor/hooks.json", "stop", flat, { timeout: 600, loop_limit: 100 }],
])("--hooks adds ours to %s beside the user's own, once", async (client, file, event, shape, fields) => {
  const own = JSON.stringify({ version: 1, hooks: { [event]: [shape({ command: "notify" })] } });
  const { plumbline, json, read } = machine({ [file]: own });
  const line = `setup --client ${client} --servers workflow --hooks`;
  await plumbline(line);
  expect((await plumbline(line)).stdout).not.toContain("set up the hooks");
  expect(json(file).hooks[event]).toEqual([
    shape({ command: "notify" }),
    shape({ command: expect.stringMatching(`cli\\.js["']? hook --client ${client} --at stop$`), ...fields }),
  ]);
  expect(Object.keys(json(file).hooks)).toHaveLength(client === "codex" ? 4 : 5);
  await plumbline(`setup --client ${client} --remove`);
  expect(read(file)).toBe(own);

  const fresh = machine();
  await fresh.plumbline(line);
  expect(fresh.json(file).version).toBe(shape === flat ? 1 : undefined);
  await fresh.plumbline(`setup --client ${client} --remove`);
  expect(fs.existsSync(fresh.path(file))).toBe(false);
});

test("--hooks replaces the first release's gate, and keeps the flags that the user gave it", async () => {
  const gate = {
    type: "command",
    command: "npx -y @plumbline/cli@0.1.0 gate --hook claude-code --state-dir /s",
    timeout: 60,
  };
  const { plumbline, json, read } = machine({
    ".claude/settings.json": JSON.stringify({ hooks: { Stop: [grouped(gate)] } }),
  });
  expect((await plumbline("doctor")).stdout).toContain("the older `plumbline gate`");
  await plumbline("setup --client claude-code --servers promptpilot --hooks");
  expect(json(".claude/settings.json").hooks.Stop).toEqual([
    grouped({ type: "command", command: expect.stringMatching(/--at stop --state-dir \/s$/), timeout: 600 }),
  ]);
  expect(read(".claude/settings.json").match(/--at \w+ --state-dir \/s"/g)).toHaveLength(5);
});

test("--hooks writes opencode's plugin, and --remove takes it away", async () => {
  const { plumbline, path } = machine();
  await plumbline("setup --client opencode --servers promptpilot --hooks");
  expect(fs.readFileSync(path(".opencode/plugins/plumbline.js"), "utf8")).toContain("tool.execute.before");
  await plumbline("setup --client opencode --remove");
  expect(fs.existsSync(path(".opencode/plugins/plumbline.js"))).toBe(false);
});

test("suggests promptpilot with hooks, and offers the rest", async () => {
  const { plumbline, json } = machine();
  const { stdout } = await plumbline("setup", { tty: true, stdin: "gemini\n\n\n\n" });
  expect(stdout).toMatch(/workflow +Takes a change.*add this line to GEMINI\.md/s);
  expect(Object.keys(json(".gemini/settings.json").mcpServers)).toEqual(["plumbline-promptpilot"]);
  expect(json(".gemini/settings.json").hooks.AfterAgent).toHaveLength(1);
});

test("passes the variables that the checks need to the servers that run checks", async () => {
  const { plumbline, json, read } = machine({
    "plumbline.config.json": '{ "requiredEnv": ["DATABASE_URL"] }',
    ".codex/config.toml": '[mcp_servers.plumbline-workflow]\ncommand = "x"\nenv_vars = ["MINE"]\n',
  });
  for (const client of ["codex", "gemini"]) await plumbline(`setup --client ${client} --servers workflow,poml`);
  const [codex, gemini] = [parseToml(read(".codex/config.toml")).mcp_servers, json(".gemini/settings.json").mcpServers];
  expect(codex["plumbline-workflow"].env_vars).toEqual(["MINE", "DATABASE_URL"]);
  expect(gemini["plumbline-workflow"].env).toEqual({ DATABASE_URL: "$DATABASE_URL" });
  expect([codex["plumbline-poml"], gemini["plumbline-poml"]]).toEqual([POML, POML]);
});

test.each([
  ["gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"],
  ["cline", "CLINE_DATA_DIR", "settings/cline_mcp_settings.json"],
  ["copilot", "COPILOT_HOME", "mcp-config.json"],
])("%s is set up where %s says", async (client, variable, file) => {
  const { plumbline, env } = machine();
  const folder = tempFolder();
  await plumbline(`setup --client ${client} --scope user --servers poml`, { env: { ...env, [variable]: folder } });
  expect(fs.readFileSync(`${folder}/${file}`, "utf8")).toContain("plumbline-poml");
});

test("--remove finds the entries in whichever of a client's files holds them", async () => {
  const { plumbline, path, read } = machine({ "opencode.jsonc": "// mine\n{}\n" });
  await plumbline("setup --client opencode --servers poml");
  fs.writeFileSync(path("opencode.json"), "{}");
  await plumbline("setup --client opencode --remove");
  expect([read("opencode.jsonc"), read("opencode.json")]).toEqual(["// mine\n{}\n", "{}"]);
});

test.skipIf(process.platform === "win32")("a link whose target is not there yet is written through", async () => {
  const { plumbline, path, json } = machine();
  fs.symlinkSync(path("~/mcp.json"), path(".mcp.json"));
  await plumbline("setup --client claude-code --servers poml");
  expect(json("~/mcp.json").mcpServers["plumbline-poml"]).toEqual(POML);
});

test("help <command> is that command's help", async () => {
  expect((await machine().plumbline("help setup")).stdout).toContain("--dry-run");
});

// How each real agent is pointed at the scripted model, run headless, and told to use its own tools.
import type { Answer } from "./model-apis.js";

export interface Agent {
  program: string;
  /** Files in its scratch home. They turn telemetry and update checks off. */
  homeFiles(url: string, project: string): Record<string, string>;
  env(url: string): Record<string, string>;
  args(prompt: string): string[];
  /** Paths are absolute. Some agents edit only a file that they have read. */
  read(path: string): Answer;
  create(path: string, content: string): Answer;
  /** `from` and `to` are whole lines. */
  replace(path: string, from: string, to: string): Answer;
  shell(command: string): Answer;
  mcp(server: string, tool: string, args: object): Answer;
}

const KEY = "dummy-key";

const claudeCode: Agent = {
  program: "claude",
  homeFiles: () => ({}),
  env: (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_TELEMETRY: "1",
  }),
  args: (prompt) => [
    ...["-p", prompt, "--output-format", "stream-json", "--verbose", "--permission-mode", "acceptEdits"],
    ...["--allowedTools", "Bash", "mcp__plumbline-promptpilot", "mcp__plumbline-workflow"],
    "mcp__plugin_plumbline_promptpilot",
  ],
  read: (file_path) => ({ tool: "Read", args: { file_path } }),
  create: (file_path, content) => ({ tool: "Write", args: { file_path, content } }),
  replace: (file_path, old_string, new_string) => ({ tool: "Edit", args: { file_path, old_string, new_string } }),
  shell: (command) => ({ tool: "Bash", args: { command } }),
  mcp: (server, tool, args) => ({ tool: `mcp__${server}__${tool}`, args }),
};

const codexConfig = (url: string, project: string): string => `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"

[analytics]
enabled = false

[features]
plugins = false
apps = false

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`;

const patch = (...lines: string[]): Answer => ({
  tool: "apply_patch",
  input: ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n"),
});
const marked = (sign: string, text: string): string => text.replace(/\n$/, "").replace(/^/gm, sign);

const codex: Agent = {
  program: "codex",
  homeFiles: (url, project) => ({ ".codex/config.toml": codexConfig(url, project) }),
  env: () => ({ SCRIPTED_KEY: KEY }),
  // A person trusts hooks in `/hooks`. The flag is Codex's way to do so in automation.
  args: (prompt) => ["exec", "--json", "-s", "workspace-write", "--dangerously-bypass-hook-trust", prompt],
  read: (path) => codex.shell(`cat ${path}`),
  create: (path, content) => patch(`*** Add File: ${path}`, marked("+", content)),
  replace: (path, from, to) => patch(`*** Update File: ${path}`, "@@", marked("-", from), marked("+", to)),
  shell: (cmd) => ({ tool: "exec_command", args: { cmd } }),
  mcp: (server, tool, args) => ({ tool, namespace: `mcp__${server.replaceAll("-", "_")}`, args }),
};

const GEMINI_SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType: "gemini-api-key" } },
};

const gemini: Agent = {
  program: "gemini",
  homeFiles: () => ({ ".gemini/settings.json": JSON.stringify(GEMINI_SETTINGS) }),
  env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" }),
  args: (prompt) => ["-p", prompt, "-m", "gemini-2.5-pro", "-o", "stream-json", "--approval-mode", "yolo"],
  read: (file_path) => ({ tool: "read_file", args: { file_path } }),
  create: (file_path, content) => ({ tool: "write_file", args: { file_path, content } }),
  replace: (file_path, old_string, new_string) => ({
    tool: "replace",
    args: { file_path, old_string, new_string, instruction: "Replace the line." },
  }),
  shell: (command) => ({ tool: "run_shell_command", args: { command } }),
  mcp: (server, tool, args) => ({ tool: `mcp_${server}_${tool}`, args }),
};

const copilot: Agent = {
  program: "copilot",
  homeFiles: () => ({}),
  env: (url) => ({
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: KEY,
    COPILOT_MODEL: "scripted",
    COPILOT_ALLOW_ALL: "true",
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
  }),
  args: (prompt) => ["-p", prompt, "--output-format", "json", "--allow-all-tools"],
  read: (path) => ({ tool: "view", args: { path } }),
  create: (path, file_text) => ({ tool: "create", args: { path, file_text } }),
  replace: (path, old_str, new_str) => ({ tool: "edit", args: { path, old_str, new_str } }),
  shell: (command) => ({ tool: "bash", args: { command, description: "Run it" } }),
  mcp: (server, tool, args) => ({ tool: `${server}-${tool}`, args }),
};

const opencodeConfig = (url: string): object => ({
  autoupdate: false,
  share: "disabled",
  model: "scripted/scripted",
  provider: {
    scripted: {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${url}/v1`, apiKey: KEY },
      models: { scripted: {} },
    },
  },
});

const opencode: Agent = {
  program: "opencode",
  homeFiles: (url) => ({ ".config/opencode/opencode.json": JSON.stringify(opencodeConfig(url)) }),
  env: () => ({
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    npm_config_offline: "true",
  }),
  args: (prompt) => ["run", "--format", "json", prompt],
  read: (filePath) => ({ tool: "read", args: { filePath } }),
  create: (filePath, content) => ({ tool: "write", args: { filePath, content } }),
  replace: (filePath, oldString, newString) => ({ tool: "edit", args: { filePath, oldString, newString } }),
  shell: (command) => ({ tool: "bash", args: { command, description: "Run it" } }),
  mcp: (server, tool, args) => ({ tool: `${server}_${tool}`, args }),
};

/** By the name that `setup --client` knows. */
export const AGENTS = { "claude-code": claudeCode, codex, gemini, copilot, opencode };
export type AgentName = keyof typeof AGENTS;

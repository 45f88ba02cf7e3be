// Each agent may edit its worktree, and keeps its own sandbox and permission rules for everything else.
import { parseObject } from "../../kernel/entry.js";
import { cutText } from "../../kernel/index.js";
import type { CommandProfile } from "./profile.js";

const TOOL_INPUT_CHARS = 200;

// Claude Code's sandbox is off by default. Where it cannot start, commands need the user's own allow rules.
const CLAUDE_SETTINGS = { sandbox: { enabled: true, autoAllowBashIfSandboxed: true, allowUnsandboxedCommands: false } };

function blockText(block: unknown): string[] {
  const { type, text, name, input, content, is_error: isError } = Object(block);
  if (type === "text") return [String(text)];
  if (type === "tool_use") return [`> ${name} ${cutText(JSON.stringify(input ?? {}), TOOL_INPUT_CHARS)}`];
  return type === "tool_result" && isError ? [`! ${typeof content === "string" ? content : "The tool failed."}`] : [];
}

/** As text, Claude Code prints nothing until it is done, which could not be told from a hang. */
const readClaudeEvent: CommandProfile["readLine"] = (line) => {
  const event = parseObject(line);
  if (!event) return { text: line.startsWith('{"') ? undefined : line };
  if (event.type === "result") return { finalMessage: typeof event.result === "string" ? event.result : undefined };
  const { content } = Object(event.message);
  return { text: Array.isArray(content) ? content.flatMap(blockText).join("\n") || undefined : undefined };
};

function builtIn(name: string, args: readonly string[], readLine?: CommandProfile["readLine"]): CommandProfile {
  return { kind: "command", name, isBuiltIn: true, command: [name, ...args], readLine };
}

export const BUILT_IN: readonly CommandProfile[] = [
  builtIn(
    "claude",
    [
      ...["--print", "--output-format", "stream-json", "--verbose"],
      ...["--permission-mode", "acceptEdits", "--settings", JSON.stringify(CLAUDE_SETTINGS)],
    ],
    readClaudeEvent,
  ),
  builtIn("codex", ["exec", "--sandbox", "workspace-write", "-"]),
  // Each worktree is a folder that Gemini CLI has never seen, and headless it would refuse to start there.
  builtIn("gemini", ["--skip-trust", "--approval-mode", "auto_edit", "--prompt", "Do the task above."]),
  builtIn("opencode", ["run"]),
  builtIn("copilot", ["--allow-tool", "write", "--no-ask-user"]),
];

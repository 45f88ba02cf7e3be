// What each coding agent calls the moments at which the hook runs, and the tools that it watches.

export const MOMENTS = ["start", "prompt", "edit", "read", "stop"] as const;
export type Moment = (typeof MOMENTS)[number];

export interface HookClient {
  /** Its event for each moment. Codex reads files through the shell, so it reports no reads. */
  events: Readonly<Partial<Record<Moment, string>>>;
  edit: readonly string[];
  read: readonly string[];
}

const CLAUDE_EVENTS = { start: "SessionStart", prompt: "UserPromptSubmit", edit: "PreToolUse", stop: "Stop" };

const TABLE = {
  "claude-code": {
    events: { ...CLAUDE_EVENTS, read: "PostToolUse" },
    edit: ["Write", "Edit", "MultiEdit", "NotebookEdit"],
    read: ["Read"],
  },
  codex: { events: CLAUDE_EVENTS, edit: ["apply_patch"], read: [] },
  gemini: {
    events: { start: "SessionStart", prompt: "BeforeAgent", edit: "BeforeTool", read: "AfterTool", stop: "AfterAgent" },
    edit: ["write_file", "replace"],
    read: ["read_file"],
  },
  copilot: {
    events: {
      start: "sessionStart",
      prompt: "userPromptSubmitted",
      edit: "preToolUse",
      read: "postToolUse",
      stop: "agentStop",
    },
    edit: ["create", "edit", "apply_patch"],
    read: ["view"],
  },
  cursor: {
    events: {
      start: "sessionStart",
      prompt: "beforeSubmitPrompt",
      edit: "preToolUse",
      read: "postToolUse",
      stop: "stop",
    },
    edit: ["Write", "Delete"],
    read: ["Read"],
  },
  opencode: {
    events: {
      start: "experimental.chat.system.transform",
      prompt: "chat.message",
      edit: "tool.execute.before",
      read: "tool.execute.after",
      stop: "session.idle",
    },
    edit: ["write", "edit", "multiedit", "apply_patch"],
    read: ["read"],
  },
} satisfies Record<string, HookClient>;

export type HookClientName = keyof typeof TABLE;
export const HOOK_CLIENTS: Readonly<Record<HookClientName, HookClient>> = TABLE;
export const HOOK_CLIENT_NAMES = Object.keys(TABLE) as HookClientName[];

/** VS Code runs the hooks of Claude Code and Copilot CLI for every tool, whatever the matcher says. */
const VS_CODE_EDITS = [
  "create_file",
  "replace_string_in_file",
  "multi_replace_string_in_file",
  "insert_edit_into_file",
];

/** Clients run each other's hook files, so a tool counts under any client's name for it. */
export function isToolFor(moment: "edit" | "read", tool: string): boolean {
  const isKnown = Object.values(HOOK_CLIENTS).some((client) => client[moment].includes(tool));
  return isKnown || (moment === "edit" && VS_CODE_EDITS.includes(tool));
}

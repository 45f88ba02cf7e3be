// How each client is told to deny an edit, to send the agent back, or to show the user a line.
import { type Io, print } from "@plumbline/server-kit/node";
import type { HookClientName, Moment } from "./clients.js";
import type { Fields } from "./input.js";

const WARNING = 2;

export interface Answer {
  /** For the agent: why the edit is denied, or why it may not stop. */
  reason?: string | undefined;
  /** For the agent, at the start. */
  context?: string | undefined;
  /** For the user. */
  line?: string | undefined;
}

export interface Reply {
  exitCode: number;
  stdout?: string;
  stderr?: string | undefined;
}

export type Dialect = HookClientName | "vscode";

/** Copilot CLI, Cursor and VS Code also run the hooks that were set up for Claude Code, and VS Code those of Copilot CLI. */
export function dialectOf(client: HookClientName, input: Fields, env: Io["env"]): Dialect {
  if (client !== "claude-code" && client !== "copilot") return client;
  if ("cursor_version" in input) return "cursor";
  const isClaudeCode = client === "claude-code" && !("timestamp" in input);
  if (isClaudeCode) return client;
  return env.COPILOT_CLI || !("hook_event_name" in input) ? "copilot" : "vscode";
}

function claudeForm(moment: Moment, { reason, context, line }: Answer): object {
  const denial = { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason };
  return {
    ...(context && { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: context } }),
    ...(reason && (moment === "edit" ? { hookSpecificOutput: denial } : { decision: "block", reason })),
    systemMessage: line,
  };
}

const FORMS: Readonly<Record<Dialect, (moment: Moment, answer: Answer) => object>> = {
  "claude-code": claudeForm,
  codex: claudeForm,
  vscode: (moment, answer) => ({
    ...FORMS.copilot(moment, answer),
    ...(answer.reason &&
      moment === "stop" && { hookSpecificOutput: { hookEventName: "Stop", decision: "block", reason: answer.reason } }),
  }),
  copilot: (moment, answer) => ({
    ...claudeForm(moment, answer),
    ...(answer.reason && moment === "edit" && { permissionDecision: "deny", permissionDecisionReason: answer.reason }),
    additionalContext: answer.context,
  }),
  gemini: (moment, { reason, ...rest }) => ({
    ...claudeForm(moment, rest),
    ...(reason && { decision: "deny", reason }),
  }),
  cursor: (moment, { reason, context, line }) => ({
    ...(moment === "prompt" && { continue: true }),
    ...(reason && moment === "stop" && { followup_message: reason }),
    ...(reason && moment === "edit" && { permission: "deny", agent_message: reason }),
    ...(moment !== "stop" && { user_message: reason ?? line }),
    additional_context: context,
  }),
  opencode: (_moment, answer) => answer,
};

/** No objection is an empty answer: "allow" would skip the client's own question to the user. */
export function replyOf(dialect: Dialect, moment: Moment, answer: Answer): Reply {
  const { line, reason, context } = answer;
  // Copilot CLI shows the user nothing but a warning, and before an edit it takes that for a denial.
  if (dialect === "copilot" && line && !reason && !context && moment !== "edit")
    return { exitCode: WARNING, stderr: line };
  const stdout = JSON.stringify(FORMS[dialect](moment, answer));
  // Cursor wants JSON always. It has no place for a line at the stop, and shows stderr in its Hooks output.
  if (dialect === "cursor") return { exitCode: 0, stdout, stderr: line };
  return stdout === "{}" ? { exitCode: 0 } : { exitCode: 0, stdout };
}

/** Gives the exit code. */
export async function send(io: Io, { exitCode, stdout, stderr }: Reply): Promise<number> {
  if (stderr) await print(io.stderr, stderr);
  if (stdout) await print(io.stdout, stdout);
  return exitCode;
}

// One shape for what every client sends to a hook. It is read without a schema library, whose loading would be most
// of the time that the hook takes before an edit.
import { resolve } from "node:path";
import { type Io, isRecord } from "@plumbline/server-kit/node";
import { isToolFor, type Moment } from "./clients.js";
import { type Fields, objectIn } from "./input.js";

const PATH_FIELDS = ["file_path", "notebook_path", "filePath", "path"];
const PATCH_FIELDS = ["command", "input", "patch", "patchText"];
const PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
/** Claude Code reports the end of a background task as a prompt that starts so. */
const TASK_NOTIFICATION = "<task-notification>";

export interface HookEvent {
  conversationId: string;
  /** Where the agent works. An editor may have several folders open. */
  folders: string[];
  prompt: string;
  isFromUser: boolean;
  /** The files that a tool edits or has read, as absolute paths. */
  files: string[];
  /** It is part of another agent's turn, which is judged as a whole. */
  isSubagent: boolean;
  /** The user stopped the agent, or it failed. */
  wasInterrupted: boolean;
  /** A stop hook has sent it back in this turn. */
  wasSentBack: boolean;
  backgroundTasks: string[];
}

function textsAt(fields: Fields, names: readonly string[]): string[] {
  return names
    .map((name) => fields[name])
    .filter((value): value is string => typeof value === "string" && value !== "");
}

function listAt(fields: Fields, name: string): unknown[] {
  const value = fields[name];
  return Array.isArray(value) ? value : [];
}

function pathsIn(args: unknown, isPatch: boolean): string[] {
  // Some versions send the arguments as JSON text, and a patch may be the whole argument.
  if (typeof args === "string") return pathsIn(objectIn(args) ?? { patch: args }, isPatch);
  if (!isRecord(args)) return [];
  const patches = isPatch ? textsAt(args, PATCH_FIELDS) : [];
  return [
    ...textsAt(args, PATH_FIELDS),
    ...patches.flatMap((patch) => [...patch.matchAll(PATCH_FILE)].map(([, path = ""]) => path.trim())),
    ...listAt(args, "replacements").flatMap((replacement) => pathsIn(replacement, false)),
  ];
}

function filesOf(moment: Moment, input: Fields): string[] {
  const [tool = ""] = textsAt(input, ["tool_name", "toolName"]);
  if ((moment !== "edit" && moment !== "read") || !isToolFor(moment, tool)) return [];
  const args = input.tool_input ?? input.toolArgs;
  // Copilot CLI reports a patch to Claude Code's hooks as an `Edit`, so any edit may hold one.
  return pathsIn(args, moment === "edit");
}

/** `cwd` comes first: in a worktree, the project's variable still names the main checkout. */
function foldersOf(input: Fields, { cwd, env }: Pick<Io, "cwd" | "env">): string[] {
  const roots = listAt(input, "workspace_roots").filter((root) => typeof root === "string");
  const named = roots.length > 0 ? roots : textsAt(input, ["cwd"]);
  const folders = named.length > 0 ? named : [env.CLAUDE_PROJECT_DIR || env.GEMINI_PROJECT_DIR || cwd];
  // On Windows, Cursor writes a root as `/c:/project`.
  return folders.map((folder) => resolve(cwd, folder.replace(/^\/(?=[a-z]:)/i, "")));
}

export function eventOf(moment: Moment, input: Fields, io: Pick<Io, "cwd" | "env">): HookEvent {
  const folders = foldersOf(input, io);
  const [base = io.cwd] = [...textsAt(input, ["cwd"]), ...folders];
  const [prompt = ""] = textsAt(input, ["prompt"]);
  const parent = textsAt(input, ["parentAgentId", "parent_agent_id"]);
  const [conversationId = "unnamed"] = [...parent, ...textsAt(input, ["conversation_id", "session_id", "sessionId"])];
  const tasks = listAt(input, "background_tasks").filter(isRecord);
  return {
    conversationId,
    folders,
    prompt,
    isFromUser: !prompt.trimStart().startsWith(TASK_NOTIFICATION),
    files: [...new Set(filesOf(moment, input).map((path) => resolve(io.cwd, base, path)))],
    isSubagent: parent.length > 0 || textsAt(input, ["agent_id"]).length > 0,
    wasInterrupted: textsAt(input, ["status"]).some((status) => status !== "completed"),
    wasSentBack: input.stop_hook_active === true || Number(input.loop_count) > 0,
    backgroundTasks: tasks.filter(({ status }) => status === "running").map((task) => String(task.id ?? task.type)),
  };
}

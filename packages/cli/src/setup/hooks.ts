// Where each client keeps its hooks, and the entries that run `plumbline hook` there.
import { join } from "node:path";
import { shellWord } from "@plumbline/server-kit/node";
import { HOOK_CLIENTS, type HookClientName, MOMENTS, type Moment } from "../hook/clients.js";
import type { Install } from "../install.js";
import { type ClientName, copilotHome, geminiHome, type Places } from "./clients.js";
import type { Edit } from "./edit.js";
import { type Format, type KeyPath, type Settings, valueAt } from "./format.js";
import { opencodePlugin } from "./opencode-plugin.js";

/** The hook ends its own work half a minute before the stop's limit. */
const SECONDS: Readonly<Record<Moment, number>> = { start: 30, prompt: 120, edit: 30, read: 30, stop: 600 };

interface HookFile extends Places {
  /** What an entry needs beside its command. */
  fields(seconds: number, moment: Moment): Settings;
  /** Whether an event lists groups of hooks, and not the hooks themselves. */
  isGrouped: boolean;
  /** The `version` that the file must state. */
  version?: number;
  /** What the user has to do before the hooks run. */
  note?: string;
}

const HOOK_FILES: Readonly<Record<Exclude<HookClientName, "opencode">, HookFile>> = {
  "claude-code": {
    project: [".claude/settings.json"],
    user: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "settings.json")],
    fields: (timeout) => ({ type: "command", timeout }),
    isGrouped: true,
  },
  codex: {
    project: [".codex/hooks.json"],
    user: ({ home, env }) => [join(env.CODEX_HOME || join(home, ".codex"), "hooks.json")],
    fields: (timeout) => ({ type: "command", timeout }),
    isGrouped: true,
    note: "Codex skips hooks, silently, until you trust them: type /hooks in Codex.",
  },
  gemini: {
    project: [".gemini/settings.json"],
    user: (folders) => [join(geminiHome(folders), "settings.json")],
    fields: (seconds, moment) => ({ name: `plumbline-${moment}`, type: "command", timeout: seconds * 1000 }),
    isGrouped: true,
  },
  copilot: {
    project: [".github/hooks/plumbline.json"],
    user: (folders) => [join(copilotHome(folders), "hooks/plumbline.json")],
    fields: (timeoutSec) => ({ type: "command", timeoutSec }),
    isGrouped: false,
    version: 1,
  },
  cursor: {
    project: [".cursor/hooks.json"],
    user: ({ home }) => [join(home, ".cursor/hooks.json")],
    // The hook counts for itself how often it sends the agent back in a turn.
    fields: (timeout, moment) => ({ timeout, ...(moment === "stop" && { loop_limit: 100 }) }),
    isGrouped: false,
    version: 1,
  },
};

const OPENCODE_FILE: Places = {
  project: [".opencode/plugins/plumbline.js"],
  user: ({ xdg }) => [join(xdg, "opencode/plugins/plumbline.js")],
};

export function hasHooks(client: ClientName): client is HookClientName {
  return client in HOOK_CLIENTS;
}

export function hookPlaces(client: HookClientName): Places & Pick<HookFile, "note"> {
  return client === "opencode" ? OPENCODE_FILE : HOOK_FILES[client];
}

/** Copilot CLI denies an edit when its hook cannot start, as after the install has moved. */
const NEVER_FAIL = " || exit 0";
/** Ours, or the first release's `gate`. It captures the flags that the user added, such as `--state-dir`. */
export const OUR_COMMAND = / (?:(gate) --hook [\w-]+|hook --client [\w-]+ --at \w+)(.*?)(?: \|\| exit 0)?$/;

interface Present {
  moment: Moment;
  path: KeyPath;
  command: string;
}

function presentHooks(client: keyof typeof HOOK_FILES, settings: Settings): Present[] {
  const within = (path: KeyPath): KeyPath[] => {
    const list = valueAt(settings, path);
    return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
  };
  return MOMENTS.flatMap((moment) => {
    const listed = within(["hooks", HOOK_CLIENTS[client].events[moment] ?? ""]);
    const paths = HOOK_FILES[client].isGrouped ? listed.flatMap((group) => within([...group, "hooks"])) : listed;
    const hooks = paths.map((path) => ({ moment, path, command: String(valueAt(settings, [...path, "command"])) }));
    return hooks.filter(({ command }) => OUR_COMMAND.test(command));
  });
}

/** Our commands in a client's settings. */
export function hookCommands(client: HookClientName, settings: Settings): string[] {
  return client === "opencode" ? [] : presentHooks(client, settings).map(({ command }) => command);
}

function commandLine(client: HookClientName, moment: Moment, program: string, ownFlags: string): string {
  const line = `${program} hook --client ${client} --at ${moment}${ownFlags}`;
  // These two run hooks in PowerShell there, which takes a quoted path for a text.
  if (process.platform === "win32") return client === "copilot" || client === "gemini" ? `& ${line}` : line;
  return client === "copilot" && moment === "edit" ? `${line}${NEVER_FAIL}` : line;
}

function addHook(
  client: keyof typeof HOOK_FILES,
  moment: Moment,
  program: string,
  text: string,
  format: Format,
): string {
  const event = HOOK_CLIENTS[client].events[moment];
  if (!event) return text;
  const { fields, isGrouped } = HOOK_FILES[client];
  const all = presentHooks(client, format.parse(text));
  const present = all.find((hook) => hook.moment === moment);
  const [, gate, ownFlags = ""] = OUR_COMMAND.exec((present ?? all.at(-1))?.command ?? "") ?? [];
  const command = commandLine(client, moment, program, ownFlags);
  const entry = { command, ...fields(SECONDS[moment], moment) };
  // The gate ran no checks, so its timeout is too short.
  if (present) return format.merge(text, present.path, gate ? entry : { command });

  const matcher = moment === "edit" || moment === "read" ? { matcher: HOOK_CLIENTS[client][moment].join("|") } : {};
  return format.merge(
    text,
    ["hooks", event, -1],
    isGrouped ? { ...matcher, hooks: [entry] } : { ...matcher, ...entry },
  );
}

function removeHooks(client: keyof typeof HOOK_FILES, text: string, format: Format): string {
  const [present] = presentHooks(client, format.parse(text));
  if (!present) return text;
  const group = present.path.slice(0, -2);
  const isAlone =
    HOOK_FILES[client].isGrouped && (valueAt(format.parse(text), [...group, "hooks"]) as unknown[]).length === 1;
  return removeHooks(client, format.remove(text, isAlone ? group : present.path), format);
}

/** `plumbline hook` at each moment that the client has an event for. It takes the place of `plumbline gate`. */
export function hookEdit(client: HookClientName, install: Install): Edit {
  const label = "the hooks";
  if (client === "opencode") return { label, add: () => opencodePlugin(install.cliCommand()), remove: () => "" };
  const program = install.cliCommand().map(shellWord).join(" ");
  const { version } = HOOK_FILES[client];
  return {
    label,
    add(text, format) {
      // New keys go to the top of an object, so the last moment is added first.
      const edited = MOMENTS.reduceRight((before, moment) => addHook(client, moment, program, before, format), text);
      return version && !("version" in format.parse(edited)) ? format.merge(edited, [], { version }) : edited;
    },
    remove(text, format) {
      const edited = removeHooks(client, text, format);
      const isOnlyVersion = version && edited !== text && Object.keys(format.parse(edited)).join() === "version";
      return isOnlyVersion ? format.remove(edited, ["version"]) : edited;
    },
  };
}

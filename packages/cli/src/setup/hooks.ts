import { join } from "node:path";
import { shellWord } from "@plumbline/server-kit/node";
import type { Install } from "../install.js";
import type { ClientName, Places } from "./clients.js";
import type { Edit } from "./edit.js";
import { type KeyPath, type Settings, valueAt } from "./format.js";

interface StopHook extends Places {
  event: string;
  fields: Settings;
  /** Whether an event lists groups of hooks, and not the hooks themselves. */
  isGrouped: boolean;
  /** The `version` that the file must state. */
  version?: number;
}

export const STOP_HOOKS: Readonly<Partial<Record<ClientName, StopHook>>> = {
  "claude-code": {
    project: [".claude/settings.json"],
    user: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "settings.json")],
    event: "Stop",
    fields: { type: "command", timeout: 60 },
    isGrouped: true,
  },
  gemini: {
    project: [".gemini/settings.json"],
    user: ({ home }) => [join(home, ".gemini/settings.json")],
    event: "AfterAgent",
    fields: { name: "plumbline-gate", type: "command", timeout: 60_000 },
    isGrouped: true,
  },
  cursor: {
    project: [".cursor/hooks.json"],
    user: ({ home }) => [join(home, ".cursor/hooks.json")],
    event: "stop",
    fields: { timeout: 60, loop_limit: 1 },
    isGrouped: false,
    version: 1,
  },
};

/** It captures the flags that the user added, such as `--state-dir`. */
const GATE_COMMAND = / gate --hook [\w-]+(.*)/;

/** Where the gate stands among an event's hooks. */
function gatePath(hook: StopHook, settings: Settings): KeyPath | undefined {
  const within = (path: KeyPath): KeyPath[] => {
    const list = valueAt(settings, path);
    return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
  };
  const listed = within(["hooks", hook.event]);
  const hooks = hook.isGrouped ? listed.flatMap((group) => within([...group, "hooks"])) : listed;
  return hooks.find((path) => GATE_COMMAND.test(String(valueAt(settings, [...path, "command"]))));
}

/** The gate's command in a client's settings. */
export function gateCommand(hook: StopHook, settings: Settings): string | undefined {
  const path = gatePath(hook, settings);
  return path && String(valueAt(settings, [...path, "command"]));
}

/** `plumbline gate` as the client's stop hook. */
export function hookEdit(client: ClientName, hook: StopHook, install: Install): Edit {
  const command = [...install.cliCommand(), "gate", "--hook", client].map(shellWord).join(" ");
  return {
    label: "the stop hook",
    add(text, format) {
      const settings = format.parse(text);
      const present = gatePath(hook, settings);
      const ownFlags = GATE_COMMAND.exec(gateCommand(hook, settings) ?? "")?.[1];
      if (present) return format.merge(text, present, { command: `${command}${ownFlags}` });
      const entry = { command, ...hook.fields };
      const edited = format.merge(text, ["hooks", hook.event, -1], hook.isGrouped ? { hooks: [entry] } : entry);
      return hook.version && !("version" in settings) ? format.merge(edited, [], { version: hook.version }) : edited;
    },
    remove(text, format) {
      const present = gatePath(hook, format.parse(text));
      if (!present) return text;
      const edited = format.remove(text, present);
      const isOnlyVersion = hook.version && Object.keys(format.parse(edited)).join() === "version";
      return isOnlyVersion ? format.remove(edited, ["version"]) : edited;
    },
  };
}

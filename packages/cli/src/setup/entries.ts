import type { Launch } from "@plumbline/server-kit/client";
import type { Client } from "./clients.js";
import { isSettings, type Settings, valueAt } from "./format.js";

export interface Entry {
  name: string;
  /** Undefined for a server that is reached by URL. */
  launch: Launch | undefined;
  isDisabled: boolean;
}

const OUR_PROGRAM = /@plumbline\/\w+|[\\/]servers[\\/]\w+[\\/](dist[\\/])?cli\.js$|^plumbline-\w+$/;

/** Newer opencode files keep the servers one level further down; a file keeps the shape that it has. */
export function serversPath(client: Client, settings: Settings): string[] {
  const nested = valueAt(settings, [client.key, "servers"]);
  return client.commandIsList && isSettings(nested) && !("type" in nested) ? [client.key, "servers"] : [client.key];
}

function launchOf(entry: Settings): Launch | undefined {
  const [command, ...args] = [entry.command ?? [], entry.args ?? []].flat().map(String);
  const env = entry.env ?? entry.environment;
  if (command === undefined) return undefined;
  return {
    command,
    args,
    env: Object.fromEntries(Object.entries(isSettings(env) ? env : {}).map(([name, value]) => [name, String(value)])),
    ...(typeof entry.cwd === "string" && { cwd: entry.cwd }),
  };
}

/** The Plumbline servers in a client's settings, under any name. */
export function ourEntries(client: Client, settings: Settings): Entry[] {
  const servers = valueAt(settings, serversPath(client, settings));
  return Object.entries(isSettings(servers) ? servers : {}).flatMap(([name, entry]) => {
    if (!isSettings(entry)) return [];
    const launch = launchOf(entry);
    const isOurs = [name, ...wordsOf(launch)].some((word) => /plumbline/i.test(word));
    return isOurs ? [{ name, launch, isDisabled: entry.disabled === true || entry.enabled === false }] : [];
  });
}

export function wordsOf(launch: Launch | undefined): string[] {
  return launch ? [launch.command, ...launch.args] : [];
}

/** The flags that the user put after the program, which a new install must not lose. */
export function ownFlags(launch: Launch | undefined): string[] {
  const words = wordsOf(launch);
  const program = words.findIndex((word) => OUR_PROGRAM.test(word));
  const first = words.findIndex((word, index) => index > program && word.startsWith(program === -1 ? "--" : "-"));
  return first === -1 ? [] : words.slice(first);
}

export function commandFields(client: Client, [command, ...args]: readonly string[]): Settings {
  return client.commandIsList ? { command: [command, ...args] } : { command, args };
}

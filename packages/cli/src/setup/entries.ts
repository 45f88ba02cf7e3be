import type { Launch } from "@plumbline/server-kit/client";
import { isRecord } from "@plumbline/server-kit/node";
import { SERVERS, type ServerName } from "../servers.js";
import type { Client } from "./clients.js";
import { type Settings, valueAt } from "./format.js";

export interface Entry {
  name: string;
  /** By its command, or else by its name. */
  server: ServerName | undefined;
  launch: Launch | undefined;
  hasUrl: boolean;
  isDisabled: boolean;
}

/** A server's package, binary or built file, with forward slashes. */
const SERVER_PROGRAM =
  /(?:@plumbline\/|(?:^|\/)plumbline-|\/servers\/(?=.*\/cli\.js$))(\w+)(?:@.*|\.cmd|(?:\/dist)?\/cli\.js)?$/;
/** The `plumbline` command, whose next word may name a server. */
const CLI_PROGRAM = /(^|\/)plumbline(\.cmd)?$|@plumbline\/cli\b|\/packages\/cli\/dist\/cli\.js$/;
const URL_FIELDS = ["url", "httpUrl", "serverUrl"];

/** Newer opencode files keep the servers one level further down; a file keeps the shape that it has. */
export function serversPath(client: Client, settings: Settings): string[] {
  const nested = valueAt(settings, [client.key, "servers"]);
  return client.commandIsList && isRecord(nested) && !("type" in nested) ? [client.key, "servers"] : [client.key];
}

function launchOf(entry: Settings): Launch | undefined {
  const [command, ...args] = [entry.command ?? [], entry.args ?? []].flat().map(String);
  const env = entry.env ?? entry.environment;
  if (command === undefined) return undefined;
  return {
    command,
    args,
    env: Object.fromEntries(Object.entries(isRecord(env) ? env : {}).map(([name, value]) => [name, String(value)])),
    ...(typeof entry.cwd === "string" && { cwd: entry.cwd }),
  };
}

/** The server that a command starts, and the index of the word that names it. */
function programIn(words: readonly string[]): { server: ServerName; index: number } | undefined {
  const paths = words.map((word) => word.replaceAll("\\", "/"));
  return paths.flatMap((path, index) => {
    const named = CLI_PROGRAM.test(paths[index - 1] ?? "") ? path : SERVER_PROGRAM.exec(path)?.[1];
    return SERVERS.filter((server) => server === named).map((server) => ({ server, index }));
  })[0];
}

/** The Plumbline servers in a client's settings, under any name. */
export function ourEntries(client: Client, settings: Settings): Entry[] {
  const servers = valueAt(settings, serversPath(client, settings));
  return Object.entries(isRecord(servers) ? servers : {}).flatMap(([name, entry]) => {
    if (!isRecord(entry)) return [];
    const launch = launchOf(entry);
    const program = programIn(wordsOf(launch));
    if (!program && !/plumbline/i.test(name)) return [];
    return {
      name,
      server: program?.server ?? SERVERS.find((server) => name.endsWith(server)),
      launch,
      hasUrl: URL_FIELDS.some((field) => field in entry),
      isDisabled: entry.disabled === true || entry.enabled === false,
    };
  });
}

export function wordsOf(launch: Launch | undefined): string[] {
  return launch ? [launch.command, ...launch.args] : [];
}

/** The flags that the user put after the program, which a new install must not lose. */
export function ownFlags(launch: Launch | undefined): string[] {
  const words = wordsOf(launch);
  const program = programIn(words)?.index ?? -1;
  const first = words.findIndex((word, index) => index > program && word.startsWith(program === -1 ? "--" : "-"));
  return first === -1 ? [] : words.slice(first);
}

export function commandFields(client: Client, [command, ...args]: readonly string[]): Settings {
  return client.commandIsList ? { command: [command, ...args] } : { command, args };
}

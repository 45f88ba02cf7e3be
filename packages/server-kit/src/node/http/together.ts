import * as z from "zod";
import type { Tool } from "../../define/tool.js";
import { chosenServers } from "../choose.js";
import { readCommandLine } from "../command-line.js";
import { COMMON_FLAGS, type Flags, flagValues } from "../flags.js";
import { flagSection } from "../help.js";
import { exitCodeOf, type Io, print } from "../io.js";
import { addressOf, loggerOf } from "../open.js";
import type { Endpoint, Program } from "../program.js";
import { serveHttp } from "./serve.js";

const { mode, reference, version, ...SHARED_FLAGS } = COMMON_FLAGS;
const SERVE_FLAGS = {
  servers: { type: "list", description: "The servers to run. Default: all." },
  ...SHARED_FLAGS,
  tools: { type: "string", choices: ["default", "all"], description: "Which of each server's tools to offer." },
  help: { type: "boolean", short: "h", description: "Print this help." },
} as const satisfies Flags;

/** Never run: it makes the command line's reader take bare words. */
const SERVE: Tool<unknown> = {
  name: "serve",
  description: "",
  effect: "read",
  input: z.object({}),
  cli: { positional: "servers" },
  run: () => "",
};

/** `plumbline serve`: gives the exit code. Each program, from whichever bundle, gets those of the flags that it knows. */
export function serveTogether(programs: readonly Program[], io: Io): Promise<number> {
  return exitCodeOf(io, () => runTogether(programs, io));
}

async function runTogether(programs: readonly Program[], io: Io): Promise<number> {
  const table: Flags = Object.assign({}, SERVE_FLAGS, ...programs.map(({ flags }) => flags), SERVE_FLAGS);
  const { flags: given, args: words } = readCommandLine([SERVE.name, ...io.argv], { flags: table, tools: [SERVE] });
  const flags = flagValues(SERVE_FLAGS, given, io.env);
  if (flags.help) {
    const usage = "Usage: plumbline serve [server]... [flags]\n\nServes MCP over HTTP on one port, at /<server>/mcp.";
    return print(io.stdout, `${usage}\n\n${flagSection(table)}`).then(() => 0);
  }

  const names = programs.map(({ name }) => name);
  const chosen = chosenServers([...flags.servers, ...words.values()].flat(), names);
  const endpoints = new Map<string, Endpoint>();
  for (const program of programs.filter(({ name }) => chosen.includes(name))) {
    endpoints.set(`/${program.name}/mcp`, await program.openEndpoint(given, io));
  }
  await serveHttp(endpoints, addressOf(flags), loggerOf("plumbline", flags, io), io);
  return 0;
}

import { once } from "node:events";
import { asRefusal, refusalText } from "../app/refusals.js";
import type { ServerDefinition } from "../define/server.js";
import { type Grammar, readCommandLine } from "./command-line.js";
import { type Flags, type FlagValues, flagValues } from "./flags.js";
import { type Io, print } from "./io.js";
import { type CommonValues, openApp, startupOf } from "./open.js";
import { allFlags, type ProgramOptions } from "./options.js";

export interface Program {
  /** Serves, or runs one subcommand, and gives the exit code. */
  run(io: Io): Promise<number>;
}

/** A server on Node: its flags, its subcommands and how it makes each call's context. */
export function defineProgram<Context, const Own extends Flags = Record<never, never>>(
  server: ServerDefinition<Context>,
  options: ProgramOptions<Context, Own>,
): Program {
  const { commands = [], approve } = options;
  const grammar: Grammar<Context> = {
    flags: allFlags(options, server.project),
    tools: [...server.tools, ...commands],
    approve: approve && (server.tools.find(({ name }) => name === approve.name) ?? approve),
  };

  async function run(io: Io): Promise<number> {
    const line = readCommandLine(io.argv, grammar);
    const flags = flagValues(grammar.flags, line.flags, io.env) as FlagValues<Own> & CommonValues;
    const common: CommonValues = flags;
    const say = (text: string): Promise<number> => print(io.stdout, text).then(() => 0);

    if (common.version) return say(server.version);
    if (common.help) return say((await import("./help.js")).help(server, grammar, line.tool));
    if (common.reference) return say((await import("./reference.js")).reference(server, grammar));
    const action = Object.entries(options.actions ?? {}).find(([name]) => flags[name])?.[1];
    if (action) return say(await action(startupOf(flags, io)));

    if (line.tool) {
      // The default list only saves a model's tokens, so the command line has every tool.
      const tools = common.tools.length > 0 ? common.tools : ["all"];
      const { app } = await openApp(server, options, { ...flags, tools }, io);
      const tool = server.tools.includes(line.tool) ? app.tools.find(line.tool.name) : line.tool;
      const { runSubcommand } = await import("./subcommand.js");
      return Promise.race([runSubcommand(app, tool, line, io), stopped(io).then(() => 130)]);
    }
    const [{ app }, { serveStdio }] = await Promise.all([
      openApp(server, options, flags, io),
      import("../mcp/stdio.js"),
    ]);
    await Promise.race([serveStdio(app, io.stdin, io.stdout), stopped(io)]);
    return 0;
  }

  return {
    run: (io) => run(io).catch((error) => print(io.stderr, refusalText(asRefusal(error))).then(() => 1)),
  };
}

async function stopped({ stop }: Io): Promise<void> {
  if (!stop.aborted) await once(stop, "abort");
}

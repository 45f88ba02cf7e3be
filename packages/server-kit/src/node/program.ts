import type { ServerDefinition } from "../define/server.js";
import type { Post } from "../mcp/http.js";
import { type Grammar, readCommandLine } from "./command-line.js";
import { COMMON_FLAGS, type Flags, type FlagValues, flagValues } from "./flags.js";
import { exitCodeOf, type Io, print, stopped } from "./io.js";
import { type CommonValues, type OpenApp, openApp, startupOf } from "./open.js";
import { allFlags, type ProgramOptions } from "./options.js";

type GivenFlags = ReadonlyMap<string, readonly string[]>;

/** One server, behind a listener that has checked the request and read its body. */
export interface Endpoint {
  readonly name: string;
  readonly tokenOptional: boolean;
  readonly root: string | undefined;
  answer(request: Request, post: Post): Promise<Response>;
}

/** Plain data and functions, so that a program of one bundle can be served by the kit of another. */
export interface Program {
  readonly name: string;
  /** Its settings beyond those that every server has. */
  readonly flags: Flags;
  /** Serves, or runs one subcommand, and gives the exit code. */
  run(io: Io): Promise<number>;
  /** Opens the server for HTTP. Flags that are not its own are passed over. */
  openEndpoint(flags: GivenFlags, io: Io): Promise<Endpoint>;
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

  const valuesOf = (given: GivenFlags, io: Io): FlagValues<Own> & CommonValues =>
    flagValues(grammar.flags, given, io.env) as FlagValues<Own> & CommonValues;

  async function run(io: Io): Promise<number> {
    const line = readCommandLine(io.argv, grammar);
    const flags = valuesOf(line.flags, io);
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
      // What formats a result for a person needs all of it.
      const results = line.tool.cli?.format || line.tool.cli?.bare ? "full" : common.results;
      const { app } = await openApp(server, options, { ...flags, tools, mode: "stdio", results }, io);
      const tool = server.tools.includes(line.tool) ? app.tools.find(line.tool.name) : line.tool;
      const { runSubcommand } = await import("./subcommand.js");
      return Promise.race([runSubcommand(app, tool, line, io), stopped(io).then(() => 130)]);
    }
    const opened = await openApp(server, options, flags, io);
    if (opened.mode === "http") {
      const { serveHttp } = await import("./http/serve.js");
      await serveHttp(new Map([["/mcp", await endpointOf(opened)]]), opened.address, opened.app.logger, io);
    } else {
      if (common.port ?? common.host) opened.app.logger.warn("--host and --port have no effect without --mode http");
      const { serveStdio } = await import("../mcp/stdio.js");
      await Promise.race([serveStdio(opened.app, io.stdin, io.stdout), stopped(io)]);
    }
    return 0;
  }

  async function endpointOf({ app, root }: OpenApp<Context>): Promise<Endpoint> {
    const { answerPost } = await import("../mcp/http.js");
    const tokenOptional = options.tokenOptional ?? false;
    return { name: server.name, tokenOptional, root, answer: (request, post) => answerPost(app, request, post) };
  }

  const isSetting = ([name]: [string, unknown]): boolean => !(name in COMMON_FLAGS || options.actions?.[name]);
  return {
    name: server.name,
    flags: Object.fromEntries(Object.entries(grammar.flags).filter(isSetting)),
    run: (io) => exitCodeOf(io, () => run(io)),
    openEndpoint: async (given, io) =>
      endpointOf(await openApp(server, options, { ...valuesOf(given, io), mode: "http" }, io)),
  };
}

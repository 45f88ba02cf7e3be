import type { StateArea } from "@plumbline/core/kernel";
import type { LogFormat, LogLevel } from "../app/logger.js";
import type { Call } from "../define/call.js";
import type { Tool } from "../define/tool.js";
import { COMMON_FLAGS, type Environment, type Flags, type FlagValues, ROOT_FLAG } from "./flags.js";
import type { Io } from "./io.js";

/** What a server knows before its first request. */
export interface Startup<Own extends Flags> {
  readonly flags: FlagValues<Own>;
  readonly env: Environment;
  /** For a subcommand that draws its own progress. */
  readonly stderr: Io["stderr"];
  /** The base of relative paths in flags. */
  readonly cwd: string;
  /** The folder of state that belongs to no project: `--state-dir`, or else `PLUMBLINE_HOME`. */
  readonly homeFolder: string;
  home(): StateArea;
}

export interface Opened<Context> {
  /** Runs for each call. */
  context(call: Call): Context | Promise<Context>;
  /** From a config file. Flags and the environment beat them. */
  defaults?: { mode?: "stdio" | "http"; host?: string; port?: number; logLevel?: LogLevel; logFormat?: LogFormat };
  /** Tools that the configuration turns off, each with the setting that does it. */
  disabledTools?: Readonly<Record<string, string>>;
}

export interface ProgramOptions<Context, Own extends Flags> {
  /** The server's own flags. */
  readonly flags?: Own;
  /** Other names for `--root`, and what marks a root beside `.git` and the manifests. */
  readonly root?: { env?: string; aliases?: readonly string[]; markers?: readonly string[] };
  /** Switches that print a text and exit in place of serving. */
  readonly actions?: { readonly [Name in keyof Own]?: (startup: Startup<Own>) => Promise<string> };
  /** Subcommands that are no MCP tools. */
  readonly commands?: readonly Tool<Context>[];
  /** Adds `approve [tool] [arguments]`, which asks the person at the terminal. This is its default tool. */
  readonly approve?: Tool<Context>;
  /** Whether HTTP on loopback may go without a token: only for servers that then touch no files and run nothing. */
  readonly tokenOptional?: boolean;
  open(startup: Startup<Own>): Opened<Context> | Promise<Opened<Context>>;
}

export function allFlags(options: Pick<ProgramOptions<unknown, Flags>, "flags" | "root">, hasProject = false): Flags {
  const root = { ...ROOT_FLAG, env: options.root?.env, aliases: options.root?.aliases };
  return { ...(hasProject && { root }), ...options.flags, ...COMMON_FLAGS };
}

import { resolve } from "node:path";
import { openStateArea, plumblineHome } from "@plumbline/core/node";
import { type App, createApp } from "../app/app.js";
import { createLogger, type Logger } from "../app/logger.js";
import { binaryName, type ServerDefinition } from "../define/server.js";
import { approveCommand } from "./approve-command.js";
import { badValue, type COMMON_FLAGS, type Flags, type FlagValues } from "./flags.js";
import type { Io } from "./io.js";
import type { Opened, ProgramOptions, Startup } from "./options.js";
import { startingRoot, workspaceFinder } from "./project.js";

export type CommonValues = FlagValues<typeof COMMON_FLAGS> & { readonly root?: string | undefined };

type Defaults = NonNullable<Opened<unknown>["defaults"]>;

export interface Address {
  host: string;
  port: number;
  allowedHosts: readonly string[];
}

export interface OpenApp<Context> {
  app: App<Context>;
  mode: "stdio" | "http";
  address: Address;
  /** Over HTTP, the one project that is served. */
  root: string | undefined;
}

export function startupOf<Own extends Flags>(flags: FlagValues<Own> & CommonValues, io: Io): Startup<Own> {
  const homeFolder = flags["state-dir"] ? resolve(io.cwd, flags["state-dir"]) : plumblineHome(io.env);
  return { flags, env: io.env, stderr: io.stderr, cwd: io.cwd, homeFolder, home: () => openStateArea(homeFolder) };
}

/** Applies flags, then the environment, then the server's config file. */
export async function openApp<Context, Own extends Flags>(
  server: ServerDefinition<Context>,
  options: ProgramOptions<Context, Own>,
  flags: FlagValues<Own> & CommonValues,
  io: Io,
): Promise<OpenApp<Context>> {
  const common: CommonValues = flags;
  const { context, defaults = {}, disabledTools } = await options.open(startupOf(flags, io));
  const stateDir = common["state-dir"] && resolve(io.cwd, common["state-dir"]);
  const mode = common.mode ?? defaults.mode ?? "stdio";
  const fence = common.root ?? (server.project ? io.env.PLUMBLINE_ROOT || undefined : undefined);
  const project = { fence, markers: options.root?.markers, stateDir };
  // Over HTTP the caller is someone else, so the root is settled here and fences every call.
  const root = mode === "http" && server.project ? await startingRoot(io, project) : undefined;
  const settings = {
    ...Object.fromEntries(Object.keys(options.flags ?? {}).map((name) => [name, flags[name]])),
    "state-dir": stateDir ?? (server.project ? undefined : io.env.PLUMBLINE_HOME || undefined),
  };

  const app = createApp(server, {
    context,
    tools: common.tools,
    readOnly: common["read-only"],
    disabled: disabledTools,
    strictApprovals: common["strict-approvals"],
    outputSchemas: common["output-schemas"],
    briefResults: common.results === "brief",
    logger: loggerOf(binaryName(server), common, io, defaults),
    findWorkspace:
      mode === "http" && !root ? undefined : await workspaceFinder(io, { ...project, fence: root ?? fence }),
    // The tools of a server without a project would refuse a root.
    approveCommand: (tool, args) =>
      approveCommand(io, settings, tool, server.project ? args : { ...args, root: undefined }),
  });
  return { app, mode, address: addressOf(common, defaults), root };
}

export function loggerOf(
  name: string,
  flags: Pick<CommonValues, "log-level">,
  io: Io,
  defaults: Defaults = {},
): Logger {
  const isDebugging = /^(1|true)$/i.test(io.env.DEBUG ?? "");
  return createLogger({
    name,
    level: flags["log-level"] ?? (isDebugging ? "debug" : (defaults.logLevel ?? "info")),
    format: defaults.logFormat ?? "text",
    write: (line) => io.stderr.write(`${line}\n`),
  });
}

export function addressOf(
  flags: Pick<CommonValues, "host" | "port" | "allowed-hosts">,
  defaults: Defaults = {},
): Address {
  return {
    host: flags.host ?? defaults.host ?? "localhost",
    port: flags.port === undefined ? (defaults.port ?? 8080) : portNumber(flags.port),
    allowedHosts: flags["allowed-hosts"],
  };
}

function portNumber(text: string): number {
  return /^\d+$/.test(text) && Number(text) <= 65_535
    ? Number(text)
    : badValue("--port", text, "a port from 0 to 65535");
}

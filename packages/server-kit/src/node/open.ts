import { resolve } from "node:path";
import { openStateArea, plumblineHome } from "@plumbline/core/node";
import { type App, createApp } from "../app/app.js";
import { createLogger } from "../app/logger.js";
import { binaryName, type ServerDefinition } from "../define/server.js";
import { badValue, type COMMON_FLAGS, type Flags, type FlagValues } from "./flags.js";
import type { Io } from "./io.js";
import type { ProgramOptions, Startup } from "./options.js";
import { workspaceFinder } from "./project.js";

export type CommonValues = FlagValues<typeof COMMON_FLAGS> & { readonly root?: string | undefined };

export interface Listening {
  mode: "stdio" | "http";
  host: string;
  port: number;
}

export function startupOf<Own extends Flags>(flags: FlagValues<Own> & CommonValues, io: Io): Startup<Own> {
  const homeFolder = flags["state-dir"] ? resolve(io.cwd, flags["state-dir"]) : plumblineHome(io.env);
  return { flags, env: io.env, cwd: io.cwd, homeFolder, home: () => openStateArea(homeFolder) };
}

/** Applies flags, then the environment, then the server's config file. */
export async function openApp<Context, Own extends Flags>(
  server: ServerDefinition<Context>,
  options: ProgramOptions<Context, Own>,
  flags: FlagValues<Own> & CommonValues,
  io: Io,
): Promise<{ app: App<Context>; listening: Listening }> {
  const common: CommonValues = flags;
  const { context, defaults = {}, disabledTools } = await options.open(startupOf(flags, io));
  const stateDir = common["state-dir"] && resolve(io.cwd, common["state-dir"]);
  const isDebugging = /^(1|true)$/i.test(io.env.DEBUG ?? "");

  const app = createApp(server, {
    context,
    tools: common.tools,
    readOnly: common["read-only"],
    disabled: disabledTools,
    strictApprovals: common["strict-approvals"],
    logger: createLogger({
      name: binaryName(server),
      level: common["log-level"] ?? (isDebugging ? "debug" : (defaults.logLevel ?? "info")),
      format: defaults.logFormat ?? "text",
      write: (line) => io.stderr.write(`${line}\n`),
    }),
    findWorkspace: await workspaceFinder(io, { fence: common.root, markers: options.root?.markers, stateDir }),
    approveCommand: (tool, args) =>
      [...io.command, ...(stateDir ? ["--state-dir", stateDir] : []), "approve", tool, "--json", JSON.stringify(args)]
        .map(shellWord)
        .join(" "),
  });
  const listening = {
    mode: common.mode ?? defaults.mode ?? "stdio",
    host: common.host ?? defaults.host ?? "localhost",
    port: common.port === undefined ? (defaults.port ?? 8080) : portNumber(common.port),
  };
  return { app, listening };
}

function portNumber(text: string): number {
  return /^\d+$/.test(text) && Number(text) <= 65_535
    ? Number(text)
    : badValue("--port", text, "a port from 0 to 65535");
}

function shellWord(word: string): string {
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

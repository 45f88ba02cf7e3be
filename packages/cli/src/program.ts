import { exitCodeOf, type Io, oneOf, print } from "@plumbline/server-kit/node";
import { version } from "../package.json";
import type { Command } from "./command.js";
import type { Install } from "./install.js";
import { SERVERS } from "./servers.js";

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  verify: async () => (await import("./commands/verify.js")).verify,
  status: async () => (await import("./commands/status.js")).status,
  approve: async () => (await import("./commands/approve.js")).approve,
  init: async () => (await import("./commands/init.js")).init,
  run: async () => (await import("./commands/run.js")).run,
  ui: async () => (await import("./commands/ui.js")).ui,
  reply: async () => (await import("./commands/reply.js")).reply,
  prune: async () => (await import("./commands/prune.js")).prune,
  setup: async () => (await import("./commands/setup.js")).setup,
  doctor: async () => (await import("./commands/doctor.js")).doctor,
  hook: async () => (await import("./commands/hook.js")).hook,
  gate: async () => (await import("./commands/gate.js")).gate,
  serve: async () => (await import("./commands/serve.js")).serve,
};

const HELP = `plumbline ${version}: MCP servers that take a coding agent from a vague request to a verified change.

Usage:
  plumbline verify          Say whether a change is done. It needs no set-up.
  plumbline status          Show the open work, its verdict, and what waits for you.
  plumbline approve         Go through what waits for you, with its diff.
  plumbline init            Show the project's checks, run them once, and write a config if they need one.
  plumbline run             Have agents work through a plan, and land each task that is verified.
  plumbline ui              Open a page to review work, decide, and follow plans and prompt runs.
  plumbline reply           Answer a comment that a person left on that page; for agents.
  plumbline setup           Add servers to an MCP client's config, or take them out.
  plumbline doctor          Start each configured server, and say what is wrong.
  plumbline hook            Check an agent's every turn. \`setup --hooks\` installs it.
  plumbline gate            Exit with 2 while the change is not ready. It runs no check.
  plumbline prune           Remove old, finished work of every server.
  plumbline serve           Serve several servers over HTTP on one port.
  plumbline <server> ...    Run a server, or one of its tools: ${SERVERS.join(", ")}.

Each takes --help.`;

/** Everything but `plumbline <server>`, which hands the whole process to that server. */
export function runCommand(io: Io, install: Install): Promise<number> {
  const [first = "--help", ...rest] = io.argv;
  const [word, argv] = first === "help" && rest[0] && rest[0] in COMMANDS ? [rest[0], ["--help"]] : [first, rest];
  return exitCodeOf(io, async () => {
    const text = /^(--version|-v)$/.test(word) ? version : /^(--help|-h|help)$/.test(word) ? HELP : undefined;
    if (text) return print(io.stdout, text).then(() => 0);
    const command = await COMMANDS[oneOf("command", word, [...Object.keys(COMMANDS), ...SERVERS])]?.();
    return command?.({ ...io, argv }, install) ?? 1;
  });
}

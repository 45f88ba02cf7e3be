import fs from "node:fs";
import { resolve } from "node:path";
import { type Launch, type Probe, probeServer } from "@plumbline/server-kit/client";
import type { Io } from "@plumbline/server-kit/node";
import { entryName } from "../servers.js";
import { type Entry, wordsOf } from "../setup/entries.js";

export interface Finding {
  level: "ok" | "skipped" | "warning" | "problem";
  text: string;
  fix?: string;
  tools?: number;
}

const CLIENT_WAITS_MS = 10_000;
const DOWNLOAD_WITHIN_MS = 60_000;

/** Starts one configured server. `setup` is the command that rewrites its file. */
export async function examineEntry(
  { name, server, launch: given, hasUrl, isDisabled }: Entry,
  setup: string,
  io: Io,
): Promise<Finding> {
  if (isDisabled) return { level: "skipped", text: `${name} is disabled in this file.` };
  if (!given && hasUrl) return { level: "skipped", text: `${name} is reached by URL; ask its /healthz.` };

  // Setup edits only the entries that have its own names.
  const first = server && name === entryName(server) ? "Run" : "Take it out of this file, and run";
  const rewrite = `${first} \`${setup}${server ? ` --servers ${server}` : ""}\` to point it at this install.`;
  if (!given) return { level: "problem", text: `${name} has neither a command nor a URL.`, fix: rewrite };

  const launch = expanded(given, io);
  if (launch.cwd && !fs.existsSync(launch.cwd)) {
    const fix = "Correct its cwd in this file, or take that out.";
    return { level: "problem", text: `${name} is to start in ${launch.cwd}, which does not exist.`, fix };
  }
  const script = launch.args.find((word) => /\.m?js$/.test(word) && !fs.existsSync(resolve(launch.cwd ?? "", word)));
  if (script) {
    return {
      level: "problem",
      text: `${name}: ${script} does not exist.`,
      fix: `${rewrite} A checkout needs \`npm run build\`.`,
    };
  }

  const probe = await probeServer(launch, wordsOf(launch).includes("npx") ? DOWNLOAD_WITHIN_MS : CLIENT_WAITS_MS);
  if (!probe.ok) return { level: "problem", ...explained(name, launch, probe, rewrite) };
  const text = `${name} ${probe.version}: ${probe.tools} tools, ready in ${probe.ms} ms.`;
  if (probe.ms <= CLIENT_WAITS_MS) return { level: "ok", text, tools: probe.tools };
  return {
    level: "warning",
    text,
    tools: probe.tools,
    fix: "A client may not wait that long. Run this again, now that it is downloaded.",
  };
}

function explained(
  name: string,
  launch: Launch,
  probe: Probe & { ok: false },
  rewrite: string,
): Omit<Finding, "level"> {
  const { problem, detail } = probe;
  if (problem === "not-started")
    return { text: `${name}: ${launch.command} cannot be started (${detail}).`, fix: rewrite };
  if (problem === "timed-out") {
    return {
      text: `${name} did not answer in time.\n${detail}`,
      fix: "Take --mode http out of its arguments and config, if it is there. Otherwise run its command by hand.",
    };
  }
  const [, cause, fix] = /Error \([\w-]+\): (.*)\nFix: (.*)/.exec(detail) ?? [];
  if (cause)
    return {
      text: `${name} refused to start: ${cause}`,
      fix: `Correct its arguments or variables in this file. ${fix}`,
    };
  return { text: `${name} ended before it answered:\n${detail}`, fix: `It needs Node 20 or later. ${rewrite}` };
}

/** Fills in variables as clients do. One that only a client knows, such as `${input:id}`, stays. */
function expanded({ command, args, env = {}, cwd = "." }: Launch, io: Io): Launch {
  const known: Io["env"] = { workspaceFolder: io.cwd, CLAUDE_PROJECT_DIR: io.cwd, userHome: io.env.HOME, ...io.env };
  const fill = (text: string): string =>
    text.replace(/\$?\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (match, name, fallback) => known[name] ?? fallback ?? match);
  return {
    command: fill(command),
    args: args.map(fill),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)])),
    cwd: resolve(io.cwd, fill(cwd)),
  };
}

import { Refusal } from "@plumbline/core/kernel";
import { chosenServers, type FlagValues, type Io, oneOf, print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { HOOK_CLIENT_NAMES } from "../hook/clients.js";
import type { Install } from "../install.js";
import { DEFAULT_SERVERS, SERVERS } from "../servers.js";
import { CLIENT_NAMES, CLIENTS } from "../setup/clients.js";
import { saveConfig } from "../setup/config-file.js";
import type { PlannedChange } from "../setup/edit.js";
import { ourEntries, ownFlags } from "../setup/entries.js";
import { hasHooks, hookPlaces } from "../setup/hooks.js";
import { defaultScope, planSetup, type SetupRequest } from "../setup/plan.js";
import { askRequest } from "../setup/questions.js";
import { toolLimitWarning } from "../setup/tool-limit.js";

const COUNT_WITHIN_MS = 10_000;

const FLAGS = {
  client: { type: "string", description: `One of ${CLIENT_NAMES.join(", ")}.` },
  servers: { type: "list", description: `Any of ${SERVERS.join(", ")}. Default: all but orchestrator.` },
  scope: { type: "string", choices: ["project", "user"], description: "Default: project, where the client has one." },
  hooks: {
    type: "boolean",
    description: `Also install the hooks, which check every turn (${HOOK_CLIENT_NAMES.join(", ")}).`,
  },
  remove: { type: "boolean", description: "Take the servers out. With no --servers, all of them and the hooks." },
  "dry-run": { type: "boolean", description: "Show the change, and write nothing." },
} as const;

export const setup: Command = defineCommand({
  usage: "setup --client <name> [--servers a,b] [flags]",
  description: [
    "Adds servers and hooks to a client's config. It keeps the rest of the file, and backs it up first.",
    "Most people want: plumbline setup --client <name> --servers promptpilot --hooks",
  ].join("\n"),
  flags: FLAGS,
  async run(flags, io, install) {
    const request = await requestOf(flags, io);
    const changes = await planSetup(request, io, install);
    for (const change of changes) {
      await print(io.stdout, flags["dry-run"] ? await preview(change, request) : await apply(change, request));
    }
    if (request.way === "remove") return 0;
    for (const warning of await warnings(request, changes, install)) await print(io.stdout, `Warning: ${warning}`);
    if (!flags["dry-run"]) await print(io.stdout, nextStep(request));
    return 0;
  },
});

async function requestOf(flags: FlagValues<typeof FLAGS>, io: Io): Promise<SetupRequest> {
  if (flags.client === undefined) {
    const hasChosen = flags.servers.length > 0 || flags.scope || flags.hooks || flags.remove;
    if (io.stdin.isTTY && !hasChosen) return askRequest(io);
    const fix = `Pass --client with one of ${CLIENT_NAMES.join(", ")}. With no flags in a terminal, setup asks.`;
    throw new Refusal("client-needed", "Setup does not know which client to configure.", fix);
  }
  const client = oneOf("client", flags.client, CLIENT_NAMES);
  return {
    client,
    scope: flags.scope ?? defaultScope(client),
    servers: chosenServers(flags.servers, SERVERS, flags.remove ? SERVERS : DEFAULT_SERVERS),
    hooks: flags.hooks || (flags.remove && flags.servers.length === 0),
    way: flags.remove ? "remove" : "add",
  };
}

function unchanged({ file }: PlannedChange, { way }: SetupRequest): string {
  return `${file.path}: ${way === "add" ? "already set up" : "nothing to remove"}.`;
}

async function apply(change: PlannedChange, request: SetupRequest): Promise<string> {
  if (change.labels.length === 0) return unchanged(change, request);
  const backup = await saveConfig(change.file, change.text);
  const done = `${change.file.path}: ${request.way === "add" ? "set up" : "removed"} ${change.labels.join(", ")}.`;
  return backup ? `${done}\n  The file as it was is in ${backup}` : done;
}

/** Only the changed lines: their neighbours may hold another server's token. */
async function preview(change: PlannedChange, request: SetupRequest): Promise<string> {
  const { file, text = "", labels } = change;
  if (labels.length === 0) return unchanged(change, request);
  const { diffLines } = await import("diff");
  const lines = diffLines(file.text, text)
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => value.trimEnd().replace(/^/gm, added ? "+ " : "- "));
  return [`${file.path}: would ${request.way === "add" ? "set up" : "remove"} ${labels.join(", ")}.`, ...lines].join(
    "\n",
  );
}

async function warnings(request: SetupRequest, [change]: PlannedChange[], install: Install): Promise<string[]> {
  const cached =
    "These entries point into npx's cache, which npm may clear. Install Plumbline, and run setup from there.";
  const found = install.isTemporary ? [cached] : [];
  const client = CLIENTS[request.client];
  if (client.toolLimit === undefined || !change) return found;

  const { probeServer } = await import("@plumbline/server-kit/client");
  const entries = ourEntries(client, change.file.format.parse(change.text ?? ""));
  const counts = entries.map(async ({ server, launch, isDisabled }) => {
    if (!server || isDisabled) return 0;
    const args = [install.serverFile(server, "cli.js"), ...ownFlags(launch)];
    const probe = await probeServer({ command: process.execPath, args }, COUNT_WITHIN_MS);
    return probe.ok ? probe.tools : 0;
  });
  const overLimit = toolLimitWarning(
    client,
    (await Promise.all(counts)).reduce((sum, count) => sum + count, 0),
  );
  return overLimit ? [...found, overLimit] : found;
}

function nextStep({ client, scope, hooks }: SetupRequest): string {
  const { title, projectNote, advice } = CLIENTS[client];
  const note = scope === "project" && projectNote ? ` ${projectNote}` : "";
  const suggestion = "To have every turn checked, whether or not the agent calls a tool, run this again with --hooks.";
  const aboutHooks = hasHooks(client) && (hooks ? hookPlaces(client).note : suggestion);
  const restart = `Restart ${title} to load the servers.${note} \`plumbline doctor\` checks them.`;
  return [restart, aboutHooks, advice].filter(Boolean).join("\n");
}

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { asRefusal, type Io, oneOf, print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { examineEntry, type Finding } from "../doctor/entry.js";
import { examineHooks } from "../doctor/hook.js";
import { CLIENT_NAMES, CLIENTS, type ClientName, configFiles, type Scope } from "../setup/clients.js";
import { readConfig } from "../setup/config-file.js";
import { ourEntries } from "../setup/entries.js";
import { hasHooks, hookCommands, hookPlaces } from "../setup/hooks.js";
import { toolLimitWarning } from "../setup/tool-limit.js";

export const doctor: Command = defineCommand({
  usage: "doctor [--client <name>] [--scope project|user]",
  description: "Starts each Plumbline server in your clients' configs as the client would, and says what is wrong.",
  flags: {
    client: { type: "string", description: "Check only this client." },
    scope: { type: "string", choices: ["project", "user"], description: "Check only this scope." },
  },
  async run(flags, io) {
    const clients = flags.client ? [oneOf("client", flags.client, CLIENT_NAMES)] : CLIENT_NAMES;
    const scopes: Scope[] = flags.scope ? [flags.scope] : ["project", "user"];
    const all: Finding[] = [];
    const seen = new Set<string>();

    for (const client of clients) {
      for (const scope of scopes) {
        const hooks = hasHooks(client) ? [hookPlaces(client)] : [];
        const paths = [CLIENTS[client], ...hooks].flatMap((places) => configFiles(places, scope, io));
        for (const path of paths) {
          if (seen.has(path) || !fs.existsSync(path)) continue;
          seen.add(path);
          const findings = await examineFile(client, scope, path, io);
          if (findings.length > 0) await print(io.stdout, report(`${CLIENTS[client].title}: ${path}`, findings));
          all.push(...findings);
        }
      }
    }
    const general = [...(all.length === 0 ? [NOT_CONFIGURED] : []), ...gitFindings()];
    if (general.length > 0) await print(io.stdout, report("This machine", general));
    const problems = [...all, ...general].filter(({ level }) => level === "problem").length;
    const skipped = all.filter(({ level }) => level === "skipped").length;
    const allWell = skipped > 0 ? `Nothing to mend; ${skipped} not tried.` : "Every server starts.";
    await print(io.stdout, problems === 0 ? allWell : `${problems} to mend.`);
    return problems === 0 ? 0 : 1;
  },
});

const NOT_CONFIGURED: Finding = {
  level: "problem",
  text: "No client's config names a Plumbline server, in this folder or for this user.",
  fix: "Run `plumbline setup`.",
};

function gitFindings(): Finding[] {
  if (spawnSync("git", ["--version"]).status === 0) return [];
  return [{ level: "warning", text: "git is not on the PATH.", fix: "Install it: evidence in a repository needs it." }];
}

async function examineFile(client: ClientName, scope: Scope, path: string, io: Io): Promise<Finding[]> {
  try {
    const { settings } = await readConfig(path);
    const setup = `plumbline setup --client ${client} --scope ${scope}`;
    const findings = hasHooks(client) ? examineHooks(hookCommands(client, settings), setup) : [];
    for (const entry of ourEntries(CLIENTS[client], settings)) findings.push(await examineEntry(entry, setup, io));
    const overLimit = toolLimitWarning(
      CLIENTS[client],
      findings.reduce((sum, { tools = 0 }) => sum + tools, 0),
    );
    return overLimit ? [...findings, { level: "warning", text: overLimit }] : findings;
  } catch (error) {
    const { message, fix } = asRefusal(error);
    return [{ level: "problem", text: message, fix }];
  }
}

function report(title: string, findings: readonly Finding[]): string {
  const indent = `\n${" ".repeat(11)}`;
  const lines = findings.map(
    ({ level, text, fix }) =>
      `  ${level.padEnd(9)}${[text, ...(fix ? [`Fix: ${fix}`] : [])].join("\n").replaceAll("\n", indent)}`,
  );
  return [title, ...lines].join("\n");
}

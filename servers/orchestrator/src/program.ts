import { resolve } from "node:path";
import { agentsFileAt, nodeHost } from "@plumbline/core/node";
import { limitsFrom, pruneRuns, RUN_FLAGS, readProfiles } from "@plumbline/core/orchestrator";
import { defineProgram, type Program, pruneCommand } from "@plumbline/server-kit/node";
import { keepCommand } from "./commands/keep.js";
import { workCommand } from "./commands/work.js";
import type { Context } from "./context.js";
import { detach } from "./detach.js";
import { server } from "./server.js";

// Clients give up on a call after about a minute.
const SERVICE_WAIT_MS = 45_000;
const COMMAND_LINE_WAIT_MS = 24 * 60 * 60_000;

const queueOf: Context["queueOf"] = async (workspace, name) =>
  (await import("@plumbline/core/planning")).openPlanQueue(workspace, { name });

const prune = pruneCommand("runs of plans", async (request, { host, findWorkspace }: Context) => {
  const workspace = await findWorkspace();
  return workspace ? pruneRuns(workspace, host, (plan) => queueOf(workspace, plan), request) : [];
});

export const program: Program = defineProgram<Context, typeof RUN_FLAGS>(server, {
  flags: RUN_FLAGS,
  commands: [workCommand, keepCommand, prune],
  async open({ flags, env, cwd, home, homeFolder }) {
    const given: Readonly<Record<string, unknown>> = flags;
    const stateDir = given["state-dir"] ? homeFolder : undefined;
    const host = nodeHost({ env, stateDir });
    const limits = limitsFrom(flags);
    // Read for each call, so that the user's edits need no restart.
    const profiles = (): ReturnType<Context["profiles"]> => readProfiles(agentsFileAt(cwd, flags.agents, env));
    if (flags.agents) await profiles();

    const { attempts, minutes, silence } = flags;
    const handedOn = {
      attempts,
      minutes,
      silence,
      agents: flags.agents && resolve(cwd, flags.agents),
      "state-dir": stateDir,
    };
    const settings = Object.entries(handedOn).flatMap(([name, value]) => (value ? `--${name}=${value}` : []));
    return {
      context: (call) => ({
        ...{ host, limits, home, profiles, queueOf, signal: call.signal },
        waitMs: call.via === "cli" ? COMMAND_LINE_WAIT_MS : SERVICE_WAIT_MS,
        workspace: () => call.workspace(),
        findWorkspace: () => call.findWorkspace(),
        detach: (args, hasStarted) => detach([...args, ...settings], { cwd, env }, hasStarted),
      }),
    };
  },
});

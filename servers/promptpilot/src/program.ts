import type { WorkSource } from "@plumbline/core/verdict";
import type { Call, Tool } from "@plumbline/server-kit";
import { defineProgram, type Program, pruneCommand } from "@plumbline/server-kit/node";
import type { Context } from "./context.js";
import { server } from "./server.js";
import { updateTaskSpec } from "./tools/update-task-spec.js";

/** A bare `approve` puts everything that is waiting to the person. */
const approve: Tool<Context> = {
  ...updateTaskSpec,
  name: "approve",
  run(args, context) {
    const bare = Object.keys(args).every((name) => name === "specId" || name === "root");
    return updateTaskSpec.run(bare ? { ...args, approve: ["all"] } : args, context);
  },
};

/** A spec gets one verdict with the workflows and tasks under it. They load on first use. */
const OTHER_WORK: readonly WorkSource[] = [
  async (workspace) => (await import("@plumbline/core/workflow")).workflowWork(workspace),
  async (workspace) => (await import("@plumbline/core/planning")).taskWork(workspace),
];

function contextOf(call: Call, projectChecksOnly: boolean): Context {
  return {
    workspace: () => call.workspace(),
    findWorkspace: () => call.findWorkspace(),
    async currentWork() {
      const [{ specWork }, { currentWork }] = await Promise.all([
        import("@plumbline/core/promptpilot"),
        import("@plumbline/core/verdict"),
      ]);
      return currentWork(await call.workspace(), [specWork, ...OTHER_WORK]);
    },
    async pilot() {
      const [workspace, { openPilot }] = await Promise.all([call.workspace(), import("@plumbline/core/promptpilot")]);
      return openPilot(workspace, {
        person: call.person,
        caller: call,
        sources: OTHER_WORK,
        waitMs: call.via === "cli" ? Number.POSITIVE_INFINITY : undefined,
        agentCommandsRefused:
          call.via === "http" ? "over HTTP" : projectChecksOnly ? "under --project-checks-only" : undefined,
      });
    },
  };
}

export const program: Program = defineProgram(server, {
  root: { env: "PROMPTPILOT_ROOT" },
  flags: {
    "project-checks-only": { type: "boolean", description: "Refuse commands that the agent supplies." },
  },
  approve,
  commands: [pruneCommand("specs", async (request, { pilot }: Context) => (await pilot()).prune(request))],
  open: ({ flags }) => ({ context: (call) => contextOf(call, flags["project-checks-only"] === true) }),
});

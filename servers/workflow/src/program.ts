import { resolve } from "node:path";
import type { Workspace } from "@plumbline/core/kernel";
import { nodeFiles } from "@plumbline/core/node";
import type { WorkSource } from "@plumbline/core/verdict";
import type { WorkflowSetting } from "@plumbline/core/workflow";
import { defineProgram, type Program, pruneCommand } from "@plumbline/server-kit/node";
import { type Context, core } from "./context.js";
import { rootMemory } from "./roots.js";
import { server } from "./server.js";
import { workflowDecide } from "./tools/workflow-decide.js";

/** A workflow runs under the open spec, whose code loads on first use. */
const SPECS: WorkSource = async (workspace) => (await import("@plumbline/core/promptpilot")).specWork(workspace);

export const program: Program = defineProgram(server, {
  root: { aliases: ["working-dir", "workingDirectory"] },
  flags: {
    "output-dir": {
      type: "string",
      aliases: ["outputDirectory"],
      description: "Save artifacts here, relative to the root. Default: `workflows`.",
    },
    "project-checks-only": { type: "boolean", description: "Refuse a custom phase's own shell commands." },
  },
  commands: [pruneCommand("workflows", (request, context: Context) => context.prune(request))],
  approve: workflowDecide,
  open({ flags, home }) {
    const roots = rootMemory(() => home().files);
    return {
      context(call): Context {
        const settingIn = (workspace: Workspace): WorkflowSetting => ({
          workspace,
          person: call.person,
          caller: call,
          sources: [SPECS],
          now: () => new Date(),
          waitMs: call.via === "cli" ? Number.POSITIVE_INFINITY : undefined,
          projectChecksOnly: flags["project-checks-only"] || call.via === "http",
          outputDir: flags["output-dir"],
          openFolder: (path) => nodeFiles(resolve(workspace.files.root, path)),
        });
        return {
          async start(request) {
            const reply = await (await core()).startWorkflow(settingIn(await call.workspace()), request);
            await roots.started(call, reply.workflowId, reply.root);
            return reply;
          },
          setting: async (workflowId) => settingIn((await roots.find(call, workflowId)) ?? (await call.workspace())),
          findWorkspace: (workflowId) => roots.find(call, workflowId),
          async prune(request) {
            const pruned = await (await core()).pruneWorkflows(await call.workspace(), request);
            for (const { workflowId } of request.dryRun ? [] : pruned) await roots.forget(workflowId);
            return pruned.map(({ line }) => line);
          },
        };
      },
    };
  },
});

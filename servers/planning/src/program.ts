import { existsSync } from "node:fs";
import { Refusal } from "@plumbline/core/kernel";
import { type PlanLimits, prunePlans, pruneTaskBaselines, workspaceChecks } from "@plumbline/core/planning";
import type { WorkSource } from "@plumbline/core/verdict";
import { defineProgram, type Program, pruneCommand } from "@plumbline/server-kit/node";
import { exportCommand } from "./commands/export.js";
import { type CommandContext, importCommand } from "./commands/import.js";
import { operatorFile } from "./operator-files.js";
import { HISTORY_TOOLS, server } from "./server.js";
import { defaultConfigText, readSettings, type Settings } from "./settings.js";

const CONFIG_NAME = "planning-mcp-server.toml";

/** A task is judged together with the spec or workflow that it is under. They load on first use. */
const OTHER_WORK: readonly WorkSource[] = [
  async (workspace) => (await import("@plumbline/core/promptpilot")).specWork(workspace),
  async (workspace) => (await import("@plumbline/core/workflow")).workflowWork(workspace),
];

const FLAGS = {
  config: {
    type: "string",
    short: "c",
    description: `The config file. Default: ${CONFIG_NAME} in the working folder.`,
  },
  "generate-config": { type: "boolean", description: "Write a config file with every key at its default." },
} as const;

async function loadSettings(cwd: string, named: string | undefined): Promise<Settings> {
  const { path, folder, name } = operatorFile(cwd, named ?? CONFIG_NAME);
  if (existsSync(path)) return readSettings(await folder.readText(name), path);
  if (named === undefined) return readSettings("", path);
  throw new Refusal(
    "bad-config",
    `The config file ${path} does not exist.`,
    "Correct --config, or add --generate-config to write it.",
  );
}

function limitsOf(planning: Settings["planning"]): PlanLimits {
  return {
    maxTasks: planning.max_tasks,
    maxGoalLength: planning.max_goal_length,
    maxTaskLength: planning.max_task_length,
    claimMinutes: planning.claim_minutes,
  };
}

/** `plumbline ui` edits plans under the same settings as a server that starts in this folder. */
export async function planSettings(folder: string): Promise<{ limits: PlanLimits; hasHistory: boolean }> {
  const { planning } = await loadSettings(folder, undefined);
  return { limits: limitsOf(planning), hasHistory: planning.history_enabled };
}

async function generateConfig(cwd: string, named: string | undefined): Promise<string> {
  const { path, folder, name } = operatorFile(cwd, named ?? CONFIG_NAME);
  const text = defaultConfigText();
  if (existsSync(path) && (await folder.readText(name)) !== text) {
    throw new Refusal(
      "file-exists",
      `${path} already exists, and was left as it is.`,
      "Move it away, or name another file with --config.",
    );
  }
  await folder.write(name, text);
  return `Wrote ${path}`;
}

export const program: Program = defineProgram<CommandContext, typeof FLAGS>(server, {
  flags: FLAGS,
  actions: { "generate-config": ({ cwd, flags }) => generateConfig(cwd, flags.config) },
  commands: [
    exportCommand,
    importCommand,
    pruneCommand("plans", async (request, { log, workspace }: CommandContext) => {
      const removed = await prunePlans(log, request);
      if (workspace && !request.dryRun) await pruneTaskBaselines(workspace);
      return removed;
    }),
  ],
  tokenOptional: true,
  async open({ cwd, flags, home }) {
    const { server: listening, logging, planning } = await loadSettings(cwd, flags.config);
    const limits = limitsOf(planning);
    return {
      defaults: { ...listening, logLevel: logging.level, logFormat: logging.format },
      disabledTools: planning.history_enabled ? {} : HISTORY_TOOLS,
      async context(call) {
        const workspace = await call.findWorkspace();
        const waitMs = call.via === "cli" ? Number.POSITIVE_INFINITY : undefined;
        return {
          log: (workspace?.shared ?? home()).log,
          limits,
          workspace,
          checks:
            workspace &&
            workspaceChecks(workspace, { mayRun: call.authenticated, caller: call, waitMs, sources: OTHER_WORK }),
          readFile(path) {
            const { folder, name } = operatorFile(cwd, path);
            return folder.readText(name);
          },
        };
      },
    };
  },
});

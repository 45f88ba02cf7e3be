import { resolve } from "node:path";
import { Refusal, type Workspace } from "@plumbline/core/kernel";
import { agentsFileAt, nodeHost } from "@plumbline/core/node";
import {
  findProfile,
  jobsFrom,
  limitsFrom,
  RUN_FLAGS,
  readProfiles,
  readRun,
  runPlan,
} from "@plumbline/core/orchestrator";
import { listPlans, openPlanQueue } from "@plumbline/core/planning";
import { print } from "@plumbline/server-kit/node";
import { coloursFor } from "../colours.js";
import { type Command, defineCommand } from "../command.js";
import { noProject, PROJECT_FLAGS, projectsAround } from "../project.js";
import { openProgress } from "../run/progress.js";
import { isComplete, summaryText } from "../run/summary.js";

const INTERRUPTED = 130;

const FLAGS = {
  agent: { type: "string", description: "claude, codex, gemini, opencode, copilot, or one of your own." },
  jobs: { type: "string", short: "j", description: "Tasks at once. Default: 2." },
  plan: { type: "string", description: "The plan's name. Default: default." },
  branch: { type: "string", description: "The result branch. Default: plumbline/<plan>, made from HEAD." },
  ...RUN_FLAGS,
  depth: { type: "string", choices: ["checks", "proof"], description: "How far the verdict goes. Default: proof." },
  wait: { type: "boolean", description: "Keep running while a task is parked, and land it once it is approved." },
  retry: { type: "boolean", description: "Begin failed tasks afresh, and send parked ones back to the agent." },
  ...PROJECT_FLAGS,
} as const;

/** A package in a repository can have plans of its own. */
async function projectWithPlan(projects: readonly Workspace[], name: string | undefined): Promise<Workspace> {
  const known: string[] = [];
  for (const project of projects) {
    if ((await openPlanQueue(project, { name }).read()).tasks.length > 0) return project;
    known.push(...(await listPlans(project.shared.log)).filter((other) => other !== (name ?? "default")));
  }
  const others = known.length > 0 ? `Name another with --plan (${known.slice(0, 10).join(", ")}), or add` : "Add";
  throw new Refusal(
    "empty-plan",
    `The plan "${name ?? "default"}" has no tasks.`,
    `${others} some with \`plumbline planning add_tasks\` or \`plumbline planning import FILE\`.`,
  );
}

export const run: Command = defineCommand({
  usage: "run --agent NAME [flags]",
  description:
    "Gives each ready task of a plan to an agent in a git worktree of its own, and lands it on a result branch once the merged tree is verified. It never touches your branch, index or files, and never pushes. It exits with 0 only if every task landed.\n\nThe agents run with your rights and spend your money.",
  flags: FLAGS,
  async run(flags, io) {
    const profiles = await readProfiles(agentsFileAt(io.cwd, flags.agents, io.env));
    if (flags.agent === undefined) {
      const names = profiles.flatMap(({ kind, name }) => (kind === "command" ? name : []));
      throw new Refusal("agent-needed", "No agent is named.", `Pass --agent with one of ${names.join(", ")}.`);
    }
    const choices = {
      profile: findProfile(profiles, flags.agent),
      jobs: jobsFrom(flags.jobs),
      limits: limitsFrom(flags),
    };
    const projects = await projectsAround(io.cwd, flags, io);
    if (projects.length === 0) throw noProject(io);
    const project = await projectWithPlan(projects, flags.plan);
    const queue = openPlanQueue(project, { name: flags.plan });
    const host = nodeHost({ env: io.env, stateDir: flags["state-dir"] && resolve(io.cwd, flags["state-dir"]) });

    const progress = openProgress(io);
    const { branch, depth, wait: waits, retry: retries } = flags;
    const request = { project, host, queue, branch, depth, waits, retries, ...choices };
    const failure = await runPlan({ ...request, signal: io.stop, onProgress: progress.show })
      .then(
        () => undefined,
        (error: unknown) => ({ error }),
      )
      .finally(progress.close);

    const view = progress.hasBegun() ? await readRun(project, host, queue.name) : undefined;
    const { tasks } = await queue.read();
    if (view) await print(io.stdout, `\n${summaryText(view, tasks, io, coloursFor(io))}`);
    if (failure) throw failure.error;
    if (isComplete(tasks)) return 0;
    return io.stop.aborted ? INTERRUPTED : 1;
  },
});

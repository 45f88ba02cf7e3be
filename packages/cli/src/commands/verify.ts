// Only types may come from the verdict here: it loads while git is already at work.
import { scanAhead } from "@plumbline/core/node";
import type { Depth } from "@plumbline/core/verdict";
import { exitCodeOf, type FlagValues } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { mainProject, PROJECT_FLAGS, projectsAround } from "../projects-around.js";

const COULD_NOT_JUDGE = 2;

const FLAGS = {
  base: {
    type: "string",
    description: "Judge every commit since HEAD left this ref, by that commit's config and checks.",
  },
  request: { type: "string", description: "What the change was meant to do." },
  depth: {
    type: "string",
    choices: ["read", "checks", "proof"] satisfies Depth[],
    description: "read runs nothing; checks runs the checks; proof, the default, also experiments on the tests.",
  },
  format: {
    type: "string",
    choices: ["text", "json", "markdown", "sarif", "github", "html"],
    description: "Default: text. html is one file with the diff and the evidence on it.",
  },
  approved: { type: "boolean", description: "A maintainer has accepted the findings. Failing checks still fail." },
  ...PROJECT_FLAGS,
} as const;

export type VerifyFlags = FlagValues<typeof FLAGS>;

const command = defineCommand({
  usage: "verify [flags]",
  description: [
    "Says whether a change is done: whether its checks pass, whether its tests test it, and whether it weakened any.",
    "It judges the open spec, workflow or task; with none, all that differs from the default branch, or else from HEAD.",
    "Exit code 0: ready for review. 1: not ready. 2: could not judge.",
  ].join("\n"),
  flags: FLAGS,
  async run(flags, io, install) {
    const projects = await projectsAround(io.cwd, flags, io);
    const main = await mainProject(projects);
    if (main?.git && flags.depth === "read") await scanAhead(main);
    const { printVerdict } = await import("../verify/print-verdict.js");
    return printVerdict(flags, projects, io, install);
  },
});

/** Exit code 1 is a verdict, so every error, a wrong flag too, must have another. */
export const verify: Command = (io, install) => exitCodeOf(io, () => command(io, install), COULD_NOT_JUDGE);

import { appendFile } from "node:fs/promises";
import type { Workspace } from "@plumbline/core/kernel";
import {
  DEPTHS,
  githubReport,
  judge,
  markdownReport,
  plainChange,
  READY,
  type Report,
  reportOf,
  sarifReport,
  textReport,
  type Work,
} from "@plumbline/core/verdict";
import { exitCodeOf, type FlagValues, type Io, print } from "@plumbline/server-kit/node";
import { version } from "../../package.json";
import { coloursFor } from "../colours.js";
import { type Command, defineCommand } from "../command.js";
import { openProgress } from "../progress.js";
import { mainProject, noProject, openWorkAround, PROJECT_FLAGS, projectsAround } from "../project.js";

const NOT_READY = 1;
const COULD_NOT_JUDGE = 2;

function howToApprove({ findings }: Report): string {
  const waits = findings.some(({ level, approvable }) => level === "block" && approvable !== false);
  return waits
    ? "\n\nIf a change is meant, a person can accept it with `plumbline approve`, or in CI with --approved."
    : "";
}

const FORMATS = {
  text: (report, io) => textReport(report, coloursFor(io)) + howToApprove(report),
  json: (report) => JSON.stringify(report, null, 2),
  markdown: (report) => markdownReport(report),
  sarif: (report, _io, prefix) => JSON.stringify(sarifReport(report, { version, prefix }), null, 2),
  github: (report, _io, prefix) => githubReport(report, prefix),
} satisfies Record<string, (report: Report, io: Io, prefix: string) => string>;

const FLAGS = {
  base: {
    type: "string",
    description: "Judge every commit since HEAD left this ref, by that commit's config and checks.",
  },
  request: { type: "string", description: "What the change was meant to do." },
  depth: {
    type: "string",
    choices: DEPTHS,
    description: "read runs nothing; checks runs the checks; proof, the default, also experiments on the tests.",
  },
  format: {
    type: "string",
    choices: [...(Object.keys(FORMATS) as (keyof typeof FORMATS)[]), "html"],
    description: "Default: text. html is one file with the diff and the evidence on it.",
  },
  approved: { type: "boolean", description: "A maintainer has accepted the findings. Failing checks still fail." },
  ...PROJECT_FLAGS,
} as const;

async function findWork(flags: FlagValues<typeof FLAGS>, io: Io): Promise<{ workspace: Workspace; work: Work }> {
  const projects = await projectsAround(io.cwd, flags, io);
  const [open] = flags.base === undefined ? await openWorkAround(projects) : [];
  if (open) return open;
  const workspace = await mainProject(projects);
  if (!workspace) throw noProject(io);
  return { workspace, work: await plainChange(workspace, flags.base) };
}

const command = defineCommand({
  usage: "verify [flags]",
  description: [
    "Says whether a change is done: whether its checks pass, whether its tests test it, and whether it weakened any.",
    "It judges the open spec, workflow or task; with none, all that differs from the default branch, or else from HEAD.",
    "Exit code 0: ready for review. 1: not ready. 2: could not judge.",
  ].join("\n"),
  flags: FLAGS,
  async run(flags, io, install) {
    const { workspace, work } = await findWork(flags, io);
    const { progress, clear } = openProgress(io);
    const options = {
      ...flags,
      depth: flags.depth ?? "proof",
      caller: { signal: io.stop, progress },
      waitMs: Number.POSITIVE_INFINITY,
    };
    const assessment = await judge(workspace, { ...work, request: flags.request ?? work.request }, options).finally(
      clear,
    );

    const report = reportOf(assessment);
    const { format = "text" } = flags;
    const printed =
      format === "html"
        ? await (await import("@plumbline/ui/report")).htmlReport(assessment, install.pageFolder)
        : FORMATS[format](report, io, workspace.git?.prefix ?? "");
    await print(io.stdout, printed);
    const summaryFile = io.env.GITHUB_STEP_SUMMARY;
    if (format === "github" && summaryFile) await appendFile(summaryFile, markdownReport(report));
    return report.verdict === READY ? 0 : NOT_READY;
  },
});

/** Exit code 1 is a verdict, so every error, a wrong flag too, must have another. */
export const verify: Command = (io, install) => exitCodeOf(io, () => command(io, install), COULD_NOT_JUDGE);

import { appendFile } from "node:fs/promises";
import type { Workspace } from "@plumbline/core/kernel";
import {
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
import { type Io, print } from "@plumbline/server-kit/node";
import { version } from "../../package.json";
import { coloursFor } from "../colours.js";
import type { VerifyFlags } from "../commands/verify.js";
import type { Install } from "../install.js";
import { openProgress } from "../progress.js";
import { mainProject, noProject, openWorkAround } from "../project.js";

const NOT_READY = 1;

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

async function findWork(
  flags: VerifyFlags,
  projects: readonly Workspace[],
  io: Io,
): Promise<{ workspace: Workspace; work: Work }> {
  const [open] = flags.base === undefined ? await openWorkAround(projects) : [];
  if (open) return open;
  const workspace = await mainProject(projects);
  if (!workspace) throw noProject(io);
  return { workspace, work: await plainChange(workspace, flags.base) };
}

/** Gives the exit code. */
export async function printVerdict(
  flags: VerifyFlags,
  projects: readonly Workspace[],
  io: Io,
  install: Install,
): Promise<number> {
  const { workspace, work } = await findWork(flags, projects, io);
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
}

import { existsSync } from "node:fs";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { pruneConversations } from "@plumbline/core/turns";
import { pruneFeedback } from "@plumbline/core/verdict";
import { type Io, print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { type Install, loadServer } from "../install.js";
import { everyWorktree, PROJECT_FLAGS, projectsAround, SOURCES } from "../project.js";
import type { ServerName } from "../servers.js";

const DAY_MS = 86_400_000;

/** Workflows go first, so that the specs which they ran under are free to go. */
const IN_EACH_WORKTREE: readonly ServerName[] = ["workflow", "promptpilot", "planning"];

/** Runs a server's own `prune`, and gives what it printed. */
async function pruneWith(install: Install, server: ServerName, argv: readonly string[], io: Io) {
  const { program } = loadServer(install, server);
  const stdout = new PassThrough();
  const printed = text(stdout);
  const exitCode = await program.run({ ...io, argv: ["prune", ...argv], stdout });
  stdout.end();
  return { exitCode, line: (await printed).trimEnd() };
}

export const prune: Command = defineCommand({
  usage: "prune [flags]",
  description:
    "Removes old, finished specs, workflows, plans and their runs in all of the repository's worktrees, settled comments, idle conversations, and old pipeline runs. Open work is never removed.",
  flags: {
    days: { type: "string", description: "Keep what finished within this many days. Default: 30." },
    "dry-run": { type: "boolean", description: "Only list what would go." },
    ...PROJECT_FLAGS,
  },
  async run(flags, io, install) {
    const common = [
      `--days=${flags.days ?? 30}`,
      ...(flags["dry-run"] ? ["--dry-run"] : []),
      ...(flags["state-dir"] ? [`--state-dir=${flags["state-dir"]}`] : []),
    ];
    const workspaces = await everyWorktree(flags, io);
    const roots = workspaces.map(({ files }) => files.root);
    const jobs: { server: ServerName; root?: string }[] = [
      ...roots.flatMap((root) => IN_EACH_WORKTREE.map((server) => ({ server, root }))),
      ...(roots.length === 0 ? [{ server: "planning" as const }] : []),
      // Last, since it removes worktrees. A run goes once its plan has.
      ...(await projectsAround(io.cwd, flags, io)).map(({ files }) => ({
        server: "orchestrator" as const,
        root: files.root,
      })),
      { server: "pipeline" },
    ];

    // Plans are shared, so each worktree says the same of them.
    const lines = new Set<string>();
    let exitCode = 0;
    for (const { server, root } of jobs) {
      const outcome = await pruneWith(install, server, [...common, ...(root ? [`--root=${root}`] : [])], io);
      if (outcome.line) lines.add(`${server}: ${outcome.line}`);
      exitCode ||= outcome.exitCode;
    }
    // The servers have checked --days by now.
    const before = Date.now() - Number(flags.days ?? 30) * DAY_MS;
    for (const workspace of exitCode === 0 ? workspaces : []) {
      if (!existsSync(workspace.files.root)) continue;
      if (!(await pruneFeedback(workspace, { before, dryRun: flags["dry-run"], sources: SOURCES }))) continue;
      lines.add(
        `${flags["dry-run"] ? "Would remove" : "Removed"} the settled comments and rejections of ${workspace.files.root}.`,
      );
    }
    const request = { before, dryRun: flags["dry-run"] };
    const pruned = exitCode === 0 ? await Promise.all(workspaces.map((each) => pruneConversations(each, request))) : [];
    const count = pruned.flat().length;
    if (count > 0)
      lines.add(`hooks: ${request.dryRun ? "Would remove" : "Removed"} conversations, with their prompts: ${count}.`);
    if (lines.size > 0) await print(io.stdout, [...lines].join("\n"));
    return exitCode;
  },
});

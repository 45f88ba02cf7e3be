// Our own worktrees. Each has a detached HEAD, so that nothing an agent does with git moves a branch.
import { openExcerpt, plainLine } from "../../evidence/checks/excerpt.js";
import { readCached, writeStored } from "../../evidence/stored.js";
import { readByProducts, writeByProducts } from "../../evidence/tree/by-products.js";
import { scanTree } from "../../evidence/tree/scan.js";
import { ABSENT } from "../../evidence/tree/tree.js";
import { keyedQueue, Refusal, sha256, type Workspace } from "../../kernel/index.js";
import { readWorktreeConfig } from "../../project/config.js";
import { affectsInstall, detectInstall } from "../../project/install.js";
import { baseName, isNoise } from "../../project/paths/index.js";
import type { RunContext } from "../context.js";
import { type GitCommands, gitIn } from "./commands.js";

/** Holds the commit that the worktree was last prepared for. Without it, the worktree was never finished. */
const PREPARED_FILE = "orchestrator/prepared.json";
const SETUP_MINUTES = 15;

// Git reads the records of all worktrees when it adds one, and fails on one that is half written.
const inTurn = keyedQueue();

export interface Worktree {
  readonly workspace: Workspace;
  readonly git: GitCommands;
  /** Installs again if `commit`, which it holds now, has other dependencies. Refuses with `setup-failed`. */
  prepareFor(commit: string): Promise<void>;
}

/** Short, since tools put sockets and long paths below it, and unique among all repositories. */
export function worktreeName({ files, shared }: Workspace, plan: string, suffix: string): string {
  const project = baseName(files.root.replaceAll("\\", "/")).replace(/[^a-z0-9]+/gi, "-");
  return `${project.replace(/^-/, "").slice(0, 20)}_${sha256(`${shared.files.root}\n${plan}`).slice(0, 8)}_${suffix}`;
}

async function copyFiles({ files, disk }: Workspace, target: Workspace, patterns: readonly string[]): Promise<void> {
  const globs = patterns.map((pattern) => pattern.replaceAll("\\", "/").replace(/^\.\/|\/$/g, ""));
  const found = await files.glob([...globs, ...globs.map((glob) => `${glob}/**`)], { gitignore: false });
  // A glob passes over links, and `.env` often is one.
  for (const path of new Set([...found, ...globs])) {
    const entry = disk.look(path, { follow: true });
    // What the branch tracks stays as the branch has it.
    if (entry?.kind !== "file" || target.disk.look(path)) continue;
    target.disk.place(path, await files.readBytes(path), { mode: entry.mode });
  }
}

async function runSetup({ runner }: Workspace, command: string, signal: AbortSignal): Promise<void> {
  const excerpt = openExcerpt();
  const onLine = (line: string): void => excerpt.add(plainLine(line));
  const { ended, exitCode } = await runner.run({
    command,
    cwd: ".",
    timeoutMs: SETUP_MINUTES * 60_000,
    signal,
    onLine,
  });
  signal.throwIfAborted();
  if (exitCode === 0) return;
  const how = ended === "timed-out" ? `took more than ${SETUP_MINUTES} minutes` : `exited with code ${exitCode}`;
  throw new Refusal(
    "setup-failed",
    `The worktree's setup, \`${command}\`, ${how}.\n${excerpt.text(false)}`.trim(),
    "Mend it, or set worktree.setup in plumbline.config.json to another command, or to false.",
  );
}

/** What the setup leaves is nobody's work, so it is neither judged nor committed, even where git does not ignore it. */
async function asByProducts(workspace: Workspace, prepare: () => Promise<void>): Promise<void> {
  const before = await scanTree(workspace);
  await prepare();
  const [after, byProducts] = await Promise.all([scanTree(workspace), readByProducts(workspace)]);
  for (const [path, { now, committed }] of after.deviations) {
    const isNew = !before.deviations.has(path) || byProducts.has(path);
    if (isNew && !isNoise(path, committed !== ABSENT)) byProducts.set(path, { was: committed, left: now });
  }
  await writeByProducts(workspace, byProducts);
}

async function prepare({ project, signal }: RunContext, workspace: Workspace, commit: string): Promise<void> {
  // From the user's own folder: an agent must not choose what runs outside its sandbox.
  const { setup, copy } = await readWorktreeConfig(project.files);
  const command = setup ?? (await detectInstall(workspace.files));
  if (command || copy.length > 0) {
    await asByProducts(workspace, async () => {
      if (copy.length > 0) await copyFiles(project, workspace, copy);
      if (command) await runSetup(workspace, command, signal);
    });
  }
  await writeStored(workspace.local.files, PREPARED_FILE, { commit });
}

function preparedCommit({ local }: Workspace): Promise<{ commit: string } | undefined> {
  return readCached(local.files, PREPARED_FILE);
}

function worktreeOf(run: RunContext, workspace: Workspace, folder: string): Worktree {
  const git = gitIn(run.project, folder);
  return {
    workspace,
    git,
    async prepareFor(commit) {
      const last = (await preparedCommit(workspace))?.commit;
      if (last === commit) return;
      const changed = last && (await git.list(["diff-tree", "-r", "--name-only", "-z", last, commit]).catch(() => {}));
      if (changed && !changed.some(affectsInstall)) return;
      // A setup that fails or is cut short may leave nothing installed, so it has to run again whatever comes next.
      await writeStored(workspace.local.files, PREPARED_FILE, { commit: "" });
      await prepare(run, workspace, commit);
    },
  };
}

/** Undefined unless it is whole and was prepared. */
export async function findWorktree(run: RunContext, folder: string): Promise<Worktree | undefined> {
  const workspace = run.host.openWorktree(run.project, folder);
  return workspace && (await preparedCommit(workspace)) && worktreeOf(run, workspace, folder);
}

export function removeWorktree({ host, project }: Pick<RunContext, "host" | "project">, folder: string): Promise<void> {
  return inTurn("records", () => host.removeWorktree(project, folder));
}

/** Makes it anew at `commit`, and prepares it. */
export async function createWorktree(run: RunContext, folder: string, commit: string): Promise<Worktree> {
  const { host, project } = run;
  await removeWorktree(run, folder);
  await inTurn("records", () => gitIn(project).ask(["worktree", "add", "--detach", "--no-checkout", folder, commit]));
  await gitIn(project, folder).ask(["reset", "--quiet", "--hard"]);
  const workspace = host.openWorktree(project, folder);
  if (!workspace) throw new Refusal("git-failed", `Git made no usable worktree at ${folder}.`, "Run again.");
  await prepare(run, workspace, commit);
  return worktreeOf(run, workspace, folder);
}

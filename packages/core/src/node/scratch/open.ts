import fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { decodeNames } from "../../kernel/disk.js";
import { memoryLog, type Scratch, type Undo } from "../../kernel/index.js";
import { nodeDisk } from "../disk.js";
import { nodeFiles } from "../files.js";
import { nodeGit } from "../git.js";
import { confine, foldersUpFrom, outsideRoot } from "../paths.js";
import type { Repository } from "../repository.js";
import { runCommand } from "../runner.js";
import { type CopyJob, copyFolder, linkTo } from "./copy.js";
import { prepareEnvironment } from "./environment.js";
import { type Holder, openHolder } from "./holder.js";

export interface Original {
  root: string;
  repository: Repository | undefined;
  /** The folder of the repository's turns. */
  turns: string;
}

async function askGit(repository: Repository | undefined, args: readonly string[]): Promise<string> {
  const result = repository && (await nodeGit(repository.top, "", repository).run(args));
  return result?.exitCode === 0 ? decodeNames(result.stdout) : "";
}

/** Tests and build scripts ask git about their project. This repository reads the original's objects, and has no remote. */
function addRepository({ gitDir, commonDir }: Repository, head: string, copy: string): void {
  const folder = join(copy, ".git");
  for (const part of ["objects/info", "refs"]) fs.mkdirSync(join(folder, part), { recursive: true });
  fs.writeFileSync(join(folder, "objects/info/alternates"), `${join(commonDir, "objects")}\n`);
  fs.writeFileSync(join(folder, "HEAD"), head || "ref: refs/heads/main\n");
  for (const path of [join(gitDir, "index"), join(commonDir, "shallow"), join(commonDir, "packed-refs")]) {
    if (fs.existsSync(path)) fs.copyFileSync(path, join(folder, basename(path)));
  }
}

/** Node also looks for packages above the project, which a worktree inside another checkout relies on. */
function linkOuterPackages(top: string, parent: string): void {
  const outer = foldersUpFrom(dirname(top)).map((folder) => join(folder, "node_modules"));
  const nearest = outer.find((folder) => fs.existsSync(folder));
  if (nearest) linkTo(nearest, join(parent, "node_modules"));
}

/** What is replaced is moved aside, so that a link or a folder comes back as it was. */
function put(copy: string, path: string, text: string | undefined, aside: string): Undo {
  const folder = confine(copy, dirname(path));
  const target = join(folder, basename(path));
  if (basename(path) === "..") throw outsideRoot(copy, path);
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (stats) fs.renameSync(target, aside);
  if (text !== undefined) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(target, text, stats?.isFile() ? { mode: stats.mode } : {});
  }
  return () => {
    fs.rmSync(target, { recursive: true, force: true });
    if (!stats) return;
    fs.renameSync(aside, target);
    // With its old time, a compiler would keep what it built from the other text.
    fs.lutimesSync(target, new Date(), new Date());
  };
}

async function fill(holder: Holder, original: Original, signal: AbortSignal | undefined): Promise<Scratch> {
  const { root, repository, turns } = original;
  // A package of a larger repository needs the packages and settings around it.
  const top = repository?.top ?? root;
  const [side, copy] = [join(holder.path, "s"), join(holder.path, "p", basename(top))];
  const [listing, head] = await Promise.all([
    askGit(repository, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]),
    askGit(repository, ["rev-parse", "--verify", "HEAD"]),
  ]);
  const ignored = new Set(listing.split("\0").map((path) => path.replace(/\/$/, "")));
  const job: CopyJob = { from: top, to: copy, ignored, signal, leftOut: [], copied: 0 };
  await copyFolder(job, top);
  linkOuterPackages(top, holder.path);
  if (repository) addRepository(repository, head, copy);

  const adapt = prepareEnvironment({ original: top, copy, side });
  const copiedRoot = join(copy, relative(top, root));
  const state = { log: memoryLog(), files: nodeFiles(side, { private: true }) };
  let moved = 0;
  return {
    workspace: {
      files: nodeFiles(copiedRoot),
      disk: nodeDisk(copiedRoot),
      runner: { run: (request) => runCommand(copiedRoot, turns, request, adapt) },
      git: undefined,
      shared: state,
      local: state,
    },
    leftOut: job.leftOut,
    put: (path, text) => put(copy, join(copiedRoot, path), text, join(side, `aside-${moved++}`)),
    close: holder.remove,
  };
}

export async function openScratch(original: Original, signal?: AbortSignal): Promise<Scratch> {
  const holder = await openHolder();
  try {
    return await fill(holder, original, signal);
  } catch (error) {
    await holder.remove();
    throw error;
  }
}

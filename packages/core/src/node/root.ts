import fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { Refusal } from "../kernel/index.js";
import { foldersUpFrom, isInside, realPath } from "./paths.js";
import { findRepository } from "./repository.js";

const MANIFEST =
  /^(package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|(build|settings)\.gradle(\.kts)?|Gemfile|composer\.json|mix\.exs|plumbline\.config\.json|.+\.(csproj|sln))$/;

/** Where a project root may come from, most specific first. */
export interface RootSources {
  /** The call's own `root`. */
  requested?: string | undefined;
  /** From a flag or the environment. A call may name only this, a folder inside it, or one of its worktrees. */
  fence?: string | undefined;
  /** Folders that the client has open. Asked only when needed. */
  clientFolders?: () => Promise<readonly string[]>;
  workingFolder: string;
  /** Names that mark a root, beside `.git` and the manifests. */
  markers?: readonly string[] | undefined;
}

/** The real path of the project root, or undefined when there is no ground for a guess. */
export async function resolveRoot(sources: RootSources): Promise<string | undefined> {
  const { requested, workingFolder } = sources;
  const fence = sources.fence ? existingFolder(workingFolder, sources.fence) : undefined;
  if (!requested) return fence ?? (await guessRoot(sources));

  const root = existingFolder(fence ?? (await relativeBase(requested, sources)), requested);
  if (fence && !isWithinFence(fence, root)) {
    throw new Refusal(
      "outside-root",
      `This server is fenced to ${fence}, and ${root} is outside it.`,
      "Leave root out, or name a folder inside the fence or one of its worktrees.",
    );
  }
  return root;
}

/** Whether a folder is the top of a repository or holds a manifest. */
export function isProjectFolder(folder: string, markers: readonly string[] = []): boolean {
  try {
    return fs.readdirSync(folder).some((name) => name === ".git" || markers.includes(name) || MANIFEST.test(name));
  } catch {
    return false;
  }
}

/** Desktop clients start servers in `/` or the home folder, so being there says nothing about the project. */
export function isNeverGuessed(folder: string): boolean {
  return dirname(folder) === folder || isInside(folder, realPath(homedir()));
}

async function clientFolder({ clientFolders }: RootSources): Promise<string | undefined> {
  const folders = ((await clientFolders?.()) ?? []).filter(isFolder).map((folder) => realPath(resolve(folder)));
  return folders.find((folder) => !isNeverGuessed(folder));
}

async function guessRoot(sources: RootSources): Promise<string | undefined> {
  const workingFolder = realPath(sources.workingFolder);
  const open = await clientFolder(sources);
  if (open) return inWorktreeOf(workingFolder, open) ?? open;
  return foldersUpFrom(workingFolder).find(
    (folder) => !isNeverGuessed(folder) && isProjectFolder(folder, sources.markers),
  );
}

/** A client that starts a server in a linked worktree may still name the main checkout. The work is in the worktree. */
function inWorktreeOf(workingFolder: string, folder: string): string | undefined {
  const [working, named] = [findRepository(workingFolder), findRepository(folder)];
  if (!working || working.commonDir !== named?.commonDir || working.gitDir === working.commonDir) return undefined;
  return [join(working.top, relative(named.top, folder)), working.top].find(isFolder);
}

async function relativeBase(requested: string, sources: RootSources): Promise<string> {
  if (resolve("/a", requested) === resolve("/b/c", requested) || requested.startsWith("~"))
    return sources.workingFolder;
  const open = await clientFolder(sources);
  return open ? (inWorktreeOf(realPath(sources.workingFolder), open) ?? open) : sources.workingFolder;
}

function isFolder(path: string): boolean {
  return fs.existsSync(path) && fs.statSync(path).isDirectory();
}

function existingFolder(base: string, given: string): string {
  const path = resolve(
    base,
    given.replace(/^~(?=$|[\\/])/, () => homedir()),
  );
  const found = [path, path.replaceAll("\\", "/"), percentDecoded(path)].find(isFolder);
  if (found) return realPath(resolve(found));
  throw new Refusal("bad-root", `The root ${path} is not a folder.`, "Give the absolute path of the project's folder.");
}

function isWithinFence(fence: string, root: string): boolean {
  if (isInside(fence, root)) return true;
  const [fenced, other] = [findRepository(fence), findRepository(root)];
  if (!fenced || fenced.commonDir !== other?.commonDir) return false;
  return isInside(join(other.top, relative(fenced.top, fence)), root);
}

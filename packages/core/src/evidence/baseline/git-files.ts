import { decodeNames } from "../../kernel/disk.js";
import { sha256, type Workspace } from "../../kernel/index.js";
import { textAt } from "../tree/ignore-rules.js";
import type { Setting, Tree } from "../tree/tree.js";

// Git writes these in the course of everyday work. None runs code, hides a file or redirects a push.
const ROUTINE_SECTIONS = [
  ...["user", "author", "committer", "branch", "submodule", "lfs", "init"],
  ...["pull", "push", "fetch", "rebase", "rerere", "gc", "maintenance", "gui", "color", "advice"],
];
const ROUTINE_KEYS = ["commit.gpgsign", "tag.gpgsign", "merge.ff", "merge.conflictstyle"];
// `git sparse-checkout` writes these.
const SPARSE_KEYS = [
  "core.sparsecheckout",
  "core.sparsecheckoutcone",
  "core.repositoryformatversion",
  "extensions.worktreeconfig",
  "index.sparse",
];
const ROUTINE_REMOTE_KEY = /^remote\..*\.(fetch|tagopt|prune|gh-resolved)$/;
const REMOTE_URL = /^remote\..*\.url$/;

function isRoutine(key: string): boolean {
  const [section = ""] = key.split(".");
  return ROUTINE_SECTIONS.includes(section) || ROUTINE_KEYS.includes(key) || ROUTINE_REMOTE_KEY.test(key);
}

/** The settings that hold the remotes' addresses. */
export function remoteKeys({ settings }: Tree): string[] {
  return settings.map(({ key }) => key).filter((key) => REMOTE_URL.test(key));
}

/** Of the remotes only `remotes` count: adding one is routine, and giving one another address is not. */
function watchedSettings({ settings }: Tree, remotes: readonly string[]): Setting[] {
  const counts = (key: string): boolean => (REMOTE_URL.test(key) ? remotes.includes(key) : !isRoutine(key));
  return settings.filter(({ scope, key }) => (scope === "local" || scope === "worktree") && counts(key));
}

/** The hash of git's config as the first release stored it, with the settings of a sparse checkout. */
export function formerConfigHash(tree: Tree, remotes: readonly string[]): string {
  return sha256(JSON.stringify(watchedSettings(tree, remotes)));
}

/** The hashes of git's own files that can run code or change what git reports. */
export function gitFiles({ git }: Workspace, tree: Tree, remotes: readonly string[]): Map<string, string> {
  if (!git) return new Map();
  const settings = watchedSettings(tree, remotes).filter(({ key }) => !SPARSE_KEYS.includes(key));
  const hashes = new Map([[".git/config", sha256(JSON.stringify(settings))]]);
  const hooks = git.commonFolder.list("hooks").filter(({ name }) => !name.endsWith(".sample"));
  for (const path of ["info/attributes", ...hooks.map(({ name }) => `hooks/${name}`)]) {
    const bytes = git.commonFolder.read(path);
    if (bytes) hashes.set(`.git/${path}`, sha256(`${git.commonFolder.look(path)?.mode} ${decodeNames(bytes)}`));
  }
  return hashes;
}

/** The ignore rules that apply in the root but are kept outside it, by folder below the repository's top. */
export function outerRules({ git, disk }: Workspace): Map<string, string> {
  if (!git) return new Map();
  const rules = new Map([["", textAt(git.commonFolder, "info/exclude")]]);
  const parts = git.prefix.match(/[^/]+\//g) ?? [];
  for (const depth of parts.keys()) {
    const folder = parts.slice(0, depth).join("");
    rules.set(folder, `${rules.get(folder) ?? ""}\n${textAt(disk, `${"../".repeat(parts.length - depth)}.gitignore`)}`);
  }
  return rules;
}

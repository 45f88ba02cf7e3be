import { decodeNames } from "../../kernel/disk.js";
import { sha256, type Workspace } from "../../kernel/index.js";
import { textAt } from "../tree/ignore-rules.js";
import type { Tree } from "../tree/tree.js";

// Git writes these itself in the course of pushing, branching and fetching.
const ROUTINE_SETTING = /^(branch|submodule|lfs|gui|maintenance)\.|^remote\..*\.gh-resolved$/;

/** The hashes of git's own files that can run code or change what git reports. */
export function gitFiles({ git }: Workspace, tree: Tree): Map<string, string> {
  if (!git) return new Map();
  const local = tree.settings.filter(
    ({ scope, key }) => /^(local|worktree)$/.test(scope) && !ROUTINE_SETTING.test(key),
  );
  const hashes = new Map([[".git/config", sha256(JSON.stringify(local))]]);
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

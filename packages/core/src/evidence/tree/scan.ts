import { Refusal, type Workspace } from "../../kernel/index.js";
import { isNoise } from "../../project/paths/index.js";
import { indexStamp } from "./git-index.js";
import { scanRepository } from "./git-scan.js";
import { fileMode, rawId } from "./hashing.js";
import { ignoreMatcher, textAt } from "./ignore-rules.js";
import { ABSENT, type Tree, versionOf } from "./tree.js";

const MAX_FILES_WITHOUT_GIT = 100_000;

async function scanFolder(workspace: Workspace): Promise<Tree> {
  const { disk, files } = workspace;
  const tree: Tree = {
    head: undefined,
    branch: undefined,
    algorithm: "sha1",
    deviations: new Map(),
    indexes: new Map(),
    ignored: [],
    settings: [],
  };
  const isIgnored = ignoreMatcher((folder) => textAt(disk, `${folder}.gitignore`));
  const folders = [""];
  for (const folder of folders) {
    for (const { name, kind } of disk.list(folder)) {
      const path = folder + name + (kind === "folder" ? "/" : "");
      if (name === ".git" || kind === "other" || isNoise(path, false)) continue;
      if (isIgnored(path)) tree.ignored.push(path);
      else if (kind === "folder") folders.push(path);
      else {
        const entry = disk.look(path);
        const now = entry && versionOf(fileMode(entry), await rawId(workspace, path, entry, tree.algorithm));
        if (now) tree.deviations.set(path, { now, committed: ABSENT });
      }
    }
    if (tree.deviations.size > MAX_FILES_WITHOUT_GIT) {
      throw new Refusal(
        "too-many-files",
        `${files.root} is in no git repository and holds more than ${MAX_FILES_WITHOUT_GIT} files.`,
        "Pass the project's own folder as root, or list the bulk in a .gitignore.",
      );
    }
  }
  return tree;
}

async function scanNow(workspace: Workspace): Promise<Tree> {
  if (!workspace.git) return scanFolder(workspace);
  const stamp = indexStamp(workspace);
  const tree = await scanRepository(workspace, workspace.git);
  // A commit between two of git's answers would mix two trees.
  return stamp === indexStamp(workspace) ? tree : scanRepository(workspace, workspace.git);
}

const scansAhead = new WeakMap<Workspace, Promise<Tree>>();

/** The next `scanTree` of this workspace takes this scan over. */
export function startScan(workspace: Workspace): void {
  const scan = scanNow(workspace);
  // A failure is reported to whoever takes the scan.
  scan.catch(() => {});
  scansAhead.set(workspace, scan);
}

/** Looks at the working tree. Writes nothing, to git or elsewhere. */
export function scanTree(workspace: Workspace): Promise<Tree> {
  const ahead = scansAhead.get(workspace);
  scansAhead.delete(workspace);
  return ahead ?? scanNow(workspace);
}

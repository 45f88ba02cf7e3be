import type { Workspace } from "../../kernel/index.js";
import { boundedMap } from "./memo.js";
import type { Repo } from "./repo.js";
import { MODES, type Version } from "./tree.js";

const ENTRY = /(\S) (\d{6} [0-9a-f]+) \d\t([^\0]+)\0 {2}ctime: (\d+):(\d+)\n.*\n.*\n.*\n {2}size: (\d+).*\n/g;
const RECHECKED_FILES = 100;
const RECHECKED_BYTES = 256 * 1024;

export interface GitIndex {
  versions: Map<string, Version>;
  /** Marked assume-unchanged or skip-worktree, so `git status` never looks at them. */
  unwatched: string[];
  /** The files staged last. Git compares times by the second, and believes what a filter told it, so we look again. */
  latest: string[];
  submodules: string[];
}

const known = boundedMap<{ stamp: string; index: GitIndex }>(8);

function parse(listing: string): GitIndex {
  const index: GitIndex = { versions: new Map(), unwatched: [], latest: [], submodules: [] };
  const small: { path: string; changed: number }[] = [];
  for (const [, tag, version = "", path = "", seconds, nanoseconds, size] of listing.matchAll(ENTRY)) {
    index.versions.set(path, version);
    if (version.startsWith(MODES.repository)) index.submodules.push(path);
    else if (tag !== "H" && tag !== "M") index.unwatched.push(path);
    else if (Number(size) <= RECHECKED_BYTES)
      small.push({ path, changed: Number(seconds) + Number(nanoseconds) / 1e9 });
  }
  small.sort((a, b) => b.changed - a.changed);
  index.latest = small.slice(0, RECHECKED_FILES).map(({ path }) => path);
  return index;
}

export function indexStamp({ git }: Workspace): string | undefined {
  return git?.folder.look("index")?.stamp;
}

/** The project's own index is read again only when git has rewritten it. */
export async function readIndex(workspace: Workspace, repo: Repo): Promise<GitIndex> {
  const stamp = repo.folder ? undefined : indexStamp(workspace);
  const cached = known.get(workspace.files.root);
  if (stamp && cached?.stamp === stamp) return cached.index;
  const index = parse(await repo.ask(["ls-files", "-z", "--stage", "-v", "--debug"]));
  if (stamp) known.set(workspace.files.root, { stamp, index });
  return index;
}

import type { Workspace } from "../../kernel/index.js";
import { pathAt, versionsIn, visitEntries } from "./index-listing.js";
import { boundedMap } from "./memo.js";
import type { Repo } from "./repo.js";
import { type IndexVersions, MODES } from "./tree.js";

const SUBMODULE = Number(MODES.repository);
const RECHECKED_FILES = 100;
const RECHECKED_BYTES = 256 * 1024;

export interface GitIndex {
  versions: IndexVersions;
  /** Marked assume-unchanged or skip-worktree, so `git status` never looks at them. */
  unwatched: string[];
  /** The files staged last. Git compares times by the second, and believes what a filter told it, so we look again. */
  latest: string[];
  submodules: string[];
}

const known = boundedMap<{ stamp: string; index: GitIndex }>(8);

/** The latest first. Sorting plain numbers finds the few that count, many times faster than comparing all files. */
function latestOf(starts: readonly number[], times: readonly number[]): number[] {
  const earliest = new Float64Array(times).sort().at(-RECHECKED_FILES) ?? 0;
  const latest: { start: number; time: number }[] = [];
  times.forEach((time, at) => {
    if (time >= earliest) latest.push({ start: starts[at] ?? 0, time });
  });
  latest.sort((a, b) => b.time - a.time);
  return latest.slice(0, RECHECKED_FILES).map(({ start }) => start);
}

function parse(listing: Uint8Array): GitIndex {
  const starts: number[] = [];
  const unwatched: string[] = [];
  const submodules: string[] = [];
  const small: number[] = [];
  const times: number[] = [];
  visitEntries(listing, (start, tag, mode, changedAt, size) => {
    starts.push(start);
    if (mode === SUBMODULE) submodules.push(pathAt(listing, start));
    else if (tag !== "H" && tag !== "M") unwatched.push(pathAt(listing, start));
    else if (size <= RECHECKED_BYTES) {
      small.push(start);
      times.push(changedAt);
    }
  });
  const latest = latestOf(small, times).map((start) => pathAt(listing, start));
  return { versions: versionsIn(listing, starts), unwatched, submodules, latest };
}

export function indexStamp({ git }: Workspace): string | undefined {
  return git?.folder.look("index")?.stamp;
}

/** The project's own index is read again only when git has rewritten it. */
export async function readIndex(workspace: Workspace, repo: Repo): Promise<GitIndex> {
  const stamp = repo.folder ? undefined : indexStamp(workspace);
  const cached = known.get(workspace.files.root);
  if (stamp && cached?.stamp === stamp) return cached.index;
  const index = parse(await repo.bytes(["ls-files", "-z", "--stage", "-v", "--debug"]));
  if (stamp) known.set(workspace.files.root, { stamp, index });
  return index;
}

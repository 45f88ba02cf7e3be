import type { Workspace } from "../../kernel/index.js";
import { boundedMap } from "../tree/memo.js";
import { openRepo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import { type Transitions, transitions } from "./commits.js";
import { lostBaseline, type StoredBaseline } from "./records.js";
import { upstreamChanges } from "./upstream.js";

/** What happened between the baseline's commit and HEAD. */
export interface History {
  committed: Transitions;
  upstreamCommits: number;
  /** Upstream's part of it. */
  stretches: Transitions[];
}

const known = boundedMap<History>(32);

export async function historySince({ git }: Workspace, baseline: StoredBaseline, tree: Tree): Promise<History> {
  if (!git || baseline.head === tree.head) return { committed: new Map(), upstreamCommits: 0, stretches: [] };
  const key = `${git.prefix} ${baseline.id} ${tree.head} ${tree.branch}`;
  const cached = known.get(key);
  if (cached) return cached;

  const [committed, upstream] = await Promise.all([
    transitions(openRepo(git), tree.algorithm, baseline.head, tree.head),
    tree.head && !baseline.countsEveryCommit
      ? upstreamChanges(git, baseline, tree)
      : { upstreamCommits: 0, stretches: [] },
  ]);
  if (!committed) throw lostBaseline(baseline.id, `rests on the commit ${baseline.head}, which git no longer has`);
  known.set(key, { committed, ...upstream });
  return { committed, ...upstream };
}

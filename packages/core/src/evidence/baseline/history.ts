import type { Workspace } from "../../kernel/index.js";
import type { GitOperation } from "../tree/git-operation.js";
import { boundedMap } from "../tree/memo.js";
import { openRepo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import { type Transitions, transitions } from "./commits.js";
import { lostBaseline, type StoredBaseline } from "./records.js";
import { type Arrivals, arrivalsSince } from "./upstream.js";

/** What happened between the baseline's commit and HEAD, and what git is taking in now. */
export interface History extends Arrivals {
  committed: Transitions;
}

const NO_ARRIVALS: Arrivals = { upstreamCommits: 0, arrivals: [], hasSwitched: false };

const known = boundedMap<History>(32);

export async function historySince(
  { git }: Workspace,
  baseline: StoredBaseline,
  tree: Tree,
  operation: GitOperation | undefined,
): Promise<History> {
  const incoming = [...(operation?.merging ?? []), ...(operation?.picking ? [operation.picking] : [])];
  const hasMoved = baseline.head !== tree.head;
  if (!git || (!hasMoved && incoming.length === 0)) return { committed: new Map(), ...NO_ARRIVALS };
  const key = [git.prefix, baseline.id, tree.head, tree.branch, ...incoming].join(" ");
  const cached = known.get(key);
  if (cached) return cached;

  const mayHaveArrivals = tree.head && (incoming.length > 0 || !baseline.countsEveryCommit);
  const [committed, arrivals] = await Promise.all([
    transitions(openRepo(git), tree.algorithm, baseline.head, tree.head),
    mayHaveArrivals ? arrivalsSince(git, baseline, tree, operation) : NO_ARRIVALS,
  ]);
  if (!committed) throw lostBaseline(baseline.id, `rests on the commit ${baseline.head}, which git no longer has`);
  known.set(key, { committed, ...arrivals });
  return { committed, ...arrivals };
}

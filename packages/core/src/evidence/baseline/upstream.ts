// What came into the worktree since the baseline from other places: by a merge, a rebase, a cherry-pick or a switch.
import type { Git } from "../../kernel/index.js";
import type { GitOperation } from "../tree/git-operation.js";
import { items, openRepo, type Repo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import { type Author, authorsOf } from "./authors.js";
import { type Commit, listCommits, mergeBaseOf, type Transitions, transitions } from "./commits.js";
import type { StoredBaseline } from "./records.js";
import { type Reflogs, reflogsSince, switchedTo } from "./reflog.js";

const CHERRY_PICKED = /^(cherry-pick|commit \(cherry-pick\))/;
const REBASED = /^(rebase|pull)\b[^:]*\((pick|continue|reword|edit)\)/;
const MOST_ORIGINALS_SEARCHED = 2_000;

/** What a stretch of commits changed. */
export interface Arrival {
  author: Exclude<Author, "own">;
  /** The last commit of the stretch. */
  commit: string;
  changes: Transitions;
}

export interface Arrivals {
  upstreamCommits: number;
  /** Upstream's first, and each kind oldest first. */
  arrivals: Arrival[];
  /** The work has moved to a branch that stood at another commit. */
  hasSwitched: boolean;
}

/** The commits on other branches of which a cherry-pick or a rebase made copies here, and picks that have none. */
async function findOriginals(repo: Repo, commits: readonly Commit[], reflogs: Reflogs, known: readonly string[]) {
  const madeBy = (command: RegExp): Commit[] => {
    const ids = new Set(reflogs.recent.filter(({ message }) => command.test(message)).map(({ commit }) => commit));
    return commits.filter(({ id }) => ids.has(id));
  };
  const picks = madeBy(CHERRY_PICKED);
  const copies = [...picks, ...madeBy(REBASED)];
  if (copies.length === 0) return { originals: [], orphans: [] };

  const elsewhere = ["--branches", "--remotes", "FETCH_HEAD", "--no-merges", "--not", ...known];
  const others = await listCommits(repo, [`--max-count=${MOST_ORIGINALS_SEARCHED}`, ...elsewhere]);
  const bySignature = new Map(others.toReversed().map((commit) => [commit.signature, commit]));
  return {
    originals: commits.flatMap((commit) => (copies.includes(commit) && bySignature.get(commit.signature)) || []),
    orphans: picks.filter(({ signature }) => !bySignature.has(signature)),
  };
}

/** The two ends of each unbroken stretch of these commits. */
async function stretchesOf(repo: Repo, commits: readonly Commit[]): Promise<{ start?: string; tip: string }[]> {
  const byId = new Map(commits.map((commit) => [commit.id, commit]));
  const continued = new Set(commits.flatMap(({ parents }) => parents));
  const stretches = [];
  for (const tip of [...byId.keys()].filter((id) => !continued.has(id))) {
    const reached = new Set([tip]);
    for (const id of reached) for (const parent of byId.get(id)?.parents ?? []) reached.add(parent);
    const edge = [...reached].filter((id) => !byId.has(id));
    const [start] = edge.length > 1 ? items(await repo.attempt(["merge-base", "--independent", ...edge]), "\n") : edge;
    stretches.push({ start, tip });
  }
  return stretches;
}

/** After a switch, the commits that only the baseline's branch has are missing by nobody's edit. */
async function commitsLeftBehind(repo: Repo, tree: Tree, from: string, to: string): Promise<Arrival[]> {
  const isStillHere = (await mergeBaseOf(repo, from, "HEAD")) === from;
  if (isStillHere) return [];
  const changes = await transitions(repo, tree.algorithm, from, await mergeBaseOf(repo, from, to));
  return changes ? [{ author: "upstream", commit: from, changes }] : [];
}

export async function arrivalsSince(
  git: Git,
  baseline: StoredBaseline,
  tree: Tree,
  operation: GitOperation | undefined,
): Promise<Arrivals> {
  const repo = openRepo(git);
  const merging = operation?.merging ?? [];
  // Against a commit, all that has been committed counts, and only what git is still taking in can be another's.
  const since = baseline.countsEveryCommit ? tree.head : baseline.head;
  const excluded = since ? [`^${since}`] : [];
  const tips = [tree.head ?? "HEAD", ...merging];
  const [commits, picking, reflogs] = await Promise.all([
    listCommits(repo, [...tips, ...excluded]),
    operation?.picking ? listCommits(repo, ["--no-walk", operation.picking]) : [],
    reflogsSince(repo, baseline, tree),
  ]);
  const { originals, orphans } = await findOriginals(repo, commits, reflogs, [...tips, ...(since ? [since] : [])]);
  const picked = [...originals, ...picking];
  const pickedIds = picked.map(({ id }) => id);
  const switched = baseline.countsEveryCommit ? undefined : switchedTo(reflogs, baseline, tree);
  const authorOf = await authorsOf({
    git,
    baseline,
    tree,
    reflogs,
    range: [...tips, ...pickedIds, ...excluded],
    joined: [...merging, ...pickedIds, ...commits.flatMap(({ parents }) => parents.slice(1))],
    inherited: switched && baseline.branchTips?.includes(switched) ? [switched] : [],
  });

  const arrivals = switched && since ? await commitsLeftBehind(repo, tree, since, switched) : [];
  for (const author of ["upstream", "unclear"] as const) {
    const isTheirs = (commit: Commit): boolean => authorOf(commit) === author;
    const copied = [...picked.filter(isTheirs), ...(author === "unclear" ? orphans : [])];
    const stretches = [
      ...(await stretchesOf(repo, commits.filter(isTheirs))),
      ...copied.map(({ id, parents }) => ({ start: parents[0], tip: id })),
    ];
    for (const { start, tip } of stretches) {
      const changes = await transitions(repo, tree.algorithm, start, tip);
      if (changes) arrivals.push({ author, commit: tip, changes });
    }
  }
  const upstreamCommits = [...commits, ...picked].filter((commit) => authorOf(commit) === "upstream").length;
  return { upstreamCommits, arrivals, hasSwitched: switched !== undefined };
}

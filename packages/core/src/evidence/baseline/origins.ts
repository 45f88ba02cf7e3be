// Whose each changed file is. What is someone else's is left out. What may be someone else's still counts, but is
// marked, so that nobody is told to undo it.
import { counted } from "../../kernel/counted.js";
import { openRepo, type Repo } from "../tree/repo.js";
import { ABSENT, indexedVersion } from "../tree/tree.js";
import { listed } from "../words.js";
import { applyUpstream } from "./apply-upstream.js";
import { mergeBaseOf, type Transitions, transitions, transitionsByCommit } from "./commits.js";
import type { Comparison } from "./compare.js";
import type { History } from "./history.js";
import { hasConflictMarkers } from "./hunks.js";
import { listStashes } from "./records.js";
import { makesCommit, reflogsSince } from "./reflog.js";
import type { Arrival } from "./upstream.js";
import { verifiedElsewhere } from "./verified.js";

const MOST_COMMITS_SEARCHED = 100;

function markUnclear({ pairs }: Comparison, path: string, reason: string): void {
  const pair = pairs.get(path);
  if (pair) pair.unclearOrigin ??= reason;
}

/** Files that other work was found ready with are that work's. The rest of these commits' files are unclear. */
async function applyUnclear(comparison: Comparison, arrivals: readonly Arrival[]): Promise<void> {
  if (arrivals.length === 0) return;
  const verifiedBy = await verifiedElsewhere(comparison.workspace, comparison.baseline);
  const names = new Set<string>();
  for (const { commit, changes } of arrivals) {
    const verified: Transitions = new Map();
    for (const [path, change] of changes) {
      const name = verifiedBy(path, change.to);
      if (name) {
        verified.set(path, change);
        names.add(name);
      } else markUnclear(comparison, path, `It came with the commit ${commit.slice(0, 7)}, which was made elsewhere.`);
    }
    await applyUpstream(comparison, verified);
  }
  if (names.size > 0) comparison.notices.push(`Verified elsewhere, and left out: the work of ${listed([...names])}.`);
}

/** A squash, `cherry-pick -n` and `checkout BRANCH -- FILE` leave no trace but content that another branch has too. */
async function copiesFromOtherBranches(comparison: Comparison, repo: Repo, history: History): Promise<Arrival[]> {
  const { tree, baseline, pairs } = comparison;
  const staged = [...tree.deviations].filter(([path, { committed }]) => indexedVersion(tree, path) !== committed);
  const suspects = new Set([...history.committed.keys(), ...staged.map(([path]) => path)]);
  const unexplained = [...pairs].filter(([path, pair]) => pair.before !== pair.after && suspects.has(path));
  if (unexplained.length === 0) return [];

  const elsewhere = ["--branches", "--remotes", "--not", "HEAD", baseline.head ?? "HEAD"];
  const others = await transitionsByCommit(repo, [`--max-count=${MOST_COMMITS_SEARCHED}`, ...elsewhere]);
  const copies = [...others].flatMap(([commit, theirs]): Arrival | [] => {
    const same = unexplained.filter(([path, { after }]) => theirs.get(path)?.to === after);
    const changes: Transitions = new Map(same.map(([path, { before, after }]) => [path, { from: before, to: after }]));
    // Two people easily delete the same file.
    return same.some(([, { after }]) => after !== ABSENT) ? { author: "unclear", commit, changes } : [];
  });
  if (copies.length === 0) return [];
  const madeHere = (await reflogsSince(repo, baseline, tree)).recent.filter(makesCommit);
  return copies.filter(({ commit }) => !madeHere.some((entry) => entry.commit === commit));
}

/** A rebase onto a branch that was force-pushed drops or rewrites commits that the baseline had, by nobody's edit. */
async function markRewritten(comparison: Comparison, repo: Repo, { committed }: History): Promise<void> {
  const { tree, baseline, pairs } = comparison;
  const suspects = [...pairs].filter(
    ([path, { before, after }]) => before !== after && committed.get(path)?.to === after,
  );
  if (suspects.length === 0 || !baseline.head) return;
  const shared = await mergeBaseOf(repo, baseline.head, "HEAD");
  if (shared === baseline.head) return;
  const { recent } = await reflogsSince(repo, baseline, tree);
  if (!recent.some(({ message }) => /^(rebase|pull)\b/.test(message))) return;

  const written = recent.filter(({ message }) => message.startsWith("commit")).map(({ commit }) => commit);
  const own = written.length > 0 ? [...(await transitionsByCommit(repo, ["--no-walk", ...written])).values()] : [];
  const rewritten = await transitions(repo, tree.algorithm, shared, baseline.head);
  for (const [path] of suspects) {
    if (!rewritten?.has(path) || own.some((changes) => changes.has(path))) continue;
    markUnclear(comparison, path, "A rebase dropped or rewrote the commit that it came from.");
  }
}

/** A stash from before the work holds someone's only copy, and popping it drops that copy. */
async function markStashed(comparison: Comparison, repo: Repo): Promise<void> {
  const { baseline, pairs } = comparison;
  if (!baseline.stashes?.length || pairs.size === 0) return;
  const remaining = await listStashes(repo);
  const popped = baseline.stashes.filter((stash) => !remaining.includes(stash));
  const read = async (stashes: readonly string[]): Promise<Transitions[]> => {
    // A stash keeps untracked files in its third parent.
    const commits = stashes.flatMap((stash) => [stash, `${stash}^3`]);
    return commits.length > 0 ? [...(await transitionsByCommit(repo, ["--no-walk", ...commits])).values()] : [];
  };
  const [gone, all] = await Promise.all([read(popped), read(baseline.stashes)]);
  for (const [path, { after }] of pairs) {
    const isFromStash = gone.some((stash) => stash.has(path)) || all.some((stash) => stash.get(path)?.to === after);
    if (isFromStash) markUnclear(comparison, path, "It was in a stash that is older than this work.");
  }
}

/** Until git has finished, the files of the commits that it has yet to replay, and of its own stash, are incomplete. */
async function leaveOutPending(comparison: Comparison, repo: Repo): Promise<void> {
  const { tree, baseline, pairs, operation } = comparison;
  const between = async (older: string | undefined, newer: string): Promise<Transitions> =>
    (await transitions(repo, tree.algorithm, older, newer)) ?? new Map();
  if (operation?.replaying) {
    const { original, onto } = operation.replaying;
    const own = await between(baseline.head, original);
    for (const path of (await between(await mergeBaseOf(repo, original, onto), original)).keys()) {
      if (own.has(path)) markUnclear(comparison, path, "The rebase has not finished with it.");
      else pairs.delete(path);
    }
  }
  if (operation?.autostash) {
    for (const path of (await between(`${operation.autostash}^`, operation.autostash)).keys()) pairs.delete(path);
  }
}

function noteConflicts(comparison: Comparison): void {
  const { workspace, tree, conflicts, resolved, notices } = comparison;
  for (const path of tree.unmerged ?? []) {
    markUnclear(comparison, path, "It was in conflict with changes from elsewhere.");
    if (hasConflictMarkers(workspace.disk, path)) conflicts.push(path);
  }
  const settled = [...resolved].filter((path) => !conflicts.includes(path));
  if (settled.length > 0) notices.push(`Conflicts were resolved, and nothing else changed, in ${listed(settled)}.`);
}

export async function sortOutOrigins(comparison: Comparison, history: History): Promise<void> {
  const { workspace, tree, baseline, notices } = comparison;
  if (!workspace.git) return;
  const repo = openRepo(workspace.git);
  const { arrivals, upstreamCommits, hasSwitched } = history;

  for (const { author, changes } of arrivals) if (author === "upstream") await applyUpstream(comparison, changes);
  if (hasSwitched) {
    notices.push(`The work has moved to ${tree.branch ?? "another commit"}. What differed there already is left out.`);
  } else if (upstreamCommits > 0) {
    notices.push(`The changes of ${counted(upstreamCommits, "commit")} from upstream are left out.`);
  }

  const unclear = arrivals.filter(({ author }) => author === "unclear");
  await applyUnclear(comparison, unclear);
  if (!baseline.countsEveryCommit) {
    await applyUnclear(comparison, await copiesFromOtherBranches(comparison, repo, history));
    await markRewritten(comparison, repo, history);
  }
  await markStashed(comparison, repo);
  await leaveOutPending(comparison, repo);
  noteConflicts(comparison);
}

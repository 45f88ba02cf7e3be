import type { Git } from "../../kernel/index.js";
import { textAt } from "../tree/ignore-rules.js";
import { items, openRepo, type Repo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import { type Transitions, transitions } from "./commits.js";
import type { StoredBaseline } from "./records.js";
import { entriesSince, makesCommit, type ReflogEntry, readReflog } from "./reflog.js";

const TRUNK = /^refs\/heads\/(main|master|trunk|develop)$/;
const FETCHED = /^(fetch|pull|clone|remote)\b/;
// Reflog entries that take in another branch, and have its tip as their commit.
const JOINING = /^(merge|pull|rebase)\b[^:]*(: fast-forward|\(start\):|: checkout )/i;

interface Commit {
  id: string;
  parents: string[];
  author: string;
  committer: string;
}

async function rows(repo: Repo, args: readonly string[]): Promise<string[][]> {
  return items(await repo.attempt(args), "\n").map((line) => line.split("\t"));
}

const LOG = ["log", "--no-show-signature"];

/** Where remote branches stood after a fetch. A push or an `update-ref` moves them too, and proves nothing. */
function fetchedTips(git: Git, refs: string[][], reflogs: string[][]): string[] {
  const logged = new Set(reflogs.map(([, selector = ""]) => selector.replace(/@\{.*/, "")));
  return [
    ...reflogs.filter(([, , message = ""]) => FETCHED.test(message)),
    ...refs.filter(([, name = ""]) => name.startsWith("refs/remotes/") && !logged.has(name)),
    ...items(textAt(git.folder, "FETCH_HEAD"), "\n").map((line) => line.split("\t")),
  ].map(([id = ""]) => id);
}

/** The commits that these reflog entries made. */
function madeBy(reflog: readonly ReflogEntry[]): Set<string> {
  return new Set(reflog.filter(makesCommit).map(({ commit }) => commit));
}

/**
 * The commits since the baseline that someone else made. Such a commit came with a fetch or is on a local trunk, and
 * was not made in this worktree; or it bears another's name and was taken in from another branch.
 */
async function foreignCommits(git: Git, repo: Repo, baseline: StoredBaseline, tree: Tree): Promise<Commit[]> {
  const range = [tree.head ?? "HEAD", ...(baseline.head ? [`^${baseline.head}`] : [])];
  const [log, reflog, branchLog, refs, remoteLogs, identity] = await Promise.all([
    rows(repo, [...LOG, "--topo-order", "--reverse", "--format=%H%x09%P%x09%ae%x09%ce", ...range, "--"]),
    readReflog(repo, "HEAD"),
    tree.branch ? readReflog(repo, `refs/heads/${tree.branch}`) : [],
    rows(repo, ["for-each-ref", "--format=%(objectname)%09%(refname)", "refs/remotes", "refs/heads"]),
    rows(repo, [...LOG, "--walk-reflogs", "--format=%H%x09%gD%x09%gs", "--glob=refs/remotes/*", "--"]),
    repo.attempt(["var", "GIT_COMMITTER_IDENT"]),
  ]);
  const sinceBaseline = entriesSince(reflog, baseline) ?? [];
  const isIntact = sinceBaseline.length > 0;
  const recent = isIntact ? sinceBaseline : reflog;
  const [madeHere, madeOnBranch] = [madeBy(recent), madeBy(branchLog)];
  const commits = log.map(([id = "", parents = "", author = "", committer = ""]) => ({
    id,
    parents: items(parents, " "),
    author,
    committer,
  }));

  // The agent's shell may give git another name than the server has, and the reflog tells which.
  const joins = recent.filter(({ message }) => /^(merge|pull|rebase)\b/.test(message));
  const atBaseline = reflog[reflog.length - baseline.reflogLength];
  const ownEmails = [...joins, atBaseline].map((entry) => entry?.email);
  const known = new Set([/<(.*)>/.exec(identity ?? "")?.[1], ...ownEmails].filter(Boolean));
  const isMine = (email: string): boolean => known.size === 0 || known.has(email);

  const reachedBy = async (tips: readonly string[]): Promise<(commit: Commit) => boolean> => {
    if (tips.length === 0) return () => false;
    const stdin = [...range, ...new Set(tips.map((tip) => `^${tip}`))].map((line) => `${line}\n`).join("");
    const beyond = await repo.attempt(["rev-list", "--ignore-missing", "--stdin"], { stdin });
    const ids = new Set(items(beyond, "\n"));
    return ({ id }) => beyond !== undefined && !ids.has(id);
  };
  const working = [baseline.branch, tree.branch].map((branch) => `refs/heads/${branch}`);
  const trunks = refs.filter(([, name = ""]) => TRUNK.test(name) && !working.includes(name)).map(([id = ""]) => id);
  const joined = [
    ...joins.filter(({ message }) => JOINING.test(message)).map(({ commit }) => commit),
    ...commits.flatMap(({ parents }) => parents.slice(1)),
  ];
  const [wasFetched, isOnTrunk, wasJoined] = await Promise.all([
    reachedBy(fetchedTips(git, refs, remoteLogs)),
    reachedBy(trunks),
    reachedBy(joined),
  ]);

  return commits.filter((commit) => {
    if (madeOnBranch.has(commit.id)) return false;
    const isAnothers = !isMine(commit.author) && !isMine(commit.committer);
    if (wasJoined(commit) && isAnothers) return true;
    if (isOnTrunk(commit) && !isMine(commit.author)) return true;
    // Without the reflog, only the name on a commit tells whose it is.
    return (wasFetched(commit) || isOnTrunk(commit)) && !madeHere.has(commit.id) && (isIntact || isAnothers);
  });
}

/** What arrived from upstream since the baseline: one set of transitions for each stretch of commits, oldest first. */
export async function upstreamChanges(
  git: Git,
  baseline: StoredBaseline,
  tree: Tree,
): Promise<{ upstreamCommits: number; stretches: Transitions[] }> {
  const repo = openRepo(git);
  const foreign = new Map((await foreignCommits(git, repo, baseline, tree)).map((commit) => [commit.id, commit]));
  const continued = new Set([...foreign.values()].flatMap(({ parents }) => parents));
  const stretches: Transitions[] = [];
  for (const tip of [...foreign.keys()].filter((id) => !continued.has(id))) {
    const reached = new Set([tip]);
    for (const id of reached) for (const parent of foreign.get(id)?.parents ?? []) reached.add(parent);
    const edge = [...reached].filter((id) => !foreign.has(id));
    const [start] = edge.length > 1 ? items(await repo.attempt(["merge-base", "--independent", ...edge]), "\n") : edge;
    stretches.push((await transitions(repo, tree.algorithm, start, tip)) ?? new Map());
  }
  return { upstreamCommits: foreign.size, stretches };
}

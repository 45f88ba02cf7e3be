// Who made a commit. Agents share the user's git identity, so the name on a commit says little, and the reflog more.
import type { Git } from "../../kernel/index.js";
import { textAt } from "../tree/ignore-rules.js";
import { items, openRepo, type Repo } from "../tree/repo.js";
import type { Tree } from "../tree/tree.js";
import type { Commit } from "./commits.js";
import type { StoredBaseline } from "./records.js";
import { makesCommit, type ReflogEntry, type Reflogs, readReflog } from "./reflog.js";

const TRUNK = /^refs\/heads\/(main|master|trunk|develop)$/;
const FETCHED = /^(fetch|pull|clone|remote)\b/;
const JOINS = /^(merge|pull|rebase)\b/;
// Reflog entries that take in another branch, and have its tip as their commit.
const AT_JOINED_TIP = /^(merge|pull|rebase)\b[^:]*(: fast-forward|\(start\):|: checkout )/i;

/** `unclear`: not made in this worktree during the work, but nothing shows it to be someone else's. */
export type Author = "own" | "upstream" | "unclear";

export interface AuthorQuery {
  git: Git;
  baseline: StoredBaseline;
  tree: Tree;
  reflogs: Reflogs;
  /** Revisions that select every commit that will be asked about. */
  range: readonly string[];
  /** Commits that were taken in from other branches, with their ancestors. */
  joined: readonly string[];
  /** The tips that other branches had at the baseline, when the work has moved to one of them. */
  inherited: readonly string[];
}

async function rows(repo: Repo, args: readonly string[]): Promise<string[][]> {
  return items(await repo.attempt(args), "\n").map((line) => line.split("\t"));
}

/** Where remote branches stood after a fetch. A push or an `update-ref` moves them too, and proves nothing. */
function fetchedTips(git: Git, refs: string[][], remoteLogs: string[][]): string[] {
  const logged = new Set(remoteLogs.map(([, selector = ""]) => selector.replace(/@\{.*/, "")));
  return [
    ...remoteLogs.filter(([, , message = ""]) => FETCHED.test(message)),
    ...refs.filter(([, name = ""]) => name.startsWith("refs/remotes/") && !logged.has(name)),
    ...items(textAt(git.folder, "FETCH_HEAD"), "\n").map((line) => line.split("\t")),
  ].map(([id = ""]) => id);
}

function madeBy(reflog: readonly ReflogEntry[]): Set<string> {
  return new Set(reflog.filter(makesCommit).map(({ commit }) => commit));
}

/** Tells whether a commit of the range is one of these tips, or an ancestor of one. */
async function reachedFrom(repo: Repo, range: readonly string[], tips: readonly string[]) {
  if (tips.length === 0) return () => false;
  const stdin = [...range, ...new Set(tips.map((tip) => `^${tip}`))].map((line) => `${line}\n`).join("");
  const beyond = await repo.attempt(["rev-list", "--ignore-missing", "--stdin"], { stdin });
  const ids = new Set(items(beyond, "\n"));
  return ({ id }: Commit): boolean => beyond !== undefined && !ids.has(id);
}

/**
 * A commit is upstream's if it came with a fetch or is on a local trunk, and was not made in this worktree; or if it
 * bears another's name and was taken in from another branch.
 */
export async function authorsOf(query: AuthorQuery): Promise<(commit: Commit) => Author> {
  const { git, baseline, tree, reflogs, range } = query;
  const repo = openRepo(git);
  const remoteLog = ["--walk-reflogs", "--format=%H%x09%gD%x09%gs", "--glob=refs/remotes/*", "--"];
  const [branchLog, refs, remoteLogs, identity] = await Promise.all([
    tree.branch ? readReflog(repo, `refs/heads/${tree.branch}`) : [],
    rows(repo, ["for-each-ref", "--format=%(objectname)%09%(refname)", "refs/remotes", "refs/heads"]),
    rows(repo, ["log", "--no-show-signature", ...remoteLog]),
    repo.attempt(["var", "GIT_COMMITTER_IDENT"]),
  ]);
  const madeHere = madeBy(reflogs.recent);
  const madeOnBranch = madeBy(branchLog);

  // The agent's shell may give git another name than the server has, and the reflog tells which.
  const joins = reflogs.recent.filter(({ message }) => JOINS.test(message));
  const loggedEmails = [...joins, reflogs.atBaseline].map((entry) => entry?.email);
  const ownEmails = new Set([/<(.*)>/.exec(identity ?? "")?.[1], ...loggedEmails].filter(Boolean));
  const isMine = (email: string): boolean => ownEmails.size === 0 || ownEmails.has(email);

  const working = [baseline.branch, tree.branch].map((branch) => `refs/heads/${branch}`);
  const trunks = refs.filter(([, name = ""]) => TRUNK.test(name) && !working.includes(name)).map(([id = ""]) => id);
  const joinedTips = joins.filter(({ message }) => AT_JOINED_TIP.test(message)).map(({ commit }) => commit);
  const [wasFetched, isOnTrunk, wasJoined, wasInherited] = await Promise.all([
    reachedFrom(repo, range, fetchedTips(git, refs, remoteLogs)),
    reachedFrom(repo, range, trunks),
    reachedFrom(repo, range, [...joinedTips, ...query.joined]),
    reachedFrom(repo, range, query.inherited),
  ]);

  return (commit) => {
    if (wasInherited(commit)) return "upstream";
    if (madeOnBranch.has(commit.id)) return madeHere.has(commit.id) || !reflogs.isIntact ? "own" : "unclear";
    const isAnothers = !isMine(commit.author) && !isMine(commit.committer);
    if (wasJoined(commit) && isAnothers) return "upstream";
    if (isOnTrunk(commit) && !isMine(commit.author)) return "upstream";
    if (madeHere.has(commit.id)) return "own";
    // Without the reflog, only the name on a commit tells whose it is.
    const isShared = wasFetched(commit) || isOnTrunk(commit);
    if (isShared && (reflogs.isIntact || isAnothers)) return "upstream";
    return reflogs.isIntact || isShared || wasJoined(commit) ? "unclear" : "own";
  };
}

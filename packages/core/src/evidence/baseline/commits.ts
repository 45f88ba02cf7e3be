import { items, type Repo } from "../tree/repo.js";
import { type Tree, type Version, versionOf } from "../tree/tree.js";

const EMPTY_TREE = {
  sha1: "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  sha256: "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
};
const RAW_CHANGE = /:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g;
const RAW_FORMAT = ["-z", "--no-renames", "--ignore-submodules=none"];
const LOG = ["log", "--no-show-signature", "--ignore-missing"];

export type Transitions = Map<string, { from: Version; to: Version }>;

export interface Commit {
  id: string;
  parents: string[];
  author: string;
  committer: string;
  /** The author, the author's date and the subject: what a cherry-pick or a rebase keeps. */
  signature: string;
}

function parseTransitions(repo: Repo, output: string): Transitions {
  const found: Transitions = new Map();
  for (const [, fromMode = "", toMode = "", from = "", to = "", path = ""] of output.matchAll(RAW_CHANGE)) {
    if (!path.startsWith(repo.prefix)) continue;
    found.set(repo.folder + path.slice(repo.prefix.length), {
      from: versionOf(fromMode, from),
      to: versionOf(toMode, to),
    });
  }
  return found;
}

/** The files below the root that differ between two commits; undefined when one is gone. No commit is an empty tree. */
export async function transitions(
  repo: Repo,
  algorithm: Tree["algorithm"],
  older: string | undefined,
  newer: string | undefined,
): Promise<Transitions | undefined> {
  if (older === newer) return new Map();
  const ends = [older, newer].map((commit) => commit || EMPTY_TREE[algorithm]);
  const output = await repo.attempt(["diff-tree", "-r", ...RAW_FORMAT, ...ends, "--"]);
  return output === undefined ? undefined : parseTransitions(repo, output);
}

/** What each commit that these arguments of `git log` select changed against its first parent. Newest first. */
export async function transitionsByCommit(repo: Repo, selection: readonly string[]): Promise<Map<string, Transitions>> {
  const format = ["--format=%x00%x00%H", "--raw", "--no-abbrev", "--root", "--no-relative", ...RAW_FORMAT];
  const output = await repo.attempt([...LOG, ...format, "-m", "--first-parent", ...selection, "--"]);
  const records = (output ?? "").split(/\0\0(?=[0-9a-f]{40})/).filter(Boolean);
  return new Map(records.map((record) => [/^\w+/.exec(record)?.[0] ?? "", parseTransitions(repo, record)]));
}

/** The commits that these arguments of `git log` select, parents first. */
export async function listCommits(repo: Repo, selection: readonly string[]): Promise<Commit[]> {
  const format = "--format=%H%x09%P%x09%ae%x09%ce%x09%at %s";
  const output = await repo.attempt([...LOG, "--topo-order", "--reverse", format, ...selection, "--"]);
  return items(output, "\n").map((line) => {
    const [id = "", parents = "", author = "", committer = "", dateAndSubject] = line.split("\t");
    return { id, parents: items(parents, " "), author, committer, signature: `${author} ${dateAndSubject}` };
  });
}

export async function mergeBaseOf(repo: Repo, one: string, other: string): Promise<string | undefined> {
  return items(await repo.attempt(["merge-base", one, other]), "\n")[0];
}

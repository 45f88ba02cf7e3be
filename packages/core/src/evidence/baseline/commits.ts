import type { Repo } from "../tree/repo.js";
import { type Tree, type Version, versionOf } from "../tree/tree.js";

const EMPTY_TREE = {
  sha1: "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  sha256: "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
};
const RAW_CHANGE = /:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g;

export type Transitions = Map<string, { from: Version; to: Version }>;

/** The files below the root that differ between two commits; undefined when one is gone. No commit is an empty tree. */
export async function transitions(
  repo: Repo,
  algorithm: Tree["algorithm"],
  older: string | undefined,
  newer: string | undefined,
): Promise<Transitions | undefined> {
  const found: Transitions = new Map();
  if (older === newer) return found;
  const ends = [older, newer].map((commit) => commit || EMPTY_TREE[algorithm]);
  const output = await repo.attempt([
    "diff-tree",
    "-r",
    "-z",
    "--no-renames",
    "--ignore-submodules=none",
    ...ends,
    "--",
  ]);
  if (output === undefined) return undefined;
  for (const [, fromMode = "", toMode = "", from = "", to = "", path = ""] of output.matchAll(RAW_CHANGE)) {
    if (!path.startsWith(repo.prefix)) continue;
    found.set(repo.folder + path.slice(repo.prefix.length), {
      from: versionOf(fromMode, from),
      to: versionOf(toMode, to),
    });
  }
  return found;
}

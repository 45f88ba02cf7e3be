import type { Comparison } from "../baseline/compare.js";
import { findRenames } from "../baseline/renames.js";
import { ABSENT } from "../tree/tree.js";

/** Gives a setting or a command as it would read with the names of what has moved, and without deleted folders. */
export async function pathMover(comparison: Comparison): Promise<(text: string) => string> {
  const moves = new Map<string, string>();
  const indexed = [...comparison.tree.indexes].flatMap(([folder, index]) => [...index.keys()].map((at) => folder + at));
  const renames = await findRenames(comparison);
  for (const [from, to] of renames) {
    const [old, now] = [from.split("/"), to.split("/")];
    moves.set(from, to);
    while (old.length > 1 && now.length > 1 && old.pop() === now.pop()) {
      const folder = old.join("/");
      // A folder has moved only if nothing stays in it.
      const isLeft = (path: string): boolean => path.startsWith(`${folder}/`) && !comparison.pairs.has(path);
      if (!moves.has(folder)) moves.set(folder, indexed.some(isLeft) ? folder : now.join("/"));
    }
  }
  const moved = (path: string): string => {
    const cut = path.lastIndexOf("/");
    return moves.get(path) ?? (cut === -1 ? path : moved(path.slice(0, cut)) + path.slice(cut));
  };
  const isDeletedFolder = (path: string): boolean => {
    const within = (other: string): boolean => other.startsWith(`${path.replace(/\/$/, "")}/`);
    const changed = [...comparison.pairs].filter(([other]) => within(other));
    const isDeleted = changed.length > 0 && changed.every(([, { after }]) => after === ABSENT);
    return isDeleted && indexed.every((other) => !within(other) || comparison.pairs.has(other));
  };
  const renamed = (path: string): string => (moved(path) === path && isDeletedFolder(path) ? "" : moved(path));
  // A bare `test` is more often a script's name than a folder's.
  return (text) => text.replace(/[\w@][\w./@-]*/g, (path) => (path === "test" ? path : renamed(path)));
}

/** A file's mode and git object id, as in `100644 e69de29…`. */
export type Version = string;

export const ABSENT: Version = "";
export const MODES = { file: "100644", executable: "100755", link: "120000", repository: "160000" } as const;

export function versionOf(mode: string, id: string): Version {
  return /^0+$/.test(mode) ? ABSENT : `${mode} ${id}`;
}

export function modeOf(version: Version): string {
  return version.slice(0, 6);
}

export function idOf(version: Version): string {
  return version.slice(7);
}

/** A file that is not as HEAD has it. */
export interface Deviation {
  now: Version;
  committed: Version;
  /** Git's own doing and nobody's edit: a file outside a sparse checkout, or one that a filter rewrites. */
  byGit?: true;
}

/** What an index holds, by path. */
export type IndexVersions = Pick<ReadonlyMap<string, Version>, "get" | "keys" | "entries">;

/** The working tree at one moment. Its size follows the dirty files, not the repository. */
export interface Tree {
  head: string | undefined;
  branch: string | undefined;
  algorithm: "sha1" | "sha256";
  /** Every file that is not in here is as its repository's HEAD has it. Without git, every file is in here. */
  deviations: Map<string, Deviation>;
  /** The index of this repository and of each one inside it, by folder: empty, or ending in a slash. */
  indexes: Map<string, IndexVersions>;
  /** Ignored files, and ignored folders with a slash at the end. */
  ignored: string[];
  /** Files with a conflict that git has not been told is resolved. */
  unmerged?: string[];
  /** Git's settings as `scope`, `key` and `value`. */
  settings: Setting[];
}

export interface Setting {
  scope: string;
  key: string;
  value: string;
}

export function indexedVersion(tree: Tree, path: string): Version {
  for (const [folder, index] of tree.indexes) {
    const version = path.startsWith(folder) && index.get(path.slice(folder.length));
    if (version) return version;
  }
  return ABSENT;
}

export function presentVersion(tree: Tree, path: string): Version {
  return tree.deviations.get(path)?.now ?? indexedVersion(tree, path);
}

/** The folder of the innermost repository that holds a path. */
export function repositoryOf(tree: Tree, path: string): string {
  return [...tree.indexes.keys()].reduce(
    (inner, at) => (path.startsWith(at) && at.length > inner.length ? at : inner),
    "",
  );
}

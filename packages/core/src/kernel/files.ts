export type FileKind = "file" | "folder" | "link" | "other";

export interface FileInfo {
  /** What the path leads to: a link is followed. */
  kind: Exclude<FileKind, "link">;
  size: number;
  modifiedMs: number;
}

export interface FolderEntry {
  name: string;
  /** A link is not followed. */
  kind: FileKind;
}

export interface GlobOptions {
  exclude?: readonly string[];
  /** Whether `.gitignore` files hide what they list. Default true. */
  gitignore?: boolean;
}

export interface WriteOptions {
  /** Without it, a file that holds something else is refused with `file-exists`. */
  overwrite?: boolean;
  /** Permission bits. A replaced file keeps its own by default. */
  mode?: number;
}

/**
 * The files below one folder. A path is relative to it, or absolute, with either slash. One that leads outside,
 * through symlinks too, is refused with `outside-root`. Paths that come back are relative, with forward slashes.
 */
export interface Files {
  readonly root: string;
  /** The path that this one really is, which need not exist; `.` for the root. */
  resolve(path: string): Promise<string>;
  /** Undefined when nothing is there. */
  stat(path: string): Promise<FileInfo | undefined>;
  /** Refuses with `file-not-found`, `not-a-file` or, above `maxBytes` (default: the shared limit), `file-too-large`. */
  readBytes(path: string, maxBytes?: number): Promise<Uint8Array>;
  /** As `readBytes`, then `decodeText`. */
  readText(path: string, maxBytes?: number): Promise<string>;
  /** A file of any size, piece by piece. */
  readChunks(path: string): AsyncIterable<Uint8Array>;
  /** In name order; empty when the folder is absent. */
  list(path: string): Promise<FolderEntry[]>;
  /** Regular files in name order, dot files included. `.git` and links are never entered. */
  glob(patterns: readonly string[], options?: GlobOptions): Promise<string[]>;
  /** Atomic and durable. Makes the folders on the way, and refuses a path in a `.git` folder. */
  write(path: string, data: string | Uint8Array, options?: WriteOptions): Promise<"created" | "replaced" | "unchanged">;
  /** Removes a file, a link itself, or a folder with its contents. Absent is fine. */
  remove(path: string): Promise<void>;
  /** Whether the machine that holds these files has a program on its PATH. */
  isInstalled?(program: string): Promise<boolean>;
}

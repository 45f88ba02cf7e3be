import { type Files, Refusal } from "../kernel/index.js";

const MAX_MANIFEST_BYTES = 2_000_000;

/** All that check detection needs, so that it can read a stored tree as well as the working one. */
export type ProjectReader = Pick<Files, "root" | "list" | "readText" | "isInstalled">;

/** One folder's listing. A file that is absent or unreadable reads as empty: detection goes on without it. */
export interface Folder {
  /** Relative to the root; `.` for the root. */
  readonly path: string;
  readonly files: readonly string[];
  readonly folders: readonly string[];
  readonly onWindows: boolean;
  has(name: string): boolean;
  /** The path of one of its entries, relative to the root. */
  pathOf(name: string): string;
  read(name: string): Promise<string>;
  open(name: string): Promise<Folder>;
  root(): Promise<Folder>;
  /** Whether a program is on the PATH. Where that cannot be known, it is taken to be. */
  isInstalled(program: string): Promise<boolean>;
}

export function joinPath(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split(/[\\/]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/") || ".";
}

/** The fallback for a path that is refused: missing, too large, or a link that leads out of the project. */
export function unlessRefused<Value>(work: Promise<Value>, fallback: Value): Promise<Value> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return fallback;
    throw error;
  });
}

/** The root folder. Each listing and file below it is read once. */
export function openRoot(reader: ProjectReader): Promise<Folder> {
  const folders = new Map<string, Promise<Folder>>();
  const texts = new Map<string, Promise<string>>();

  function read(path: string): Promise<string> {
    const text =
      texts.get(path) ??
      unlessRefused(reader.readText(path, MAX_MANIFEST_BYTES), "").then((raw) => raw.replace(/\r\n?/g, "\n"));
    texts.set(path, text);
    return text;
  }

  async function list(path: string): Promise<Folder> {
    const entries = await unlessRefused(reader.list(path), []);
    const names = new Set(entries.map(({ name }) => name));
    return {
      path,
      files: entries.filter(({ kind }) => kind !== "folder").map(({ name }) => name),
      folders: entries.filter(({ kind }) => kind === "folder").map(({ name }) => name),
      onWindows: /^([a-z]:|\\\\)/i.test(reader.root),
      has: (name) => names.has(name),
      pathOf: (name) => joinPath(path, name),
      read: async (name) => (names.has(name) || name.includes("/") ? read(joinPath(path, name)) : ""),
      open: (name) => open(joinPath(path, name)),
      root: () => open("."),
      isInstalled: async (program) => (await reader.isInstalled?.(program)) ?? true,
    };
  }

  function open(path: string): Promise<Folder> {
    const folder = folders.get(path) ?? list(path);
    folders.set(path, folder);
    return folder;
  }

  return open(".");
}

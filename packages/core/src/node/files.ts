import fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { decodeText, type FileInfo, type Files, LIMITS, Refusal, type WriteOptions } from "../kernel/index.js";
import { entryKind } from "./disk.js";
import { linkIfFree, makeFolders, PRIVATE_FILE, PRIVATE_FOLDER, syncFolder, withSyncedFile } from "./durable.js";
import { fileRefusal, isAbsent } from "./fs-errors.js";
import { absolutePath, confine, forwardSlashes, realPath } from "./paths.js";

// Hooks and config there run as code, and the servers keep their state there. Windows drops a final dot or space.
const GIT_FOLDER = /(^|[\\/])\.git[. ]*([\\/]|$)/i;

export interface NodeFilesOptions {
  /** Make new folders 0700 and new files 0600. */
  private?: boolean;
  /** Runs before a file is made. */
  beforeCreate?: () => void;
}

/** The files below `folder`, which need not exist yet. */
export function nodeFiles(folder: string, options: NodeFilesOptions = {}): Files {
  const root = realPath(resolve(folder));

  function attempt<Result>(action: "read" | "write" | "remove", path: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw fileRefusal(error, action, resolve(root, path));
    }
  }

  /** A pipe or a device would block the reader for ever. */
  function regularFile(path: string): { real: string; size: number } {
    const real = confine(root, path);
    const stats = attempt("read", path, () => statIfPresent(real));
    if (!stats) throw new Refusal("file-not-found", `There is no file ${path} in ${root}.`, "Check the path.");
    if (!stats.isFile()) throw new Refusal("not-a-file", `${path} is not a regular file.`, "Name a file.");
    return { real, size: stats.size };
  }

  async function readBytes(path: string, maxBytes: number = LIMITS.fileBytes): Promise<Uint8Array> {
    const { real, size } = regularFile(path);
    if (size > maxBytes) {
      throw new Refusal(
        "file-too-large",
        `${path} has ${size} bytes; at most ${maxBytes} are read.`,
        "Use a smaller file, or split it.",
      );
    }
    return attempt("read", path, () => fs.readFileSync(real));
  }

  function write(path: string, data: Buffer, { overwrite, mode }: WriteOptions): "created" | "replaced" | "unchanged" {
    const real = confine(root, path);
    if (GIT_FOLDER.test(relative(root, real))) {
      throw new Refusal(
        "bad-path",
        `${path} is among git's own files, which are never written.`,
        "Choose another path.",
      );
    }
    const existing = statIfPresent(real);
    if (existing && !existing.isFile()) throw new Refusal("not-a-file", `${path} is not a file.`, "Name a file.");
    if (existing?.size === data.length && fs.readFileSync(real).equals(data)) {
      if (mode !== undefined && overwrite) fs.chmodSync(real, mode);
      return "unchanged";
    }
    if (existing && !overwrite) throw alreadyExists(path);

    options.beforeCreate?.();
    makeFolders(dirname(real), options.private ? PRIVATE_FOLDER : undefined);
    const exactMode = mode ?? existing?.mode ?? (options.private ? PRIVATE_FILE : undefined);
    withSyncedFile(dirname(real), data, exactMode, (temporary) => {
      if (exactMode !== undefined) keepMode(temporary, exactMode);
      const linked = overwrite ? "unsupported" : linkIfFree(temporary, real);
      if (linked === "unsupported") fs.renameSync(temporary, real);
      if (linked === "taken" && !fs.readFileSync(real).equals(data)) throw alreadyExists(path);
    });
    syncFolder(dirname(real));
    return existing ? "replaced" : "created";
  }

  return {
    root,
    resolve: async (path) => forwardSlashes(relative(root, confine(root, path))) || ".",
    async stat(path) {
      const stats = attempt("read", path, () => statIfPresent(confine(root, path)));
      return stats && { kind: entryKind(stats) as FileInfo["kind"], size: stats.size, modifiedMs: stats.mtimeMs };
    },
    readBytes,
    readText: async (path, maxBytes) => decodeText(await readBytes(path, maxBytes)).text,
    async *readChunks(path) {
      const { real } = regularFile(path);
      try {
        yield* fs.createReadStream(real);
      } catch (error) {
        throw fileRefusal(error, "read", real);
      }
    },
    async list(path) {
      const real = confine(root, path);
      const entries = attempt("read", path, () =>
        statIfPresent(real) ? fs.readdirSync(real, { withFileTypes: true }) : [],
      );
      return entries
        .map((entry) => ({ name: entry.name, kind: entryKind(entry) }))
        .sort((a, b) => (a.name < b.name ? -1 : 1));
    },
    glob: async (patterns, globOptions = {}) => (await import("./glob.js")).globFiles(root, patterns, globOptions),
    write: async (path, data, writeOptions = {}) =>
      attempt("write", path, () => write(path, Buffer.from(data), writeOptions)),
    isInstalled: async (program) => (await (await import("which")).default(program, { nothrow: true })) !== null,
    async remove(path) {
      const named = absolutePath(root, path);
      const target = join(confine(root, dirname(named)), basename(named));
      attempt("remove", path, () => fs.rmSync(target, { recursive: true, force: true }));
    },
  };
}

function statIfPresent(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

/** The umask narrows the mode that a file is opened with. File systems that have no modes refuse, and that is fine. */
function keepMode(path: string, mode: number): void {
  try {
    fs.chmodSync(path, mode);
  } catch {}
}

function alreadyExists(path: string): Refusal {
  return new Refusal(
    "file-exists",
    `${path} already exists with other content.`,
    "Choose another path, or pass overwrite: true to replace it.",
  );
}

import fs from "node:fs";
import { dirname, join } from "node:path";
import { decodeNames, encodeNames } from "../kernel/disk.js";
import type { Disk, FileKind } from "../kernel/index.js";
import { makeFolders, syncFolder, temporaryPath, withSyncedFile } from "./durable.js";
import { fileRefusal } from "./fs-errors.js";

const STREAMED_ABOVE_BYTES = 1024 * 1024;

// Slow to load, and in a bundle each `import()` of it copies its exports.
let cryptoModule: Promise<typeof import("node:crypto")> | undefined;

export function entryKind(entry: Pick<fs.Stats, "isFile" | "isDirectory" | "isSymbolicLink">): FileKind {
  if (entry.isSymbolicLink()) return "link";
  if (entry.isFile()) return "file";
  return entry.isDirectory() ? "folder" : "other";
}

function orAbsent<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function nodeDisk(root: string): Disk {
  const locate = (path: string): Buffer => Buffer.from(encodeNames(join(root, path)));

  const read: Disk["read"] = (path) =>
    orAbsent(() => {
      const kind = entryKind(fs.lstatSync(locate(path)));
      if (kind === "link") return fs.readlinkSync(locate(path), "buffer");
      return kind === "file" ? fs.readFileSync(locate(path)) : undefined;
    });

  return {
    read,
    look(path, options) {
      const stats = orAbsent(() =>
        (options?.follow ? fs.statSync : fs.lstatSync)(locate(path), { throwIfNoEntry: false }),
      );
      if (!stats) return undefined;
      const { size, mode, ctimeMs, mtimeMs, ino } = stats;
      const stamp = `${ino}-${size}-${mtimeMs}-${ctimeMs}`;
      return { kind: entryKind(stats), size, mode: mode & 0o777, changedMs: ctimeMs, stamp };
    },
    list(path) {
      const entries = orAbsent(() => fs.readdirSync(locate(path), { withFileTypes: true, encoding: "buffer" })) ?? [];
      return entries.map((entry) => ({ name: decodeNames(entry.name), kind: entryKind(entry) }));
    },
    async blobId(path, { kind, size }, algorithm) {
      cryptoModule ??= import("node:crypto");
      const hash = (await cryptoModule).createHash(algorithm);
      try {
        if (size > STREAMED_ABOVE_BYTES) {
          hash.update(`blob ${size}\0`);
          for await (const chunk of fs.createReadStream(locate(path), { highWaterMark: STREAMED_ABOVE_BYTES }))
            hash.update(chunk);
        } else {
          const bytes = kind === "link" ? fs.readlinkSync(locate(path), "buffer") : fs.readFileSync(locate(path));
          hash.update(`blob ${bytes.length}\0`).update(bytes);
        }
        return hash.digest("hex");
      } catch {
        return undefined;
      }
    },
    place(path, data, as) {
      const folder = dirname(join(root, path));
      const publish = (temporary: string): void => fs.renameSync(temporary, locate(path));
      try {
        makeFolders(folder);
        if (as === "link") {
          const temporary = temporaryPath(folder);
          fs.symlinkSync(Buffer.from(data), temporary);
          publish(temporary);
        } else withSyncedFile(folder, data, as.mode, publish);
        syncFolder(folder);
      } catch (error) {
        throw fileRefusal(error, "write", join(root, path));
      }
    },
  };
}

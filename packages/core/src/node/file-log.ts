import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { damagedEntry } from "../kernel/entry.js";
import { type Log, messageOf, Refusal } from "../kernel/index.js";
import { assertStreamName } from "../kernel/log.js";
import {
  discard,
  linkIfFree,
  makeFolders,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  syncFolder,
  TEMPORARY_PREFIX,
  temporaryPath,
  withSyncedFile,
} from "./durable.js";
import { errorCode, fileRefusal, isAbsent } from "./fs-errors.js";

const ENTRY_NAME = /^\d{9}\.json$/;
const WORD = /^[a-z0-9_-]+$/;
const SNAPSHOT_NAME = "snapshot.jsonl";
const NESTED_ENTRY_NAME = "entry.json";
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
const UNCHANGED = "Nothing was changed.";

export interface FileLogOptions {
  /** Runs before a stream's folder is made. */
  beforeCreate?: () => void;
}

/**
 * A log with a folder for each stream and a file for each entry. An entry is written and synced under a temporary
 * name, then hard-linked to its number. The link fails if another writer has that number, so no lock is needed, and
 * a crash leaves at most a temporary file that nothing reads.
 */
export function fileLog(directory: string, { beforeCreate }: FileLogOptions = {}): Log {
  const base = resolve(directory);
  const surveyed = new Set<string>();
  const leftovers = new Map<string, string[]>();

  function folderOf(stream: string): string {
    assertStreamName(stream);
    return join(base, stream);
  }

  /** The highest number in the folder. Listing is slow for long streams, so readers do it only when they start cold. */
  function survey(folder: string): number {
    const names = namesIn(folder);
    const temporaries = names.filter((name) => name.startsWith(TEMPORARY_PREFIX));
    if (temporaries.length > 0) leftovers.set(folder, temporaries);
    surveyed.add(folder);
    const last = names.reduce((highest, name) => (name > highest && ENTRY_NAME.test(name) ? name : highest), "0");
    return Number.parseInt(last, 10);
  }

  function sweep(folder: string): void {
    for (const name of leftovers.get(folder) ?? []) {
      const stats = fs.statSync(join(folder, name), { throwIfNoEntry: false });
      if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) discard(join(folder, name));
    }
    leftovers.delete(folder);
  }

  return {
    async read(stream, from) {
      const folder = folderOf(stream);
      for (;;) {
        const highest = from === 1 || !surveyed.has(folder) ? survey(folder) : 0;
        const { entries, gap } = readEntries(folder, from, highest);
        // The stream can be removed, and begun again, between any two of these reads.
        const isSameStream = entries.length < 2 || readEntry(entryPath(folder, from)) === entries[0];
        if (isSameStream && gap === undefined) return entries;
        if (gap !== undefined && survey(folder) > gap && !exists(entryPath(folder, gap)) && exists(folder)) {
          throw damagedEntry(entryPath(folder, gap), "is missing, though later ones exist");
        }
      }
    },

    async append(stream, position, entry) {
      const folder = folderOf(stream);
      const path = entryPath(folder, position);
      const follows = (): boolean => position === 1 || exists(entryPath(folder, position - 1));
      let hadFolder = position > 1;
      try {
        if (position === 1) {
          beforeCreate?.();
          makeFolders(folder, PRIVATE_FOLDER);
          hadFolder = true;
        }
        sweep(folder);
        // Asked once the file is in the folder: if the stream is removed after that, the file goes with it.
        if (exists(path) || !withSyncedFile(folder, entry, PRIVATE_FILE, (file) => follows() && publish(file, path))) {
          return false;
        }
      } catch (error) {
        // The stream was removed under us: the caller reads again and decides on what is there now.
        if (errorCode(error) === "ENOENT" && hadFolder) return false;
        throw fileRefusal(error, "write", path, `${UNCHANGED} The server's --state-dir flag moves its state.`);
      }
      confirm(folder, path);
      return true;
    },

    async readSnapshot(stream) {
      try {
        return fs.readFileSync(join(folderOf(stream), SNAPSHOT_NAME), "utf8");
      } catch {
        return undefined;
      }
    },

    async writeSnapshot(stream, snapshot) {
      const folder = folderOf(stream);
      try {
        withSyncedFile(folder, snapshot, PRIVATE_FILE, (file) => fs.renameSync(file, join(folder, SNAPSHOT_NAME)));
      } catch {
        // The entry before it is durable and must be acknowledged; opening is only slower without a snapshot.
      }
    },

    async list(parent) {
      const folder = parent ? folderOf(parent) : base;
      return namesIn(folder)
        .filter((name) => WORD.test(name))
        .sort();
    },

    async remove(stream) {
      const folder = folderOf(stream);
      const doomed = temporaryPath(dirname(folder));
      try {
        fs.renameSync(folder, doomed);
      } catch (error) {
        if (!isAbsent(error)) throw fileRefusal(error, "remove", folder, UNCHANGED);
      }
      discard(doomed);
    },

    locate: (stream, position) => entryPath(folderOf(stream), position),
  };
}

function entryPath(folder: string, position: number): string {
  return join(folder, `${String(position).padStart(9, "0")}.json`);
}

function exists(path: string): boolean {
  return fs.existsSync(path);
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (isAbsent(error)) return [];
    throw fileRefusal(error, "read", folder);
  }
}

/** `gap` is the position of an entry that is missing before later ones. */
function readEntries(folder: string, from: number, highest: number): { entries: string[]; gap?: number } {
  const entries: string[] = [];
  for (let position = from; ; position++) {
    // Seen before the entry is looked for, a later one proves a gap; seen after, it may be a writer's new work.
    const hasLater = position < highest || exists(entryPath(folder, position + 1));
    const entry = readEntry(entryPath(folder, position));
    if (entry === undefined) return hasLater ? { entries, gap: position } : { entries };
    entries.push(entry);
  }
}

function readEntry(path: string): string | undefined {
  try {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const file = stats.isDirectory() ? join(path, NESTED_ENTRY_NAME) : path;
    if (!(file === path ? stats : fs.lstatSync(file, { throwIfNoEntry: false }))?.isFile()) {
      throw damagedEntry(path, "is not a regular file");
    }
    return fs.readFileSync(file, "utf8");
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw fileRefusal(error, "read", path);
  }
}

/**
 * Where there are no hard links (FAT, some network shares) the entry becomes a folder that holds the file: renaming
 * a folder is atomic too, and fails when the name belongs to a file or to a folder that is not empty.
 */
function publish(file: string, path: string): boolean {
  const linked = linkIfFree(file, path);
  if (linked !== "unsupported") return linked === "linked";
  const holder = temporaryPath(dirname(path));
  try {
    fs.mkdirSync(holder, { mode: PRIVATE_FOLDER });
    fs.renameSync(file, join(holder, NESTED_ENTRY_NAME));
    syncFolder(holder);
    fs.renameSync(holder, path);
    return true;
  } catch (error) {
    if (exists(path)) return false;
    throw error;
  } finally {
    discard(holder);
  }
}

/** Other processes can already see the entry, so a failure here cannot be taken back, only owned up to. */
function confirm(folder: string, path: string): void {
  try {
    syncFolder(folder);
  } catch (error) {
    // Someone read the entry, and has removed the stream since.
    if (isAbsent(error)) return;
    throw new Refusal(
      "write-unconfirmed",
      `${path} was written, but the disk did not confirm it: ${messageOf(error)}.`,
      "Read the current state before repeating the call, and tell the user that the disk may be failing.",
    );
  }
}

// The changed files of a piece of work, and the diff of one.
import { type Change, isLockfile, isSecretPath } from "@plumbline/core/evidence";
import type { Assessment, ChangeSet } from "@plumbline/core/verdict";
import { type Diff, diffRows } from "../diff/rows.js";
import { digestOf } from "../worktrees.js";

export interface ChangedFile {
  path: string;
  status: "added" | "modified" | "deleted" | "renamed";
  renamedFrom?: string | undefined;
  insertions: number;
  deletions: number;
  /** A tool wrote it, so it starts folded. */
  isGenerated: boolean;
  /** Differs whenever the diff does. */
  version: string;
}

/** What diffs are made from. */
export interface DiffSource {
  changes: ChangeSet;
  /** The work's own. */
  files: readonly Change[];
  /** By file, the lines that something is said about. */
  pinned: ReadonlyMap<string | undefined, number[]>;
}

/** A secret stays one under its new name. */
export function isHidden({ path, renamedFrom }: Pick<Change, "path" | "renamedFrom">): boolean {
  return isSecretPath(path) || (renamedFrom !== undefined && isSecretPath(renamedFrom));
}

export function diffSourceOf({ changes, facts, findings, approved, proof }: Assessment): DiffSource {
  const pinned = new Map<string | undefined, number[]>();
  for (const { file, line } of [...findings, ...approved, ...(proof?.survivors ?? [])]) {
    if (line) pinned.set(file, [...(pinned.get(file) ?? []), line]);
  }
  return { changes, files: facts.files.filter(({ owner }) => !owner), pinned };
}

async function sidesOf(
  { changes }: DiffSource,
  { path, status, renamedFrom }: Pick<ChangedFile, "path" | "status" | "renamedFrom">,
) {
  const { before, after } = await changes.texts(path);
  return {
    before: renamedFrom ? (await changes.texts(renamedFrom)).before : status === "added" ? "" : before,
    after: status === "deleted" ? "" : after,
  };
}

/** `path` and a note are all that core's diff gives for what has no lines to show. */
async function noteOn({ changes }: DiffSource, path: string): Promise<string> {
  const [diff] = await changes.diffs([path]);
  const words = diff?.patch.startsWith(`${path}: `)
    ? diff.patch.slice(path.length + 2)
    : "only its last line end changed";
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

export async function diffOf(source: DiffSource, file: ChangedFile, opened?: readonly number[]): Promise<Diff> {
  if (isHidden(file)) return { rows: [], note: "This file may hold secrets, so its content is never shown." };
  const { before, after } = await sidesOf(source, file);
  const options = { path: file.path, pinned: source.pinned.get(file.path), opened };
  const diff = before === undefined || after === undefined ? undefined : diffRows(before, after, options);
  if (diff?.rows.some(({ kind }) => kind === "added" || kind === "removed")) return diff;
  return {
    rows: [],
    note: file.renamedFrom && diff ? "Moved, with the same content." : await noteOn(source, file.path),
  };
}

async function countsAfterMove(source: DiffSource, file: ChangedFile): Promise<ChangedFile> {
  const { rows } = await diffOf(source, file);
  const count = (wanted: string): number => rows.filter(({ kind }) => kind === wanted).length;
  return { ...file, insertions: count("added"), deletions: count("removed") };
}

/** A file that moved is listed once, under its new name. */
export function listedFiles({ files }: DiffSource): Change[] {
  const origins = new Set(files.map(({ renamedFrom }) => renamedFrom));
  return files.filter(({ path }) => !origins.has(path));
}

export async function changedFiles(source: DiffSource): Promise<ChangedFile[]> {
  const { changes, pinned } = source;
  const listed = listedFiles(source);
  const diffs = new Map((await changes.diffs(listed.map(({ path }) => path))).map((diff) => [diff.path, diff]));
  return Promise.all(
    listed.map(({ path, status, renamedFrom, hash }) => {
      const { insertions = 0, deletions = 0, patch = "" } = diffs.get(path) ?? {};
      const version = digestOf(`${hash} ${pinned.get(path)} ${patch}`);
      const file: ChangedFile = { path, status, insertions, deletions, isGenerated: isLockfile(path), version };
      return renamedFrom ? countsAfterMove(source, { ...file, status: "renamed", renamedFrom }) : file;
    }),
  );
}

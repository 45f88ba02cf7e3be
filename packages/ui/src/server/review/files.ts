// The changed files of a piece of work, and the diff of one.
import { isLockfile, isSecretPath } from "@plumbline/core/evidence";
import type { Assessment, FileFacts } from "@plumbline/core/verdict";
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

/** A secret stays one under its new name. */
export function isHidden({ path, renamedFrom }: Pick<FileFacts, "path" | "renamedFrom">): boolean {
  return isSecretPath(path) || (renamedFrom !== undefined && isSecretPath(renamedFrom));
}

/** The lines that something is said about. */
function pinnedLines({ findings, approved, proof }: Assessment): Map<string | undefined, number[]> {
  const lines = new Map<string | undefined, number[]>();
  for (const { file, line } of [...findings, ...approved, ...(proof?.survivors ?? [])]) {
    if (line) lines.set(file, [...(lines.get(file) ?? []), line]);
  }
  return lines;
}

async function sidesOf(
  { changes }: Assessment,
  { path, status, renamedFrom }: Pick<ChangedFile, "path" | "status" | "renamedFrom">,
) {
  const { before, after } = await changes.texts(path);
  return {
    before: renamedFrom ? (await changes.texts(renamedFrom)).before : status === "added" ? "" : before,
    after: status === "deleted" ? "" : after,
  };
}

/** `path` and a note are all that core's diff gives for what has no lines to show. */
async function noteOn({ changes }: Assessment, path: string): Promise<string> {
  const [diff] = await changes.diffs([path]);
  const words = diff?.patch.startsWith(`${path}: `)
    ? diff.patch.slice(path.length + 2)
    : "only its last line end changed";
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

export async function diffOf(assessment: Assessment, file: ChangedFile, whole = false): Promise<Diff> {
  if (isHidden(file)) return { rows: [], note: "This file may hold secrets, so its content is never shown." };
  const { before, after } = await sidesOf(assessment, file);
  const options = { path: file.path, pinned: pinnedLines(assessment).get(file.path), whole };
  const diff = before === undefined || after === undefined ? undefined : diffRows(before, after, options);
  if (diff?.rows.some(({ kind }) => kind === "added" || kind === "removed")) return diff;
  return {
    rows: [],
    note: file.renamedFrom && diff ? "Moved, with the same content." : await noteOn(assessment, file.path),
  };
}

async function countsAfterMove(assessment: Assessment, file: ChangedFile): Promise<ChangedFile> {
  const { rows } = await diffOf(assessment, file);
  const count = (wanted: string): number => rows.filter(({ kind }) => kind === wanted).length;
  return { ...file, insertions: count("added"), deletions: count("removed") };
}

/** A file that moved is listed once, under its new name. */
export async function changedFiles(assessment: Assessment): Promise<ChangedFile[]> {
  const own = assessment.facts.files.filter(({ owner }) => !owner);
  const origins = new Set(own.map(({ renamedFrom }) => renamedFrom));
  const listed = own.filter(({ path }) => !origins.has(path));
  const diffs = new Map(
    (await assessment.changes.diffs(listed.map(({ path }) => path))).map((diff) => [diff.path, diff]),
  );
  const pinned = pinnedLines(assessment);
  return Promise.all(
    listed.map(({ path, status, renamedFrom, hash }) => {
      const { insertions = 0, deletions = 0, patch = "" } = diffs.get(path) ?? {};
      const version = digestOf(`${hash} ${pinned.get(path)} ${patch}`);
      const file: ChangedFile = { path, status, insertions, deletions, isGenerated: isLockfile(path), version };
      return renamedFrom ? countsAfterMove(assessment, { ...file, status: "renamed", renamedFrom }) : file;
    }),
  );
}

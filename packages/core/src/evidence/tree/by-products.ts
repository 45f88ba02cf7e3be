import type { Workspace } from "../../kernel/index.js";
import { isDocPath, isTestPath } from "../../project/index.js";
import {
  fileNamed,
  inFolder,
  isCredentialPath,
  isLockfile,
  isOutputPath,
  isRunnerFile,
  isSnapshotPath,
  isSourcePath,
  withExtension,
} from "../../project/paths/index.js";
import { readCached, writeStored } from "../stored.js";
import { textAt } from "./ignore-rules.js";
import { ABSENT, type Version } from "./tree.js";

const FILE = "evidence/by-products.json";
const REWRITES_FILE = "evidence/rewrites.json";
const MOST_REWRITES = 1_000;
const MOST_REMEMBERED = 50_000;
// People write these, so one that turns up during a run is an edit.
const HAND_WRITTEN = [
  inFolder(["src", "lib", "app", "config", "configs", "migrations", "public", ".github", ".circleci", ".husky"]),
  withExtension([
    "yml",
    "yaml",
    "toml",
    "ini",
    "cfg",
    "conf",
    "tf",
    "gradle",
    "properties",
    "proto",
    "graphql",
    "prisma",
  ]),
  fileNamed([
    ...["package.json", "*config*.json", "*settings*.json", "requirements*.txt", ".gitignore", ".gitattributes"],
    ...["Dockerfile*", "Makefile*", "Gemfile*", "Procfile*", "Jenkinsfile*"],
  ]),
];
const GENERATED_NAME = /(^|[/._-])(generated|gen|pb2?)[/._]/;
const GENERATED_HEADER = /@generated\b|\b(auto-?|code )generated\b|\bdo not (edit|modify)\b/i;
const HEADER_CHARS = 600;
const BUILT = /^(?!(.*\/)?src\/).*\.([cm]?js|d\.[cm]?ts|css|map)$/;

/** Files that checks wrote: what each was before any check touched it, and what the last one left. */
export type ByProducts = Map<string, { was: Version; left: Version }>;

export async function readByProducts({ local }: Workspace): Promise<ByProducts> {
  return new Map(await readCached<[string, { was: Version; left: Version }][]>(local.files, FILE));
}

export async function writeByProducts({ local }: Workspace, byProducts: ByProducts): Promise<void> {
  await writeStored(local.files, FILE, [...byProducts].slice(-MOST_REMEMBERED));
}

/** A file's version with what checks did to it undone. Anyone else's edit shows, except in output that only checks made. */
export function withoutChecks(byProducts: ByProducts, path: string, now: Version): Version {
  const known = byProducts.get(path);
  return known && (known.left === now || (known.was === ABSENT && isOutputPath(path))) ? known.was : now;
}

/** Whether checks alone took a file from one version to another. A lockfile that they rewrote is still a change. */
export function isChecksDoing(byProducts: ByProducts, path: string, before: Version, after: Version): boolean {
  const isUndone = before !== after && withoutChecks(byProducts, path, after) === before;
  return isUndone && (before === ABSENT || !isLockfile(path));
}

/** Whether a file says, by its name or its first lines, that a tool makes it. */
export function isGenerated({ disk }: Workspace, path: string): boolean {
  return GENERATED_NAME.test(path) || GENERATED_HEADER.test(textAt(disk, path).slice(0, HEADER_CHARS));
}

/**
 * Remembers rewrites that were taken for edits, and gives those that a run has made before. Nobody makes the very same
 * edit during two runs, so those are a check's.
 */
export async function repeatedRewrites({ local }: Workspace, rewrites: ByProducts): Promise<ByProducts> {
  if (rewrites.size === 0) return rewrites;
  const earlier = new Map(await readCached<[string, { was: Version; left: Version }][]>(local.files, REWRITES_FILE));
  await writeStored(local.files, REWRITES_FILE, [...new Map([...earlier, ...rewrites])].slice(-MOST_REWRITES));
  return new Map(
    [...rewrites].filter(([path, { was, left }]) => earlier.get(path)?.was === was && earlier.get(path)?.left === left),
  );
}

/** A check that writes one of these changes what the checks mean. */
export function steersChecks(path: string): boolean {
  return isRunnerFile(path) || isSnapshotPath(path) || isTestPath(path) || isCredentialPath(path);
}

interface Written {
  existed: boolean;
  tracked: boolean;
  byBuild: boolean;
  generated: boolean;
  /** The user's config says that no check depends on it. */
  irrelevant: boolean;
}

/** Whether a file that changed while a check ran is the check's own output, and not an edit to its input. */
export function isCheckOutput(path: string, { existed, tracked, byBuild, generated, irrelevant }: Written): boolean {
  if (isCredentialPath(path)) return !existed && !path.includes(".env");
  if (isRunnerFile(path) || isSnapshotPath(path)) return false;
  if (isLockfile(path)) return true;
  if (isOutputPath(path)) return !(tracked && isTestPath(path));
  if (generated && !isTestPath(path)) return true;
  // No check's outcome rests on a page that a build or a script has brought up to date.
  if (isDocPath(path)) return byBuild || existed;
  if (byBuild && !existed && BUILT.test(path) && !isTestPath(path)) return true;
  if (isSourcePath(path)) return false;
  if (irrelevant) return true;
  if (HAND_WRITTEN.some((sign) => sign.test(path))) return false;
  return !existed || (!tracked && !isTestPath(path) && /\.(txt|xml|html)$|(^|\/)\.?[^./]+$/.test(path));
}

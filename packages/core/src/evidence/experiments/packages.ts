// Installed packages that the change may rest on, and that an install on a clean checkout would not bring back.
import { joinPath, unlessRefused } from "../../project/folder.js";
import { baseName, isLockfile } from "../../project/paths/index.js";
import { readDocuments } from "../../project/request/documents.js";
import { importsIn } from "../../syntax/index.js";
import { isChangedLine } from "./change.js";
import type { Place, Reliance } from "./facts.js";
import { foldersAbove } from "./narrow.js";
import type { Study } from "./study.js";

const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;
const DEPENDENCY_GROUPS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
const MAX_LOCK_BYTES = 50 * 1024 * 1024;
const MOST_ENTRIES_PER_PACKAGE = 1_500;
const MOST_ENTRIES = 20_000;
// An install writes a package's files within this time of its manifest.
const INSTALL_MS = 60_000;

export interface PackageSuspect extends Reliance {
  /** Its folder. */
  installedAt: string;
}

async function manifestIn({ workspace }: Study, folder: string): Promise<Record<string, unknown>> {
  const { parse } = await import("jsonc-parser");
  const bytes = workspace.disk.read(joinPath(folder, "package.json"));
  return Object(bytes && parse(new TextDecoder().decode(bytes)));
}

function namesIn(manifest: Record<string, unknown>): string[] {
  return DEPENDENCY_GROUPS.flatMap((group) => Object.keys(Object(manifest[group])));
}

/** The modules that the changed lines of one language import for the first time in their file. */
export function newImports({ change }: Study, language: "js" | "python"): (Place & { from: string })[] {
  return change.files.flatMap((file) =>
    (file.source?.language === language ? importsIn(file.source) : [])
      .filter(
        ({ from, line }) =>
          isChangedLine(file, line) && !file.hunks.some(({ removed }) => removed.some((old) => old.includes(from))),
      )
      .map(({ from, line }) => ({ from, line, file: file.path })),
  );
}

/** Whether the project relied on a module before the change, going by the files that it leaves alone. */
export async function isImportedElsewhere(study: Study, extension: RegExp, pattern: RegExp): Promise<boolean> {
  const changed = new Set(study.change.files.map(({ path }) => path));
  const paths = study.paths.filter((path) => extension.test(path) && !changed.has(path));
  return (await readDocuments(study.workspace.files, paths)).some(({ text }) => pattern.test(text));
}

/** Another package needs it, or it is one of the workspace's own. */
async function isInstalledAnyway(study: Study, name: string): Promise<boolean> {
  const { files } = study.workspace;
  const manifests = study.paths.filter((path) => baseName(path) === "package.json" || isLockfile(path));
  for (const path of manifests) {
    const text = await unlessRefused(files.readText(path, MAX_LOCK_BYTES), "");
    const spellings = isLockfile(path)
      ? [`/${name}"`, ` ${name}@`, `"${name}@`, `'${name}@`, `\n${name}@`]
      : [`"name": "${name}"`];
    if (spellings.some((spelling) => text.includes(spelling))) return true;
  }
  return isImportedElsewhere(
    study,
    /\.[cm]?[jt]sx?$/,
    new RegExp(`(from |require\\()["']${name.replaceAll(".", "\\.")}["'/]`),
  );
}

export async function undeclaredPackages(study: Study): Promise<PackageSuspect[]> {
  const found = new Map<string, PackageSuspect>();
  for (const { from, ...place } of newImports(study, "js")) {
    const name = PACKAGE_NAME.exec(from)?.[0];
    const folders = foldersAbove(place.file);
    const homes = folders.map((folder) => joinPath(folder, `node_modules/${name}`));
    const installedAt = name && homes.find((home) => study.workspace.disk.look(home));
    if (!name || !installedAt || found.has(name)) continue;
    const manifests = await Promise.all(folders.map((folder) => manifestIn(study, folder)));
    if (manifests.some((manifest) => manifest.name === name || namesIn(manifest).includes(name))) continue;
    const mayBeInstalled = await isInstalledAnyway(study, name);
    found.set(name, { type: "undeclared-package", name, place, installedAt, mayBeInstalled });
  }
  return [...found.values()];
}

/** A script of the package that was written after the package was installed. */
async function editedFileOf(study: Study, home: string, since: number | undefined, room: { entries: number }) {
  const { disk, files } = study.workspace;
  const installedMs = disk.look(`${home}/package.json`)?.changedMs;
  if (installedMs === undefined) return undefined;
  const after =
    since !== undefined && installedMs < since ? Math.min(since, installedMs + INSTALL_MS) : installedMs + INSTALL_MS;
  const queue = [home];
  for (const folder of queue) {
    const entries = disk.list(folder).filter(({ name }) => name !== "node_modules" && !name.startsWith("."));
    room.entries -= entries.length;
    for (const { name, kind } of entries.slice(0, MOST_ENTRIES_PER_PACKAGE)) {
      const path = `${folder}/${name}`;
      if (kind === "folder" && room.entries > 0) queue.push(path);
      if (!/\.[cm]?js$/.test(name) || (disk.look(path)?.changedMs ?? 0) <= after) continue;
      // A package manager that links files from a store changes their status, but not their content.
      const modifiedMs = (await unlessRefused(files.stat(path), undefined))?.modifiedMs ?? 0;
      if (modifiedMs > Math.max(after, since ?? 0)) return path;
    }
  }
  return undefined;
}

/** A patch is committed, a package's own script may write to it, and a workspace's package is no install. */
async function mayDiffer(study: Study, name: string, home: string): Promise<boolean> {
  const real = await unlessRefused(study.workspace.files.resolve(home), "");
  const scripts = Object((await manifestIn(study, home)).scripts);
  const isPatched = study.paths.some((path) => /\.(patch|diff)$/.test(path) && path.includes(baseName(name)));
  return (
    !real.includes("node_modules/") ||
    isPatched ||
    "postinstall" in scripts ||
    "install" in scripts ||
    "generate" in scripts
  );
}

export async function editedPackages(study: Study, since: number | undefined): Promise<PackageSuspect[]> {
  const folders = new Set([".", ...study.change.files.flatMap(({ path }) => foldersAbove(path))]);
  const room = { entries: MOST_ENTRIES };
  const found: PackageSuspect[] = [];
  for (const folder of folders) {
    for (const name of namesIn(await manifestIn(study, folder))) {
      const homes = foldersAbove(`${folder}/package.json`).map((each) => joinPath(each, `node_modules/${name}`));
      const home = homes.find((each) => study.workspace.disk.look(each));
      if (!home || found.some(({ installedAt }) => installedAt === home) || (await mayDiffer(study, name, home)))
        continue;
      const path = await editedFileOf(study, home, since, room);
      if (path) found.push({ type: "edited-package", name: path, installedAt: home, mayBeInstalled: false });
    }
  }
  return found;
}

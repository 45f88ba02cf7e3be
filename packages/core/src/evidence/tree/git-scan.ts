import type { DiskEntry, Git, Workspace } from "../../kernel/index.js";
import { isNoise } from "../../project/paths/index.js";
import { readIndex } from "./git-index.js";
import { customFilters, readSettings, readStatus, settingOf } from "./git-status.js";
import { fileMode, rawId, stagedIds } from "./hashing.js";
import { textAt } from "./ignore-rules.js";
import { items, openRepo, type Repo } from "./repo.js";
import { ABSENT, type Deviation, idOf, MODES, modeOf, type Tree, type Version, versionOf } from "./tree.js";

/** A file to look at. `mode` is git's view of it, where git has one. */
interface Suspect extends Omit<Deviation, "now"> {
  mode?: string;
}

async function filteredFiles(repo: Repo, filters: readonly string[]): Promise<string[]> {
  if (filters.length === 0) return [];
  const patterns = filters.map((name) => `:(attr:filter=${name})`);
  return items(await repo.attempt(["ls-files", "-z", "--", ...patterns], { patterns: true }));
}

/** Another worktree of a repository is somebody else's place of work, wherever it lies. */
function isLinkedWorktree({ disk }: Workspace, folder: string): boolean {
  return /[\\/]worktrees[\\/][^\\/]+$/.test(textAt(disk, `${folder}.git`).trim());
}

/** Git says which files to look at; what they hold is read from the disk, so its index cannot vouch for them. */
export async function scanRepository(workspace: Workspace, git: Git, folder = ""): Promise<Tree> {
  const { disk } = workspace;
  const repo = openRepo(git, folder);
  const [status, index, settings] = await Promise.all([
    readStatus(repo),
    readIndex(workspace, repo),
    readSettings(repo),
  ]);
  const algorithm = settingOf(settings, "extensions.objectformat") === "sha256" ? "sha256" : "sha1";
  const filters = customFilters(settings);
  const trustsModes = settingOf(settings, "core.filemode") !== "false";
  const indexed = (path: string): Version => index.versions.get(path) ?? ABSENT;

  const suspects = new Map<string, Suspect>();
  for (const path of [...index.latest, ...index.unwatched]) suspects.set(path, { committed: indexed(path) });
  for (const path of await filteredFiles(repo, filters)) suspects.set(path, { committed: indexed(path), byGit: true });
  for (const [path, suspect] of status.changed) suspects.set(path, suspect);
  for (const path of status.untracked) {
    if (!path.endsWith("/") && !status.changed.has(path) && !isNoise(folder + path, false)) {
      suspects.set(path, { committed: ABSENT });
    }
  }

  const tree: Tree = {
    head: status.head,
    branch: status.branch,
    algorithm,
    deviations: new Map(),
    indexes: new Map([[folder, index.versions]]),
    ignored: status.ignored.map((path) => folder + path),
    unmerged: status.unmerged.map((path) => folder + path),
    settings,
  };
  const record = (path: string, now: Version, { committed, byGit }: Suspect): void => {
    if (now !== committed || now !== indexed(path))
      tree.deviations.set(folder + path, { now, committed, ...(byGit && { byGit }) });
  };

  const unwatched = new Set(index.unwatched);
  const submodules = new Set(index.submodules);
  const toConvert = new Map<string, DiskEntry>();
  for (const [path, suspect] of suspects) {
    if (submodules.has(path)) continue;
    const gitSeesNone = suspect.mode !== undefined && /^0+$/.test(suspect.mode);
    const entry = gitSeesNone && indexed(path) !== ABSENT ? undefined : disk.look(folder + path);
    if (entry?.kind !== "file" && entry?.kind !== "link") {
      const sparse = unwatched.has(path) && settingOf(settings, "core.sparsecheckout") === "true";
      record(path, ABSENT, { committed: suspect.committed, ...(sparse && { byGit: true }) });
      continue;
    }
    const id = await rawId(workspace, folder + path, entry, algorithm);
    const mode = trustsModes || entry.kind === "link" ? fileMode(entry) : modeOf(indexed(path)) || MODES.file;
    record(path, versionOf(mode, id), suspect);
    if (entry.kind === "file" && id !== idOf(indexed(path))) toConvert.set(path, entry);
  }
  for (const [path, id] of await stagedIds(workspace, repo, toConvert, filters)) {
    const deviation = tree.deviations.get(folder + path);
    if (!id || !deviation) continue;
    tree.deviations.delete(folder + path);
    record(path, versionOf(modeOf(deviation.now), id), deviation);
  }

  const nested = status.untracked
    .filter(
      (path) => path.endsWith("/") && !isNoise(folder + path, false) && !isLinkedWorktree(workspace, folder + path),
    )
    .map((path) => path.slice(0, -1));
  await Promise.all(
    [...submodules, ...nested].map(async (path) => {
      const committed = status.changed.get(path)?.committed ?? indexed(path);
      if (!disk.look(`${folder}${path}/.git`)) {
        return record(path, disk.look(folder + path) ? indexed(path) : ABSENT, { committed });
      }
      const inner = await scanRepository(workspace, git, `${folder}${path}/`);
      record(path, inner.head ? versionOf(MODES.repository, inner.head) : ABSENT, { committed });
      for (const [innerPath, deviation] of inner.deviations) tree.deviations.set(innerPath, deviation);
      for (const [innerFolder, versions] of inner.indexes) tree.indexes.set(innerFolder, versions);
      tree.ignored.push(...inner.ignored);
    }),
  );
  return tree;
}

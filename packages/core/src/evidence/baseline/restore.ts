import { Refusal, type Workspace } from "../../kernel/index.js";
import { openRepo } from "../tree/repo.js";
import { ABSENT, idOf, MODES, modeOf, presentVersion, repositoryOf } from "../tree/tree.js";
import type { Restored } from "../types.js";
import { compareNow } from "./changes.js";
import type { Comparison } from "./compare.js";
import { packPath } from "./records.js";

interface Step {
  path: string;
  action: Restored["action"];
  /** What is there now, and what goes in its place. */
  replaced?: Uint8Array | undefined;
  put?: () => void;
}

function cannot(path: string, reason: string, fix = "Leave it out, and ask the user to put it right."): Refusal {
  return new Refusal("not-restorable", `${path} cannot be restored: ${reason}. Nothing was changed.`, fix);
}

/** The last part is not resolved: a link is restored itself. */
async function placeOf({ files }: Workspace, given: string): Promise<string> {
  const [, folder = ".", name = ""] = /^(?:(.*)[\\/])?([^\\/]*)$/s.exec(given) ?? [];
  if (/^\.{0,2}$/.test(name)) return files.resolve(given);
  const parent = await files.resolve(folder || "/");
  return parent === "." ? name : `${parent}/${name}`;
}

/** A committed file goes through git's filters, as in a checkout, so that it gets its line ends back. */
async function baselineBytes(comparison: Comparison, path: string, version: string): Promise<Uint8Array | undefined> {
  const { workspace, tree, baseline, contents } = comparison;
  const [bytes] = await contents.bytes([[path, version]]);
  const isCopy = baseline.deviations.some(([stored, { now }]) => stored === path && now === version);
  if (!bytes || !workspace.git || isCopy || modeOf(version) === MODES.link) return bytes;
  const repo = openRepo(workspace.git, repositoryOf(tree, path));
  const inRepository = repo.prefix + path.slice(repo.folder.length);
  return repo.bytes(["cat-file", "--filters", `--path=${inRepository}`, idOf(version)]).catch(() => bytes);
}

async function plan(comparison: Comparison, path: string): Promise<Step> {
  const { workspace, tree, baseline, pairs, operation } = comparison;
  const { disk } = workspace;
  if (/(^|\/)\.git(\/|$)/i.test(path)) throw cannot(path, "git's own files are known by hash only");
  const entry = disk.look(path);
  if (entry?.kind === "folder") throw cannot(path, "it is a folder", "Name each file.");
  if (operation?.replaying || operation?.autostash) {
    throw cannot(path, `git is in the middle of a ${operation.command}`, "Finish that first.");
  }
  const pair = pairs.get(path);
  if (!pair) {
    const wasDeleted = baseline.deviations.some(([stored]) => stored === path);
    if (presentVersion(tree, path) !== ABSENT || wasDeleted) return { path, action: "unchanged" };
    if (entry) throw cannot(path, "it is ignored or generated, so the baseline has no copy");
    throw new Refusal("file-not-found", `There is no ${path}, now or at the baseline.`, "Check the path.");
  }
  if (pair.unclearOrigin) {
    throw cannot(path, "the change may be someone else's", `${pair.unclearOrigin} Leave it, and ask the user.`);
  }
  const replaced = entry && disk.read(path);
  if (entry && !replaced) throw cannot(path, "what is there now cannot be read, and so cannot be saved first");
  if (pair.before === ABSENT) return { path, action: "removed", replaced };

  const parents = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const blocker = parents.find((parent) => (disk.look(parent)?.kind ?? "folder") !== "folder");
  if (blocker) throw cannot(path, `${blocker} is no longer a folder`, `Restore ${blocker} first.`);
  const bytes = pair.ignored ? undefined : await baselineBytes(comparison, path, pair.before);
  const copy = new Map(baseline.copies).get(path);
  if (!bytes && copy) {
    const [pack] = copy;
    throw cannot(path, `its copy in ${workspace.local.files.root}/${packPath(baseline.id, pack)} is damaged`);
  }
  if (!bytes) throw cannot(path, "the baseline has only its hash, as for every ignored or huge file");
  const usual = modeOf(pair.before) === MODES.executable ? 0o777 : 0o666;
  const [_pack, _offset, _length, mode = usual] = copy ?? [];
  return {
    path,
    action: "restored",
    replaced,
    put: () => disk.place(path, bytes, modeOf(pair.before) === MODES.link ? "link" : { mode }),
  };
}

export async function restoreFiles(workspace: Workspace, id: string, given: readonly string[]): Promise<Restored[]> {
  const { files, local } = workspace;
  const comparison = await compareNow(workspace, { baselineId: id });
  const steps: Step[] = [];
  const places = await Promise.all(given.map((path) => (comparison.pairs.has(path) ? path : placeOf(workspace, path))));
  for (const path of new Set(places)) steps.push(await plan(comparison, path));

  const folder = `evidence/replaced/${new Date().toISOString().replace(/[:.]/g, "-")}-${crypto.randomUUID().slice(0, 4)}`;
  for (const { path, replaced } of steps) if (replaced) await local.files.write(`${folder}/${path}`, replaced);
  for (const { path, action, put } of steps) {
    if (action === "removed") await files.remove(path);
    put?.();
  }
  return steps.map(({ path, action, replaced }) => ({
    path,
    action,
    ...(replaced && { savedAs: `${local.files.root}/${folder}/${path}` }),
  }));
}

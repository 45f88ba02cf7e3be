// The hook runs before every edit, so its answer must come without reading specs or loading the verdict. The guard is
// the scope and policy that hold for a conversation, kept for as long as nothing behind them changes.
import { readCached, writeStored } from "../evidence/stored.js";
import type { Workspace } from "../kernel/index.js";
import { CONFIG_FILE, type Policy } from "../project/config.js";
import type { Scope } from "../verdict/work.js";
import type { Place } from "./conversation.js";
import { folderOf } from "./paths.js";

/** Every change of open work adds a file to one of these folders, or to a folder in one. */
const WORK_FOLDERS = ["promptpilot", "workflow", "task-baselines"];
const SPEC_FOLDER = ".promptpilot/specs";

export interface Bounds {
  root: string;
  /** Of the work whose scope this is. */
  name: string;
  scope?: Scope | undefined;
  policy: Policy;
}

interface Guard {
  stamp: string;
  bounds: Bounds[];
}

async function workStamp({ local, disk, git }: Workspace): Promise<unknown[]> {
  const inner = await Promise.all(
    WORK_FOLDERS.map(async (folder) => (await local.files.list(folder)).map(({ name }) => `${folder}/${name}`)),
  );
  const state = await Promise.all(
    [...inner.flat(), "evidence/latest-ready.json"].map((path) => local.files.stat(path)),
  );
  const specs = disk.list(SPEC_FOLDER).map(({ name }) => `${SPEC_FOLDER}/${name}`);
  const files = [CONFIG_FILE, ...specs].map((path) => disk.look(path)?.stamp);
  return [local.files.root, state, files, git?.folder.look("HEAD")?.stamp];
}

export async function guardStamp({ around }: Place): Promise<string> {
  return JSON.stringify(await Promise.all(around.map(workStamp)));
}

export function guardPath(conversationId: string): string {
  return `${folderOf(conversationId)}/guard.json`;
}

/** Undefined when there is no guard, or it is out of date. */
export async function knownBounds(place: Place): Promise<Bounds[] | undefined> {
  const guard = await readCached<Guard>(place.project.local.files, guardPath(place.conversationId));
  return guard && guard.stamp === (await guardStamp(place)) ? guard.bounds : undefined;
}

export function writeGuard({ project, conversationId }: Place, guard: Guard): Promise<void> {
  return writeStored(project.local.files, guardPath(conversationId), guard);
}

// A stamp is a short text that differs whenever something that the page shows may have changed. Asking again is used
// in place of file events, which miss files on other machines and run out of watches in a large repository.
import fs from "node:fs";
import { join } from "node:path";
import type { Workspace } from "@plumbline/core/kernel";

const STATUS = ["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "-uall"];
/** How many fields stand before the path in each kind of line that git prints. */
const FIELDS_BEFORE_PATH: Readonly<Record<string, number>> = { 1: 8, u: 10, "?": 1, "!": 1 };
const STATE_DEPTH = 4;
// Within one tick of the disk's clock, a second write could leave the same time.
const SETTLED_AFTER_MS = 20;

const subfolders = new Map<string, { changedMs: number; names: string[] }>();

function subfoldersOf(folder: string, changedMs: number): string[] {
  const known = subfolders.get(folder);
  if (known?.changedMs === changedMs) return known.names;
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  // A copy of the project, as an agent or an experiment works in, is no state.
  const isCopy = entries.some(({ name }) => name === ".git" || name === "node_modules");
  const names = isCopy ? [] : entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  subfolders.set(folder, { changedMs, names });
  return names;
}

/** State is written by linking or renaming, which changes the time of its folder. */
export function stateStamp(folder: string, depth = STATE_DEPTH): string {
  try {
    const { mtimeMs } = fs.statSync(folder);
    if (Math.abs(Date.now() - mtimeMs) < SETTLED_AFTER_MS) return `writing ${performance.now()}`;
    const below = depth > 0 ? subfoldersOf(folder, mtimeMs) : [];
    return [mtimeMs, ...below.map((name) => stateStamp(join(folder, name), depth - 1))].join();
  } catch {
    return "absent";
  }
}

/** The files that git does not vouch for, and what it says of the rest. */
async function unsettledFiles({ git, files }: Workspace): Promise<{ said: string; paths: string[] }> {
  if (!git) return { said: "", paths: await files.glob(["**"], { exclude: ["**/node_modules/**", ".plumbline/**"] }) };
  const { stdout } = await git.run([...STATUS, "--ignored=matching", "--", "."]);
  const said = new TextDecoder().decode(stdout);
  const paths = said.split("\0").flatMap((line) => {
    const fields = FIELDS_BEFORE_PATH[line.charAt(0)];
    const isFile = fields !== undefined && !line.endsWith("/");
    return isFile ? line.split(" ").slice(fields).join(" ").slice(git.prefix.length) : [];
  });
  return { said, paths };
}

export async function worktreeStamp(workspace: Workspace): Promise<string> {
  const { disk, git, local, shared } = workspace;
  const { said, paths } = await unsettledFiles(workspace);
  return [
    said,
    ...paths.map((path) => `${path} ${disk.look(path)?.stamp}`),
    ...["config", "hooks"].map((name) => git?.commonFolder.look(name)?.stamp),
    stateStamp(local.files.root),
    stateStamp(shared.files.root),
  ].join("\n");
}

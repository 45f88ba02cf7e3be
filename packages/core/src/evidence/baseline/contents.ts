import { decodeText, looksBinary, type Workspace } from "../../kernel/index.js";
import { boundedMap } from "../tree/memo.js";
import { openRepo, type Repo } from "../tree/repo.js";
import { ABSENT, idOf, MODES, modeOf, presentVersion, repositoryOf, type Tree, type Version } from "../tree/tree.js";
import { packPath, type StoredBaseline } from "./records.js";

/** Larger files are known by their hash alone. */
export const MAX_CONTENT_BYTES = 10 * 1024 * 1024;

export const SMALL_BYTES = 64 * 1024;

const recentBlobs = boundedMap<Uint8Array>(500);

export type FileVersion = readonly [path: string, version: Version];

/** The bytes of any version of a file, wherever they are: on the disk, in the baseline, or in git. */
export interface Contents {
  /** In the order asked. Undefined for what is absent or known by hash only. */
  bytes(wanted: readonly FileVersion[]): Promise<(Uint8Array | undefined)[]>;
  /** As `bytes`, and undefined for a binary file. */
  texts(wanted: readonly FileVersion[]): Promise<(string | undefined)[]>;
  /** Makes a version of a text that exists nowhere else. */
  invent(mode: string, text: string): Version;
}

async function readBlobs(repo: Repo, ids: readonly string[], into: Map<string, Uint8Array>): Promise<void> {
  const output = await repo.bytes(["cat-file", "--batch"], { stdin: ids.map((id) => `${id}\n`).join("") });
  let at = 0;
  for (const id of ids) {
    const headerEnd = output.indexOf(10, at);
    const [, type, size] = new TextDecoder().decode(output.subarray(at, headerEnd)).split(" ");
    at = headerEnd + 1;
    if (size === undefined) continue;
    if (type === "blob") into.set(id, output.subarray(at, at + Number(size)));
    if (type === "blob" && Number(size) < SMALL_BYTES) recentBlobs.set(id, Uint8Array.from(into.get(id) ?? []));
    at += Number(size) + 1;
  }
}

export function openContents(workspace: Workspace, tree: Tree, baseline: StoredBaseline): Contents {
  const { disk, git, local } = workspace;
  const copies = new Map(baseline.copies);
  const stored = new Map(baseline.deviations);
  const packs = new Map<number, Promise<Uint8Array | undefined>>();
  const blobs = new Map<string, Uint8Array>();
  const sizeOf = (path: string): number => disk.look(path)?.size ?? 0;

  async function nearby([path, version]: FileVersion): Promise<Uint8Array | undefined> {
    const [pack, offset = 0, length = 0] = (stored.get(path)?.now === version && copies.get(path)) || [];
    if (pack !== undefined) {
      if (!packs.has(pack))
        packs.set(
          pack,
          local.files.readBytes(packPath(baseline.id, pack)).catch(() => undefined),
        );
      const bytes = (await packs.get(pack))?.subarray(offset, offset + length);
      return bytes?.length === length ? bytes : undefined;
    }
    const isOnDisk = version !== ABSENT && presentVersion(tree, path) === version;
    return isOnDisk && sizeOf(path) <= MAX_CONTENT_BYTES ? disk.read(path) : undefined;
  }

  const bytes: Contents["bytes"] = async (wanted) => {
    const found = await Promise.all(wanted.map(nearby));
    const missing = new Map<string, Set<string>>();
    for (const [at, [path, version]] of wanted.entries()) {
      const isBlob = modeOf(version) !== MODES.repository && /^[0-9a-f]+$/.test(idOf(version));
      found[at] ??= recentBlobs.get(idOf(version));
      if (found[at] || !isBlob || blobs.has(idOf(version))) continue;
      const folder = repositoryOf(tree, path);
      missing.set(folder, (missing.get(folder) ?? new Set<string>()).add(idOf(version)));
    }
    if (git) await Promise.all([...missing].map(([folder, ids]) => readBlobs(openRepo(git, folder), [...ids], blobs)));
    return wanted.map(([, version], at) => found[at] ?? blobs.get(idOf(version)));
  };

  return {
    bytes,
    texts: async (wanted) => (await bytes(wanted)).map(textOf),
    invent(mode, text) {
      const id = `merged-${blobs.size}`;
      blobs.set(id, new TextEncoder().encode(text));
      return `${mode} ${id}`;
    },
  };
}

export function textOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && bytes.length <= MAX_CONTENT_BYTES && !looksBinary(bytes) ? decodeText(bytes).text : undefined;
}

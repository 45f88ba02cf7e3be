import type { DiskEntry, Workspace } from "../../kernel/index.js";
import { boundedMap } from "./memo.js";
import { items, type Repo } from "./repo.js";
import { MODES, type Tree } from "./tree.js";

// Within one tick of a coarse clock, a second write could leave the same stamp.
const SETTLED_AFTER_MS = 2_000;

const known = boundedMap<{ stamp: string; id: string }>(200_000);

function recall(key: string, entry: DiskEntry): string | undefined {
  const cached = known.get(key);
  return cached?.stamp === entry.stamp ? cached.id : undefined;
}

function remember(key: string, entry: DiskEntry, id: string, readAt: number): string {
  if (readAt - entry.changedMs > SETTLED_AFTER_MS) known.set(key, { stamp: entry.stamp, id });
  return id;
}

export function fileMode(entry: DiskEntry): string {
  if (entry.kind === "link") return MODES.link;
  return entry.mode & 0o100 ? MODES.executable : MODES.file;
}

/** The id of a file's exact bytes. One that cannot be read is known by its stamp. */
export async function rawId(
  { files, disk }: Workspace,
  path: string,
  entry: DiskEntry,
  algorithm: Tree["algorithm"],
): Promise<string> {
  const key = `${algorithm}\0${files.root}\0${path}`;
  const readAt = Date.now();
  return recall(key, entry) ?? remember(key, entry, (await disk.blobId(path, entry, algorithm)) ?? entry.stamp, readAt);
}

/** The ids that `git add` would give, after it has converted line ends. So a commit changes no version. */
export async function stagedIds(
  { files }: Workspace,
  repo: Repo,
  entries: ReadonlyMap<string, DiskEntry>,
  filters: readonly string[],
): Promise<Map<string, string | undefined>> {
  const keyOf = (path: string): string => `staged\0${files.root}\0${repo.folder}${path}`;
  const ids = new Map([...entries].map(([path, entry]) => [path, recall(keyOf(path), entry)]));
  const unknown = [...entries].filter(([path]) => !ids.get(path));
  if (unknown.length === 0) return ids;

  const readAt = Date.now();
  const quoted = unknown.map(
    ([path]) => `"${(repo.prefix + path).replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`,
  );
  const settings = filters.flatMap((name) =>
    ["clean=", "process=", "required=false"].map((off) => `filter.${name}.${off}`),
  );
  const answers = items(
    await repo.attempt(["hash-object", "--stdin-paths"], { stdin: quoted.join(""), settings }),
    "\n",
  );
  for (const [at, [path, entry]] of unknown.entries()) {
    const id = answers[at];
    if (id) ids.set(path, remember(keyOf(path), entry, id, readAt));
  }
  return ids;
}

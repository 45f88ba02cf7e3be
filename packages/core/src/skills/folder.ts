import type { Files, FolderEntry } from "../kernel/index.js";
import { buildCatalog, invalidCatalog, oversized } from "./catalog.js";
import { type Catalog, MAX_SKILL_FILE_BYTES, SKILL_FILE } from "./skill.js";

const MAX_CATALOG_BYTES = 32 * 1024 * 1024;
const NEVER_SERVED = /^(\..*|node_modules|__pycache__|Thumbs\.db|desktop\.ini)$/;

/** The catalog in a folder of skill folders. Any of the five bundled skills that it lacks is taken from `fallback`. */
export async function loadCatalog(files: Files, fallback?: Catalog): Promise<Catalog> {
  if ((await files.stat("."))?.kind !== "folder") throw invalidCatalog([`${files.root} is not a folder`]);
  const contents: Record<string, Uint8Array> = {};
  const problems: string[] = [];
  let total = 0;

  const entriesOf = async (folder: string): Promise<FolderEntry[]> =>
    (await files.list(folder)).filter(({ name }) => !NEVER_SERVED.test(name));

  async function take(path: string, kind: FolderEntry["kind"]): Promise<void> {
    if (kind === "folder") {
      for (const entry of await entriesOf(path)) await take(`${path}/${entry.name}`, entry.kind);
    } else if (kind !== "file") {
      problems.push(`${path} is ${kind === "link" ? "a symlink" : "not a regular file"}`);
    } else if (((await files.stat(path))?.size ?? 0) > MAX_SKILL_FILE_BYTES) {
      problems.push(oversized(path));
    } else {
      const bytes = await files.readBytes(path, MAX_SKILL_FILE_BYTES);
      total += bytes.length;
      if (total > MAX_CATALOG_BYTES) throw invalidCatalog([`its files hold more than ${MAX_CATALOG_BYTES} bytes`]);
      contents[path] = bytes;
    }
  }

  for (const { name, kind } of await entriesOf(".")) {
    const isSkill = kind === "folder" && (await files.list(name)).some((entry) => entry.name === SKILL_FILE);
    if (isSkill || kind === "link") await take(name, kind);
  }
  if (problems.length > 0) throw invalidCatalog(problems);
  return buildCatalog(contents, fallback);
}

import { baseName, folderOf } from "./paths/index.js";

const MAX_LINES = 120;
const MAX_FILES_A_FOLDER = 12;
const MAX_FOLDERS_A_FOLDER = 25;
const MAX_ROOT_FILES = 30;

/** Paths in name order, shallow ones first to get a place. A folder says how many files are below it. */
export function outline(paths: readonly string[]): string[] {
  const sizes = new Map<string, number>();
  const children = new Map<string, Set<string>>();
  for (const path of paths) {
    for (let child = path; child; child = folderOf(child)) {
      const parent = folderOf(child);
      sizes.set(parent, (sizes.get(parent) ?? 0) + 1);
      children.set(parent, (children.get(parent) ?? new Set<string>()).add(child));
    }
  }

  const lines: string[] = [];
  const queue = [""];
  for (const folder of queue) {
    const entries = [...(children.get(folder) ?? [])];
    const folders = entries.filter((entry) => children.has(entry)).slice(0, MAX_FOLDERS_A_FOLDER);
    const files = entries
      .filter((entry) => !children.has(entry))
      .slice(0, folder ? MAX_FILES_A_FOLDER : MAX_ROOT_FILES);
    const shown = [
      ...folders.map((path) => `${path}/ (${sizes.get(path)} ${sizes.get(path) === 1 ? "file" : "files"})`),
      ...files,
    ];
    const left = entries.length - shown.length;
    if (lines.length + shown.length >= MAX_LINES) continue;
    lines.push(...shown, ...(left > 0 ? [`${folder && `${folder}/`}… ${left} more`] : []));
    queue.push(...folders.filter((path) => !baseName(path).startsWith(".")));
  }
  return lines.sort();
}

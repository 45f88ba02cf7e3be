import { TEST_FOLDER } from "./kinds.js";

const TEST_AFFIX = /^test[_-]|[._-](tests?|spec|cy|test-d)$|(?<=[a-z0-9])(Tests?|Spec|IT)$/;
// Such a file takes its name from its folder.
const FOLDER_ENTRY = /^(index|mod|__init__|main|lib|page|route)$/;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** What a file is about, folded so that a source file and its tests and snapshots agree. */
export function subjectOf(path: string): string {
  const name = baseName(path).replace(/\.(snap|ambr)$/, "");
  const stem = name.replace(/(?<=.)\.\w+$/, "").replace(TEST_AFFIX, "");
  const bare = stem.replace(/\.(unit|int|integration|e2e)$/, "");
  const owner = folderOf(path)
    .split("/")
    .findLast((folder) => !TEST_FOLDER.test(`${folder}/`) && !/^(src|lib|specs?)$/.test(folder));
  const named = owner && (FOLDER_ENTRY.test(bare) || /^tests?$/.test(bare)) ? owner : bare;
  return named.toLowerCase().replace(/[-_.]/g, "");
}

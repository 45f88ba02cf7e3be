import { TEST_FOLDER } from "./kinds.js";

const TEST_AFFIX = /^(test|spec)[_-]|[._-](tests?|spec|cy|test-d)$|(?<=[a-z0-9])(Tests?|Spec|IT)$/;
const TEST_ROOT = /^(tests?|__tests__|specs?|e2e|__snapshots__|__mocks__|testdata|.+\.Tests?)$/i;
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

/** The folder whose code a test can be about: the one that holds it, or holds its test folder. Empty at the root. */
export function testHomeOf(testPath: string): string {
  const folders = testPath.split("/").slice(0, -1);
  const testRoot = folders.findIndex((folder) => TEST_ROOT.test(folder));
  return (testRoot === -1 ? folders : folders.slice(0, testRoot)).map((folder) => `${folder}/`).join("");
}

// A list of paths in a tool's settings is judged by the files that it leaves out, however it is spelt.
import { folderOf, isSourcePath, isTestPath, pathMatcher } from "../../project/paths/index.js";
import type { Comparison } from "../baseline/compare.js";
import { without } from "../lists.js";
import { ABSENT } from "../tree/tree.js";

const LEAVE_OUT = ["exclude", "extendexclude", "ignores", "ignorepatterns", "eslintignore", "omit", "norecursedirs"];
const TAKE_IN = ["include", "includes", "files", "testpaths", "testmatch", "spec"];
/** Folders that hold what tools make or fetch, or what is no part of the product. */
const NOT_THE_PRODUCT = [
  ...["dist", "build", "out", "coverage", "target", "tmp", "node_modules", "vendor", "venv", ".venv", ".tox"],
  ...["doc", "docs", "website", "example", "examples", "bench", "benchmark", "benchmarks", "playground"],
];

/** The project's source files that are still there, from the folder of a settings file. */
export function sourcesBeside({ tree, pairs }: Comparison, file: string): string[] {
  const folder = folderOf(file) && `${folderOf(file)}/`;
  const indexed = [...tree.indexes].flatMap(([root, index]) => [...index.keys()].map((path) => root + path));
  return [...new Set([...indexed, ...tree.deviations.keys()])]
    .filter((path) => path.startsWith(folder) && isSourcePath(path) && pairs.get(path)?.after !== ABSENT)
    .map((path) => path.slice(folder.length));
}

function matching(sources: readonly string[], globs: readonly string[]): string[] {
  const matches = pathMatcher(
    globs.map((glob) => glob.replace(/^(\.|<rootDir>)\//, "")),
    { deep: true },
  );
  return sources.filter((path) => matches(path));
}

/** Whether the setting is a list of paths under which the tool still looks at all that it looked at. */
export function coversNoLess(key: string, before: string[], after: string[], sources: () => string[]): boolean {
  const name = key.replace(/.* |[-_]/g, "").toLowerCase();
  if (TAKE_IN.includes(name)) {
    const covered = matching(sources(), before);
    return covered.length > 0 && without(covered, matching(sources(), after)).length === 0;
  }
  if (!LEAVE_OUT.includes(name)) return false;
  const wasLeftOut = new Set(matching(sources(), before));
  return without(after, before).every((glob) => {
    const leftOut = matching(sources(), [glob]);
    const isAside = NOT_THE_PRODUCT.includes(glob.replace(/^(\*\*?\/|\.\/)|\/[*/]*$/g, ""));
    // What matches no file may be no glob at all.
    if (!isAside) return leftOut.length > 0 && leftOut.every((path) => wasLeftOut.has(path));
    return !leftOut.some((path) => isTestPath(path) && !wasLeftOut.has(path));
  });
}

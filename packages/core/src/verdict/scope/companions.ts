import { type Change, isLockfile } from "../../evidence/index.js";
import type { Files } from "../../kernel/index.js";
import { isDocPath, isTestPath } from "../../project/index.js";
import { pathMatcher } from "../../project/paths/index.js";
import { isTestOf } from "../../project/request/tests.js";
import type { Texts } from "./categories.js";
import { dependenciesIn } from "./dependencies.js";

/**
 * What puts each changed file in scope: a pattern, or an allowed file whose test, snapshot or lock file it is.
 * A file that is out of scope has no entry.
 */
export async function matchScope(
  files: Files,
  allowedFiles: readonly string[],
  changes: readonly Change[],
  read: (path: string) => Promise<Texts>,
): Promise<Map<string, string>> {
  const allowed = pathMatcher(allowedFiles.length > 0 ? allowedFiles : ["**"]);
  const notExcluded = pathMatcher(["**", ...allowedFiles.filter((pattern) => pattern.startsWith("!"))]);
  const matched = new Map<string, string>();
  for (const { path } of changes) {
    const pattern = allowed(path);
    if (pattern) matched.set(path, pattern);
  }
  const strays = changes.filter(({ path }) => !matched.has(path) && notExcluded(path));
  const known = [...matched.keys(), ...allowedFiles.filter((pattern) => /^[^!*?{][^*?{]*\.\w+$/.test(pattern))];
  let everyAllowed: Promise<string[]> | undefined;

  async function ownerOf({ path }: Change): Promise<string | undefined> {
    const folder = path.replace(/[^/]*$/, "");
    if (isLockfile(path)) return known.find((file) => file.startsWith(folder) && dependenciesIn(file, ""));
    if (!isTestPath(path)) return undefined;
    // The text from before the change, so that adding an import does not pull a stranger's test into scope.
    const texts = await read(path);
    const test = { path, text: texts?.before || texts?.after || "" };
    const owns = (file: string): boolean => !isDocPath(file) && isTestOf(test, file);
    const near = known.find(owns);
    if (near) return near;
    everyAllowed ??= files
      .glob(allowedFiles.flatMap((pattern) => (pattern.startsWith("!") ? [] : [pattern, `${pattern}/**`])))
      .catch(() => [])
      .then((paths) => paths.filter(allowed));
    return (await everyAllowed).find(owns);
  }

  // Snapshots last: one may belong to a test that came into scope just before.
  for (const stray of strays.toSorted((a, b) => Number(a.path.endsWith(".snap")) - Number(b.path.endsWith(".snap")))) {
    const owner = await ownerOf(stray);
    if (!owner) continue;
    matched.set(stray.path, `${isLockfile(stray.path) ? "lock file" : "test"} of ${owner}`);
    known.push(stray.path);
  }
  for (const { path, renamedFrom, renamedTo } of strays) {
    const otherSide = renamedFrom ?? renamedTo ?? "";
    const movedTest = isTestPath(path) && isTestPath(otherSide) && matched.has(otherSide);
    if (movedTest && !matched.has(path)) matched.set(path, `moved test ${otherSide}`);
  }
  return matched;
}

// The files that a test exercises: those that it imports, and all that is behind a barrel or an entry point.
// A file that has no test of its own is also exercised through the modules that use it.
import type { Files } from "../../kernel/index.js";
import { type Modules, openModules } from "../../project/modules.js";
import { baseName, folderOf, isTestPath, subjectOf } from "../../project/paths/index.js";
import type { Document } from "../../project/request/documents.js";
import { importsIn, parse } from "../../syntax/index.js";

const MOST_FILES_FOLLOWED = 400;

interface Step {
  path: string;
  reach: "direct" | "through-entry" | "through-module";
}

function reachBeyond(modules: Modules, { path, reach }: Step): Step["reach"] {
  // A test's helpers import for it.
  if (reach !== "direct" || isTestPath(path)) return reach;
  return modules.isEntry(path) ? "through-entry" : "through-module";
}

async function importedBy(modules: Modules, { path, text }: Document): Promise<string[]> {
  const source = await parse(path, text);
  return (source ? importsIn(source) : []).flatMap(({ from, names }) => {
    // In `from shop import cart` and `import shop.Cart`, the name may be a module too.
    const members = source?.language === "js" ? [] : names.map(({ name }) => `${from.replace(/\.$/, "")}.${name}`);
    return [from, ...members].flatMap((specifier) => modules.resolve(path, specifier));
  });
}

/** Gives a search for the first file that a test exercises and that `wanted` accepts. */
export async function testedFileFinder(
  files: Files,
  paths: readonly string[],
): Promise<(test: Document, wanted: (path: string) => boolean) => Promise<string | undefined>> {
  const modules = await openModules(files, paths);
  const known = new Map<string, string[]>();
  async function importsOf(path: string): Promise<string[]> {
    const imports = known.get(path) ?? (await importedBy(modules, { path, text: await readText(path) }));
    known.set(path, imports);
    return imports;
  }
  const readText = (path: string): Promise<string> => files.readText(path).catch(() => "");

  const testedByName = new Set(paths.filter(isTestPath).map(subjectOf));
  const conftests = paths.filter((path) => baseName(path) === "conftest.py");

  return async (test, wanted) => {
    // pytest gives a test the fixtures of each conftest.py above it.
    const implicit = test.path.endsWith(".py") ? conftests.filter((path) => test.path.startsWith(folderOf(path))) : [];
    const first = [...(await importedBy(modules, test)), ...implicit];
    const queue = first.map((path): Step => ({ path, reach: "direct" }));
    const followed = new Set<string>();
    for (const { path, reach } of queue) {
      if (wanted(path) && (reach !== "through-module" || !testedByName.has(subjectOf(path)))) return path;
      const key = `${reach} ${path}`;
      if (followed.has(key) || followed.size >= MOST_FILES_FOLLOWED) continue;
      followed.add(key);
      const onward = reachBeyond(modules, { path, reach });
      for (const next of await importsOf(path)) queue.push({ path: next, reach: onward });
    }
    return undefined;
  };
}

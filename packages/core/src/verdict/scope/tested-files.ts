// The files that a test exercises: those that it imports, and all that is behind a barrel or an entry point.
import type { Files } from "../../kernel/index.js";
import { type Modules, openModules } from "../../project/modules.js";
import { isTestPath } from "../../project/paths/index.js";
import type { Document } from "../../project/request/documents.js";
import { importsIn, parse } from "../../syntax/index.js";

const MOST_FILES_FOLLOWED = 400;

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

  return async (test, wanted) => {
    const queue = (await importedBy(modules, test)).map((path) => ({ path, isBehindEntry: false }));
    const followed = new Set<string>();
    for (const { path, isBehindEntry } of queue) {
      if (wanted(path)) return path;
      if (followed.has(path) || followed.size >= MOST_FILES_FOLLOWED) continue;
      const leadsOn = isBehindEntry || modules.isEntry(path);
      // A test's helpers import for it.
      if (!leadsOn && !isTestPath(path)) continue;
      followed.add(path);
      for (const next of await importsOf(path)) queue.push({ path: next, isBehindEntry: leadsOn });
    }
    return undefined;
  };
}
